"""Which lamps are lit during a match.

| When | Lit |
|---|---|
| A race that only some may enter is open | Those who may |
| Somebody has pressed, and a head start may still beat it | One wink; the leader goes on winking |
| A race is won | The winners, steadily, until a moment after it closes |
| A moment is showing | As that moment says; with real cards, until somebody presses |
| Otherwise | Whoever is asked for a move, or has yet to say that the next deal may begin |
"""

from kiosk.rules.actions import Seat
from kiosk.table.between_deals import BetweenDeals
from kiosk.table.latch import Latch
from kiosk.table.match import Match
from kiosk.table.moments import Moments
from kiosk.table.presses import MS
from kiosk.table.referee import Referee
from kiosk.table.snapshot import RaceState
from kiosk.table.timing import soonest

WINK_NS = 120 * MS
WINK_EVERY_NS = 500 * MS
"""With the steady light that may follow, that is at most three flashes in any second."""


class Lamps:
    def __init__(
        self, match: Match, referee: Referee, latch: Latch, moments: Moments, between: BetweenDeals
    ) -> None:
        self._moments, self._between = moments, between
        self._match, self._referee, self._latch = match, referee, latch
        self._now_ns = 0

    @property
    def due_ns(self) -> int | None:
        """When a wink next begins or ends."""
        phases_ns = self._wink_phases_ns().values()
        waits_ns = ((WINK_NS if ns < WINK_NS else WINK_EVERY_NS) - ns for ns in phases_ns)
        return soonest(*(self._now_ns + ns for ns in waits_ns))

    @property
    def lit(self) -> frozenset[Seat]:
        match, race = self._match, self._referee.race
        if race and race.phase != "closed":
            return self._in_race(race)
        if (lit := self._moments.lamps) is not None:
            return lit
        return self._referee.lit_after_a_race().union(
            filter(match.is_asked, match.players), self._between.awaited
        )

    def advance(self, now_ns: int) -> None:
        self._now_ns = now_ns

    def _in_race(self, race: RaceState) -> frozenset[Seat]:
        if race.first:
            return frozenset(race.first)
        if race.leading:
            return frozenset(seat for seat, ns in self._wink_phases_ns().items() if ns < WINK_NS)
        if first := self._latch.lit:
            return first
        # When everybody is entitled there is nothing to tell, and the winner's lamp comes alone.
        telling = race.phase == "open" and len(race.entitled) < len(self._match.players)
        return race.entitled - race.out if telling else self._moments.lamps or frozenset()

    def _wink_phases_ns(self) -> dict[Seat, int]:
        """For each lamp that is winking, how long ago its last wink began."""
        race = self._referee.race
        if race is None or not race.leading:
            return {}
        since_ns = {seat: self._now_ns - at_ns for seat, at_ns in self._latch.pressed_ns.items()}
        return {
            seat: ns % WINK_EVERY_NS
            for seat, ns in since_ns.items()
            if seat in race.leading or ns < WINK_NS
        }
