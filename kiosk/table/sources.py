"""Which buttons each seat has, and which of them are down."""

from collections import Counter
from collections.abc import Mapping

from kiosk.rules.actions import SEATS, Seat
from kiosk.table.presses import GPIO, STUCK_NS, Down, Kind, Source, Up

_ARCADE: tuple[Kind, ...] = ("gpio", "usb")


class Sources:
    def __init__(self) -> None:
        self.lost: set[Seat] = set()
        """Whose USB button has gone, and not come back."""
        self.stuck: set[Seat] = set()
        self._present: dict[tuple[Seat, Kind], Source] = {}
        self._presses: Counter[tuple[Seat, Kind]] = Counter()
        self._held_ns: dict[Seat, int] = {}

    @property
    def due_ns(self) -> int | None:
        held_ns = (at_ns for seat, at_ns in self._held_ns.items() if seat not in self.stuck)
        return min((at_ns + STUCK_NS for at_ns in held_ns), default=None)

    def wire(self, closed: Mapping[Seat, bool], at_ns: int) -> None:
        """A GPIO button that is closed the first time that it is named is stuck."""
        self.stuck |= {seat for seat in closed if closed[seat] and not self.has(seat, "gpio")}
        for seat in set(SEATS) - closed.keys():
            self.unplug(seat, "gpio")
        for seat, level in closed.items():
            self.plug(seat, GPIO)
            if level:
                self._held_ns.setdefault(seat, at_ns)

    def plug(self, seat: Seat, source: Source) -> None:
        self._present[seat, source.kind] = source
        if source.kind == "usb":
            self.lost.discard(seat)

    def unplug(self, seat: Seat, kind: Kind) -> None:
        self._present.pop((seat, kind), None)
        del self._presses[seat, kind]
        if kind == "usb":
            self.lost.add(seat)

    def hear(self, change: Down | Up) -> None:
        if isinstance(change, Up):
            self._held_ns.pop(change.seat, None)
            self.stuck.discard(change.seat)
            return
        # A press can be confirmed just after its button was unplugged, and then proves nothing.
        if self.has(change.seat, change.source.kind):
            self._presses[change.seat, change.source.kind] += 1
        if change.held:
            self._held_ns.setdefault(change.seat, change.at_ns)

    def advance(self, now_ns: int) -> None:
        self.stuck |= {s for s, at_ns in self._held_ns.items() if at_ns + STUCK_NS <= now_ns}

    def has(self, seat: Seat, kind: Kind) -> bool:
        return (seat, kind) in self._present

    def is_down(self, seat: Seat) -> bool:
        return seat in self._held_ns

    def arcade_presses(self, seat: Seat) -> int:
        return sum(self._presses[seat, kind] for kind in _ARCADE)

    def in_use(self, seat: Seat) -> list[Source]:
        """The on-screen button goes once the seat's arcade button has shown that it works."""
        is_proven = self.arcade_presses(seat) > 0 and seat not in self.stuck
        return [
            source
            for (owner, kind), source in self._present.items()
            if owner == seat and not (kind == "screen" and is_proven)
        ]
