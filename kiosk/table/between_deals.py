"""Between two deals: nobody deals for everybody, so each person says when they are ready."""

from typing import Literal

from kiosk.rules.actions import Seat
from kiosk.table.match import Match
from kiosk.table.timing import Timing

_REVEAL_S = 3
"""With no person playing, how long the last deal stays up."""


class BetweenDeals:
    def __init__(self, match: Match, timing: Timing) -> None:
        self._match, self._timing = match, timing
        self.last_deal: int | None = None
        """Robots alone deal again and again, unless it would be past this."""
        self.due_ns: int | None = None
        self._ready: set[Seat] = set()
        self._is_ordered = False

    @property
    def is_on(self) -> bool:
        view = self._match.view
        return bool(view.deal) and not view.playing and not view.over

    @property
    def awaited(self) -> frozenset[Seat]:
        match = self._match
        return match.people - match.line_up.going - self._ready if self.is_on else frozenset()

    def ready(self, seat: Seat) -> None:
        """Saying it again changes nothing."""
        if self.is_on and seat in self._match.owners:
            self._ready.add(seat)

    def go_on(self) -> None:
        """Without whoever is not ready."""
        self._is_ordered = self.is_on

    def what_now(self, now_ns: int, *, is_showing: bool) -> Literal["deal", "wait", "pause"]:
        """`is_showing` is whether the last deal's moments are still on."""
        match = self._match
        if not self.is_on or self._is_ordered or (self._ready and not self.awaited):
            self.due_ns, self._ready, self._is_ordered = None, set(), False
            return "deal"
        if is_showing or self.awaited or match.view.deal == self.last_deal:
            self.due_ns = None
            return "wait"
        self.due_ns = self.due_ns or now_ns + self._timing.paced_ns(_REVEAL_S)
        if self.due_ns > now_ns:
            return "wait"
        self.due_ns = None
        # If everybody has left a stand-in, the pause offers their seats back, or to go on.
        return "pause" if match.owners else "deal"
