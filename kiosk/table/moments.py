"""Gives each moment its time, one after another."""

from msgspec.structs import replace

from kiosk.controls.moment import Moment
from kiosk.table.match import Match
from kiosk.table.timing import Timing


class Moments:
    def __init__(self, match: Match, timing: Timing) -> None:
        self._match, self._timing = match, timing
        self.queue: tuple[Moment, ...] = ()
        """The one that is showing, and those that follow it."""
        self._deal, self._heard = match.view.deal, len(match.events)

    @property
    def due_ns(self) -> int | None:
        return self.queue[0].span_ns[1] if self.queue else None

    def advance(self, now_ns: int) -> None:
        match = self._match
        if match.view.deal != self._deal:
            self._deal, self._heard, self.queue = match.view.deal, 0, ()
        self.queue = tuple(each for each in self.queue if each.span_ns[1] > now_ns)
        for moment in filter(None, map(match.description.moment, match.events[self._heard :])):
            start_ns = self.queue[-1].span_ns[1] if self.queue else now_ns
            end_ns = start_ns + round(moment.seconds * self._timing.tempo * 1e9)
            self.queue += (replace(moment, span_ns=(start_ns, end_ns)),)
        self._heard = len(match.events)
