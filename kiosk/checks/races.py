"""Race after race on the bare buttons, through the table's own latch."""

from collections.abc import Iterable, Iterator

import msgspec

from kiosk.checks.probe import Probe
from kiosk.locale import Words
from kiosk.rules.actions import SEATS, Seat
from kiosk.table.inputs import ButtonInput, Input, Notify
from kiosk.table.latch import IN_FLIGHT_NS, Decided, Latch, LosingPress, Signal, Spoiled
from kiosk.table.presses import MS
from kiosk.table.timing import soonest
from kiosk.table.wire import Overflow, WireMessage

LENGTH_NS = 500 * MS
_IDLE_NS = 1000 * MS


class Finish(msgspec.Struct, frozen=True):
    pressed_ns: dict[Seat, int]
    """Earliest first."""
    winners: tuple[Seat, ...]


class Races:
    """Each race closes `length_ns` after its first press, and the next opens at that instant."""

    def __init__(self, tie_ns: int, now_ns: int, length_ns: int = LENGTH_NS) -> None:
        self.latch = Latch(tie_ns)
        self.trouble: Words | None = None
        """Why a USB button that is plugged in cannot be read."""
        self._length_ns = length_ns
        self._lost_ns = self._opened_ns = now_ns
        self._winners: tuple[Seat, ...] = ()
        self._pressed_ns: dict[Seat, int] = {}
        self._open(now_ns)

    @property
    def due_ns(self) -> int | None:
        return soonest(self.latch.due_ns, self._over_ns())

    def step(self, messages: Iterable[Input], now_ns: int) -> list[Finish | Signal]:
        """`messages` must hold every edge stamped before `now_ns`."""
        for message in messages:
            if isinstance(message, WireMessage | ButtonInput):
                self.latch.feed(message, now_ns)
            elif isinstance(message, Notify):
                self.trouble = message.words
            if isinstance(message, Overflow):
                self._lost_ns = max(self._lost_ns, message.at_ns)
        news: list[Finish | Signal] = []
        # After a stall, the messages may hold several races. So each deadline is taken in turn.
        while (due_ns := self.due_ns) is not None and due_ns <= now_ns:
            news += self._advance(due_ns)
        return [*news, *self._advance(now_ns)]

    def _advance(self, now_ns: int) -> Iterator[Finish | Signal]:
        for signal in self.latch.advance(now_ns):
            yield signal
            match signal:
                case Decided(seats, after_ns):
                    self._winners = seats
                    self._pressed_ns = {s: self._opened_ns + ns for s, ns in after_ns.items()}
                case LosingPress(seat, after_ns):
                    self._pressed_ns[seat] = self._opened_ns + after_ns
                case Spoiled():
                    self._open(self._lost_ns + 1)
        over_ns = self._over_ns()
        if over_ns is not None and over_ns <= now_ns:
            yield Finish(dict(sorted(self._pressed_ns.items(), key=lambda p: p[1])), self._winners)
            self._open(over_ns - IN_FLIGHT_NS)

    def _over_ns(self) -> int | None:
        if not self._winners:
            return None
        return self._pressed_ns[self._winners[0]] + self._length_ns + IN_FLIGHT_NS

    def _open(self, at_ns: int) -> None:
        self._opened_ns = at_ns
        self._winners = ()
        self._pressed_ns = {}
        self.latch.arm(frozenset(SEATS))
        self.latch.open(at_ns, None)


def run_races(probe: Probe, races: Races) -> Iterator[list[Finish | Signal]]:
    """For ever, with the winner's lamp lit. Yields at least each second, even with no news."""
    while True:
        idle_ns = probe.now_ns() + _IDLE_NS
        news = races.step(*probe.collect(min(idle_ns, races.due_ns or idle_ns)))
        probe.panel.light(races.latch.lit)
        yield news
