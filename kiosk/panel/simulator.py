"""A panel with no hardware, on a clock of its own, into which wiring faults can be put."""

import heapq
from collections.abc import Callable, Collection, Iterator
from itertools import count
from typing import NamedTuple

from kiosk.locale import Problem
from kiosk.panel.opening import by_seat
from kiosk.panel.pins import FixedFactory, FixedPin
from kiosk.rules.actions import SEATS, Seat
from kiosk.settings import PanelSettings

MICROSWITCH_US = (0, 8, 12, 268, 560, 564, 572)
"""The edges of one measured press (making.arantius.com, "KQ button tester")."""
_WORN_US = (0, 400, 900, 1500, 5000, 5600, 9000, 9400, 14_000)
_SPIKE_NS, _SPIKE_EVERY_NS = 20_000, 170_000_000
_JUMPER_NS, _SLOW_NS = 10_000, 2_000_000

FAULTS = {
    "no-chip": 0,
    "busy": 0,
    "stuck": 1,
    "noisy": 1,
    "jumper": 1,
    "dead": 1,
    "dead-lamp": 1,
    "worn": 1,
    "slow": 1,
    "swapped": 2,
    "swapped-lamps": 2,
    "shorted": 2,
}
"""Each kind of fault, and how many seats it names. docs/checks.md describes them."""


class Fault(NamedTuple):
    kind: str
    seats: tuple[Seat, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Fault":
        """As in "busy", "stuck:3" or "swapped:2,5"."""
        kind, _, numbers = text.partition(":")
        names = numbers.split(",") if numbers else []
        if len(names) == len(set(names)) == FAULTS.get(kind) and {*names} <= {*map(str, SEATS)}:
            return cls(kind, tuple(map(int, names)))
        known = ", ".join(name + ("", ":N", ":N,M")[seats] for name, seats in FAULTS.items())
        raise Problem(f"There is no fault {text!r}. With seats N and M, there are: {known}.")


class SimulatedPanel(FixedFactory):
    """A pin factory. Its seats are places at the table, whichever pins their wires reach."""

    def __init__(self, settings: PanelSettings, faults: Collection[Fault] = ()) -> None:
        super().__init__()
        self.now_ns = 0
        self._faults = faults
        self._buttons = self._crossed(by_seat(settings.buttons), "swapped")
        self._lamps = self._crossed(by_seat(settings.lamps), "swapped-lamps")
        self._pins = {n: _Pin(n, self) for n in (*self._buttons.values(), *self._lamps.values())}
        self._agenda: list[tuple[int, int, Callable[[], None]]] = []
        self._turns = count()
        self._closed: set[Seat] = set()
        self._jumpered = self._with("jumper")
        for seat in self._with("noisy"):
            self._spike(seat)
        self._settle()

    def pin(self, name: int) -> FixedPin:
        return self._pins[name]

    def ticks(self) -> float:
        return self.now_ns / 1e9

    @property
    def lit(self) -> set[Seat]:
        """The lamps that a person would see."""
        return {seat for seat in self._lamps if self._is_driven(seat)} - self._with("dead-lamp")

    def press(self, seat: Seat, after_ns: int, hold_ns: int = 80_000_000) -> None:
        """Press and release a button, which bounces both times."""
        bounce_us = _WORN_US if seat in self._with("worn") else MICROSWITCH_US
        for number, us in enumerate(bounce_us):
            self._switch_later(seat, after_ns + us * 1000, closed=number % 2 == 0)
            self._switch_later(seat, after_ns + hold_ns + us * 1000, closed=number % 2 == 1)

    def fit_jumpers(self) -> None:
        self._jumpered = set(SEATS)
        self._settle()

    def step(self, until_ns: int) -> None:
        """Let time pass until the next thing happens, or until `until_ns`."""
        if self._agenda and self._agenda[0][0] <= until_ns:
            self.now_ns, _, happen = heapq.heappop(self._agenda)
            happen()
        else:
            self.now_ns = max(self.now_ns, until_ns)

    def lamp_changed(self, number: int) -> None:
        is_slow = any(self._lamps.get(seat) == number for seat in self._with("slow"))
        seats = [seat for seat, pin in self._lamps.items() if pin == number]
        self._later(_SLOW_NS if is_slow else _JUMPER_NS, lambda: self._settle(seats))

    def _with(self, kind: str) -> set[Seat]:
        return {seat for seats in self._groups(kind) for seat in seats}

    def _groups(self, kind: str) -> Iterator[tuple[Seat, ...]]:
        return (fault.seats for fault in self._faults if fault.kind == kind)

    def _crossed(self, pins: dict[Seat, int], kind: str) -> dict[Seat, int]:
        for one, other in self._groups(kind):
            if one in pins and other in pins:
                pins[one], pins[other] = pins[other], pins[one]
        return pins

    def _later(self, after_ns: int, happen: Callable[[], None]) -> None:
        heapq.heappush(self._agenda, (self.now_ns + after_ns, next(self._turns), happen))

    def _switch_later(self, seat: Seat, after_ns: int, closed: bool) -> None:
        def switch() -> None:
            self._closed = self._closed | {seat} if closed else self._closed - {seat}
            self._settle([seat])

        self._later(after_ns, switch)

    def _spike(self, seat: Seat) -> None:
        self._switch_later(seat, _SPIKE_EVERY_NS, closed=True)
        self._switch_later(seat, _SPIKE_EVERY_NS + _SPIKE_NS, closed=False)
        self._later(_SPIKE_EVERY_NS, lambda: self._spike(seat))

    def _is_driven(self, seat: Seat) -> bool:
        return self._pins[self._lamps[seat]].level

    def _is_grounded(self, seat: Seat) -> bool:
        by_jumper = seat in self._jumpered and seat in self._lamps and not self._is_driven(seat)
        is_closed = by_jumper or seat in self._closed | self._with("stuck")
        return is_closed and seat not in self._with("dead")

    def _joined(self, seat: Seat) -> set[Seat]:
        return {seat}.union(*(seats for seats in self._groups("shorted") if seat in seats))

    def _settle(self, seats: Collection[Seat] = SEATS) -> None:
        for seat in sorted(set().union(*map(self._joined, seats))):
            if seat in self._buttons:
                is_low = any(map(self._is_grounded, self._joined(seat)))
                self._pins[self._buttons[seat]].drive(not is_low)


class _Pin(FixedPin):
    def __init__(self, number: int, simulator: SimulatedPanel) -> None:
        super().__init__(number)
        self.level = False
        self._simulator = simulator

    def drive(self, level: bool) -> None:
        before, self.level = self.level, level
        if level != before and self.when_changed:
            self.when_changed(self._simulator.ticks(), level)

    def _get_state(self) -> bool:
        return self.level

    def _set_state(self, value: bool) -> None:
        self.level = bool(value)
        self._simulator.lamp_changed(self.number)
