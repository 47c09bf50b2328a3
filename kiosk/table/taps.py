"""Each seat's latest taps, which show who is hammering a button."""

from collections import Counter, deque
from collections.abc import Collection

from kiosk.rules.actions import Seat
from kiosk.table.presses import HOLD_NS, MS, Down, Kind, Up

TOO_MANY = 3
WITHIN_NS = 3000 * MS
_KEPT_NS = 2 * WITHIN_NS
"""Longer than they count for, because a race's opening may be dated back."""


class Taps:
    def __init__(self) -> None:
        self._taps: deque[Down] = deque()
        self._held: dict[tuple[Seat, Kind], Down] = {}
        """Only its release tells whether a press was a tap or a hold."""

    def hear(self, change: Down | Up) -> None:
        while self._taps and self._taps[0].at_ns < change.at_ns - _KEPT_NS:
            self._taps.popleft()
        if isinstance(change, Up):
            down = self._held.pop((change.seat, change.kind), None)
            if down and change.at_ns - down.at_ns < HOLD_NS:
                self._taps.append(down)
        elif change.held:
            self._held[change.seat, change.source.kind] = change
        else:
            self._taps.append(change)

    def excuse(self, presses: Collection[Down]) -> None:
        """These ran in a race, so they are not held against anybody in the next."""
        self._taps = deque(tap for tap in self._taps if tap not in presses)
        self._held = {key: down for key, down in self._held.items() if down not in presses}

    def mashers(self, before_ns: int) -> set[Seat]:
        taps = Counter(tap.seat for tap in self._taps if 0 < before_ns - tap.at_ns <= WITHIN_NS)
        return {seat for seat, count in taps.items() if count >= TOO_MANY}
