"""What a match's races have shown of its people: their best times, and their reactions."""

from typing import TypeVar

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.table import notes
from kiosk.table.photo_finish import RaceTimes

Times = TypeVar("Times", bound=RaceTimes)
_SLOWEST_REACTION_MS = 5000
"""A later press, as in a claim that waits on the next player, was a decision."""


class RaceLog:
    """`timed` is the seats whose presses are a person's reactions: none, with real cards."""

    def __init__(self) -> None:
        self.last = RaceTimes()
        self.best_ms: dict[Seat, float] = {}
        self._reactions_ms: dict[Seat, list[float]] = {}
        self._untaken: dict[Seat, list[float]] | None = None

    def raced(self, race: RaceTimes, timed: frozenset[Seat]) -> None:
        self.last = race
        for seat in sorted(timed & race.after_ms.keys()):
            ms = race.after_ms[seat]
            self._reacted(seat, ms)
            if ms > 0 and (seat in race.first or ms == min(race.after_ms.values())):
                self.best_ms[seat] = min(ms, self.best_ms.get(seat, ms))

    def behind(self, note: notes.Behind, timed: frozenset[Seat]) -> None:
        self.last = with_loser(self.last, note)
        if note.seat in timed:
            self._reacted(note.seat, note.ms)

    def end_deal(self) -> None:
        """Nothing is lost if the match ends before a deal's reactions have been taken."""
        self._untaken, self._reactions_ms = self._reactions_ms or self._untaken or {}, {}

    def take_reactions(self) -> dict[Seat, list[float]] | None:
        """Those of the deal that has ended since the last call. None if none has."""
        reactions_ms, self._untaken = self._untaken, None
        return reactions_ms

    def _reacted(self, seat: Seat, ms: float) -> None:
        if 0 < ms <= _SLOWEST_REACTION_MS:
            self._reactions_ms.setdefault(seat, []).append(ms)


def with_loser(race: Times, note: notes.Behind) -> Times:
    off_ms = {note.seat: note.off_ms} if note.off_ms else {}
    return replace(race, after_ms=race.after_ms | {note.seat: note.ms}, off_ms=race.off_ms | off_ms)
