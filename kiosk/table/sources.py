"""Which buttons each seat has, and which of them are down."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from kiosk.rules.actions import SEATS, Seat
from kiosk.table.presses import GPIO, STUCK_NS, Down, Kind, Source, Up

_Button: TypeAlias = tuple[Seat, Kind]
_ARCADE: tuple[Kind, ...] = ("gpio", "usb")


class Sources:
    def __init__(self) -> None:
        self.lost: set[Seat] = set()
        """Whose USB button has gone, and not come back."""
        self._present: dict[_Button, Source] = {}
        self._presses: Counter[_Button] = Counter()
        self._held_ns: dict[_Button, int] = {}
        self._stuck: set[_Button] = set()

    @property
    def stuck(self) -> frozenset[Seat]:
        return frozenset(seat for seat, _ in self._stuck)

    @property
    def due_ns(self) -> int | None:
        return min(self._jam_times_ns().values(), default=None)

    def wire(self, closed: Mapping[Seat, bool], at_ns: int) -> None:
        """A GPIO button that is closed the first time that it is named is stuck."""
        for seat in set(SEATS) - closed.keys():
            self.unplug(seat, "gpio")
        for seat, level in closed.items():
            if level:
                self._held_ns.setdefault((seat, "gpio"), at_ns)
            if level and not self.has(seat, "gpio"):
                self._stuck.add((seat, "gpio"))
            self.plug(seat, GPIO)

    def plug(self, seat: Seat, source: Source) -> None:
        self._present[seat, source.kind] = source
        if source.kind == "usb":
            self.lost.discard(seat)

    def unplug(self, seat: Seat, kind: Kind, *, is_missed: bool = True) -> None:
        self._present.pop((seat, kind), None)
        del self._presses[seat, kind]
        if kind == "usb":
            self.lost = self.lost | {seat} if is_missed else self.lost - {seat}

    def hear(self, change: Down | Up) -> None:
        if isinstance(change, Up):
            self._held_ns.pop((change.seat, change.kind), None)
            self._stuck.discard((change.seat, change.kind))
            return
        button = change.seat, change.source.kind
        # A press can be confirmed just after its button was unplugged, and then proves nothing.
        if button in self._present:
            self._presses[button] += 1
        if change.held:
            self._held_ns.setdefault(button, change.at_ns)

    def newly_stuck(self, now_ns: int) -> list[Seat]:
        jammed = [button for button, at_ns in self._jam_times_ns().items() if at_ns <= now_ns]
        self._stuck.update(jammed)
        return [seat for seat, _ in jammed]

    def has(self, seat: Seat, kind: Kind) -> bool:
        return (seat, kind) in self._present

    def is_down(self, seat: Seat) -> bool:
        return any(owner == seat for owner, _ in self._held_ns)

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

    def _jam_times_ns(self) -> dict[_Button, int]:
        held = self._held_ns.items()
        return {button: at_ns + STUCK_NS for button, at_ns in held if button not in self._stuck}
