"""Gives each moment its time, one after another."""

from msgspec.structs import replace

from kiosk.controls.guard import STEADY_S
from kiosk.controls.moment import Moment
from kiosk.rules.actions import EVERYONE, Seat
from kiosk.table.match import Match
from kiosk.table.timing import Timing, soonest

_LONG_S = 1.5
"""A shorter moment is not worth skipping."""


class Moments:
    def __init__(self, match: Match, timing: Timing) -> None:
        self._match, self._timing = match, timing
        self.queue: tuple[Moment, ...] = ()
        """The one that is showing, and those that follow it."""
        self.standings = match.game.standings()
        """As they may be told."""
        self._deal, self._heard = match.view.deal, len(match.events)
        self._now_ns = 0
        self._once: set[tuple[str, tuple[Seat, ...]]] = set()

    @property
    def due_ns(self) -> int | None:
        changes_ns = (ns for ns, _ in self._lamp_steps() if ns > self._now_ns)
        return soonest(self.queue[0].span_ns[1], *changes_ns) if self.queue else None

    @property
    def lamps(self) -> frozenset[Seat] | None:
        """None if no moment has a claim on them."""
        return next((lit for ns, lit in reversed(self._lamp_steps()) if ns <= self._now_ns), None)

    def advance(self, now_ns: int) -> None:
        match, self._now_ns = self._match, now_ns
        if match.view.deal != self._deal:
            self._deal, self._heard, self.queue = match.view.deal, 0, ()
            self._once = set()
        self.queue = tuple(each for each in self.queue if each.span_ns[1] > now_ns)
        for event in match.events[self._heard :]:
            if event.is_for(EVERYONE) and (moment := match.description.moment(event, match.view)):
                self._announce(moment)
        self._heard = len(match.events)
        if not any(each.keeps_a_secret for each in self.queue):
            self.standings = match.game.standings()

    def make_way(self) -> None:
        """Somebody has moved, and a moment never takes a player's time."""
        self.queue = tuple(each for each in self.queue if each.must_be_seen)

    def rewind(self) -> None:
        """The last move has been taken back."""
        self.queue, self._heard = (), len(self._match.events)

    def skip(self, now_ns: int) -> None:
        """Not at its very start, when a tap is the second half of the move that began it."""
        first, *rest = self.queue or [None]
        if first is None or first.must_be_seen or first.seconds < _LONG_S:
            return
        if now_ns - first.span_ns[0] > 2 * self._timing.ns(STEADY_S):
            self.queue, self._now_ns = (), now_ns
            for moment in filter(None, rest):
                self._enqueue(moment)

    def _announce(self, moment: Moment) -> None:
        if (moment.name, moment.seats) not in self._once:
            self._enqueue(moment)
        if moment.is_once_a_deal:
            self._once.add((moment.name, moment.seats))

    def _enqueue(self, moment: Moment) -> None:
        start_ns = self.queue[-1].span_ns[1] if self.queue else self._now_ns
        end_ns = start_ns + round(moment.seconds * min(1, self._timing.tempo) * 1e9)
        self.queue += (replace(moment, span_ns=(start_ns, end_ns)),)

    def _lamp_steps(self) -> list[tuple[int, frozenset[Seat]]]:
        return [
            (moment.span_ns[0] + round(at * moment.tempo * 1e9), lit)
            for moment in self.queue[:1]
            for at, lit in moment.lamps
        ]
