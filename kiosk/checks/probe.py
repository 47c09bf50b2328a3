"""Gives the checks a panel, real or simulated: its messages, its lamps and its clock."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue

from kiosk.buttons import AllButtons
from kiosk.checks.check import Check
from kiosk.locale import Problem, Words
from kiosk.panel import NoChip, open_panel
from kiosk.panel.chip import chip_label, find_chip, no_chip, table_is_running, unavailable
from kiosk.panel.opening import by_seat
from kiosk.panel.panel import ButtonPanel
from kiosk.panel.simulator import Fault, SimulatedPanel
from kiosk.rules.actions import Seat
from kiosk.settings import PanelSettings, Settings
from kiosk.table.inputs import Input
from kiosk.table.presses import MS
from kiosk.table.wire import Edge, Wired, WireLost


class Probe(ABC):
    panel: ButtonPanel | AllButtons

    def __init__(self, settings: PanelSettings) -> None:
        self.settings = settings
        self.buttons, self.lamps = by_seat(settings.buttons), by_seat(settings.lamps)
        self.closed: dict[Seat, bool] = {}
        """Each button's level, as of the last message."""
        self._inbox: SimpleQueue[Input] = SimpleQueue()

    @abstractmethod
    def chip(self) -> str:
        """Describe the chip, or raise `Problem`."""

    @abstractmethod
    def unavailable(self) -> dict[int, Words]:
        """The pins that cannot be claimed, each with the reason."""

    @abstractmethod
    def open(self) -> ButtonPanel | AllButtons: ...

    @abstractmethod
    def now_ns(self) -> int: ...

    @abstractmethod
    def ask_for_press(self, seat: Seat, *, lit: bool) -> None:
        """Of the button that is lit, which ought to be this seat's; or else of this seat's."""

    @abstractmethod
    def fit_jumpers(self) -> None: ...

    @abstractmethod
    def _wait(self, until_ns: int) -> list[Input]: ...

    def collect(self, until_ns: int) -> tuple[list[Input], int]:
        """Wait for a message, or for the time. Returns every message up to the time returned."""
        messages = self._wait(until_ns)
        now_ns = self.now_ns()
        self.panel.drain()
        messages += [self._inbox.get() for _ in range(self._inbox.qsize())]
        for message in messages:
            match message:
                case Wired(closed):
                    self.closed = dict(closed)
                case Edge(seat, _, level):
                    self.closed[seat] = level
                case WireLost(words):
                    raise Problem(words)
        return messages, now_ns

    def watch(self, length_ns: int) -> list[Input]:
        """Every message until so much time has passed."""
        until_ns = self.now_ns() + length_ns
        messages, now_ns = self.collect(until_ns)
        while now_ns < until_ns:
            more, now_ns = self.collect(until_ns)
            messages += more
        return messages


def chip_check(probe: Probe, is_needed: bool = True) -> Check:
    try:
        return Check("chip.found", "pass", f"The GPIO chip is {probe.chip()}.")
    except NoChip as problem:
        if not is_needed:
            return Check("chip.found", "skip", problem.words)
        remedy = "Run this on the Pi, or add --simulate to try it with no hardware."
        return Check("chip.found", "fail", problem.words, remedy)
    except Problem as problem:
        return Check("chip.found", "fail", problem.words)


class RealProbe(Probe):
    def chip(self) -> str:
        path = find_chip(self.settings.chip)
        return f"{path} ({chip_label(path)})"

    def unavailable(self) -> dict[int, Words]:
        pins = [*self.buttons.values(), *self.lamps.values()]
        return {**unavailable(find_chip(self.settings.chip), pins)}

    def open(self) -> ButtonPanel | AllButtons:
        self.panel = open_panel(self.settings, self._inbox.put)
        return self.panel

    def now_ns(self) -> int:
        return time.monotonic_ns()

    def ask_for_press(self, seat: Seat, *, lit: bool) -> None:
        which = "the button that is lit, if one is" if lit else "that seat's own button"
        print(f"Seat {seat}: press {which}.", file=sys.stderr, flush=True)

    def fit_jumpers(self) -> None:
        """The builder fits them before starting."""

    def _wait(self, until_ns: int) -> list[Input]:
        with suppress(Empty):
            return [self._inbox.get(timeout=max(0, until_ns - self.now_ns()) / 1e9)]
        return []


class MixedProbe(RealProbe):
    """With the USB buttons too. If there are any, there need be no GPIO chip."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.panel)
        self._all = settings

    def open(self) -> AllButtons:
        with ExitStack() as opening:
            buttons = opening.enter_context(AllButtons(self._all, None, self._inbox.put))
            try:
                buttons.claim_pins()
            except NoChip:
                if not self._all.usb.by_seat:
                    raise
                self.buttons = {}
            for trouble in buttons.troubles:
                raise Problem(trouble)
            opening.pop_all()
        self.panel = buttons
        return buttons


class SimulatedProbe(Probe):
    """With a simulated builder, who does as asked."""

    def __init__(self, settings: PanelSettings, faults: Collection[Fault] = ()) -> None:
        super().__init__(settings)
        self.simulator = SimulatedPanel(settings, faults)
        self._faults = faults

    def chip(self) -> str:
        if Fault("no-chip") in self._faults:
            raise no_chip()
        return "simulated"

    def unavailable(self) -> dict[int, Words]:
        pins = self.buttons.values() if Fault("busy") in self._faults else ()
        return dict.fromkeys(pins, table_is_running())

    def open(self) -> ButtonPanel:
        self.panel = open_panel(self.settings, self._inbox.put, self.simulator)
        return self.panel

    def now_ns(self) -> int:
        return self.simulator.now_ns

    def ask_for_press(self, seat: Seat, *, lit: bool) -> None:
        for pressed in self.simulator.lit if lit else [seat]:
            self.simulator.press(pressed, after_ns=700 * MS)

    def fit_jumpers(self) -> None:
        self.simulator.fit_jumpers()

    def _wait(self, until_ns: int) -> list[Input]:
        while self._inbox.empty() and self.now_ns() < until_ns:
            self.simulator.step(until_ns)
        return []
