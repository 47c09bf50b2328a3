"""After a match: its ending stays up until somebody chooses, and the lamps run round."""

from fractions import Fraction

from msgspec.structs import replace

from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.stock import clockwise
from kiosk.table import lobby
from kiosk.table.awards import awards
from kiosk.table.ending import Ending, Finisher
from kiosk.table.journal import Entry
from kiosk.table.match import Match
from kiosk.table.players import racers_of
from kiosk.table.racers import head_starts
from kiosk.table.seating import Seating
from kiosk.table.timing import SECOND_NS, Timing, soonest

READY_S = 3
"""Until the awards are up, so that a second person's tap on Finish cannot start a rematch."""
_STEP_NS = SECOND_NS // 7
_STEPS = 3 * len(SEATS)
"""Three laps, as long as the fanfare. Each lamp flashes about once a second."""


class Podium:
    def __init__(self, match: Match, timing: Timing, now_ns: int) -> None:
        self.ending = Ending(_finishers(match), now_ns, now_ns + timing.ns(READY_S))
        self._header, self._race_rules = match.header, match.race_rules
        self._step = 0

    @property
    def due_ns(self) -> int | None:
        step_ns = self.ending.since_ns + (self._step + 1) * _STEP_NS
        ready_ns = None if self.ending.is_ready else self.ending.ready_ns
        return soonest(step_ns if self._step < _STEPS else None, ready_ns)

    @property
    def lamps(self) -> frozenset[Seat]:
        """The chase sets off from a winner, and leaves the winners lit."""
        winners = [each.seat for each in self.ending.winners]
        if self._step >= _STEPS:
            return frozenset(winners)
        return frozenset([clockwise(SEATS, winners[0])[self._step % len(SEATS)]])

    def advance(self, now_ns: int) -> None:
        self._step = (now_ns - self.ending.since_ns) // _STEP_NS
        self.ending = replace(self.ending, is_ready=now_ns >= self.ending.ready_ns)

    def rematch(self, seating: Seating) -> Entry:
        """The header of the same match again. Whoever came last starts."""
        players, last = seating.players, self.ending.finishers[-1].seat
        starts = head_starts(racers_of(players))
        return lobby.header_like(self._header, players, last, self._race_rules, starts)


def _finishers(match: Match) -> tuple[Finisher, ...]:
    """Whether a high total is good or bad, the nearer to the leader's the better."""
    facts = match.facts()
    people, game = sorted(match.owners & facts.standings.keys()), match.description
    given = awards(people, facts, game.tallies, game.feats(facts))
    totals = {seat: each.total for seat, each in facts.standings.items()}
    best = Fraction(next(each.total for each in facts.standings.values() if each.leads))
    gaps = {seat: abs(Fraction(total) - best) for seat, total in totals.items()}
    places = {seat: 1 + sum(other < gap for other in gaps.values()) for seat, gap in gaps.items()}
    return tuple(
        Finisher(seat, match.players[seat], places[seat], totals[seat], given.get(seat))
        for seat in sorted(places, key=places.__getitem__)
    )
