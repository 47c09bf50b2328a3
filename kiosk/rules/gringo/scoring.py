"""The lowest total of a game gets 1 point, and those who tie split it exactly."""

from collections.abc import Iterable
from fractions import Fraction

from kiosk.rules.actions import Seat
from kiosk.rules.game import Header
from kiosk.rules.gringo.events import Ended, MatchWon
from kiosk.rules.gringo.house import house_of
from kiosk.rules.scoring import Points, ScoreSheet, Scoring
from kiosk.rules.stock import Dealt, clockwise


def lowest(points: Points) -> tuple[Seat, ...]:
    return tuple(seat for seat in sorted(points) if points[seat] == min(points.values()))


class GringoScoring(Scoring):
    def __init__(self, header: Header) -> None:
        super().__init__(header)
        self._target = house_of(header).target

    def winners(self, points: Points) -> tuple[Seat, ...]:
        return lowest(points)

    def gains(self, points: Points) -> dict[Seat, Fraction]:
        return dict.fromkeys(lowest(points), Fraction(1, len(lowest(points))))

    def best(self, totals: Iterable[Fraction]) -> Fraction:
        return max(totals)

    def is_over(self, sheet: ScoreSheet) -> bool:
        return 0 < self._target <= max(sheet.totals.values())

    def next_first(self, first: Seat, points: Points) -> Seat:
        return clockwise(lowest(points), first)[0]

    def deal_began(self, deal: int, first: Seat) -> Dealt:
        return Dealt(deal, first)

    def deal_ended(self, sheet: ScoreSheet) -> Ended:
        return Ended({}, sheet.last, lowest(sheet.last))

    def match_ended(self, sheet: ScoreSheet) -> MatchWon:
        return MatchWon(self.leaders(sheet))
