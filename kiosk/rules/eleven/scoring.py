"""The levels' points add up: the lowest total wins, and the highest loses."""

from collections.abc import Iterable
from fractions import Fraction

from kiosk.rules.actions import Seat
from kiosk.rules.eleven.events import Began, Finished, Scored
from kiosk.rules.eleven.house import house_of
from kiosk.rules.game import Header
from kiosk.rules.scoring import Points, ScoreSheet, Scoring
from kiosk.rules.stock import clockwise


class ElevenScoring(Scoring):
    def __init__(self, header: Header) -> None:
        super().__init__(header)
        self._levels = house_of(header).levels

    def for_absence(self, points: Points) -> Points:
        return dict.fromkeys(self.seats, max(points.values()))

    def winners(self, points: Points) -> tuple[Seat, ...]:
        """Every card costs something, so whoever scored nothing went out."""
        return tuple(seat for seat in self.seats if not points[seat])

    def gains(self, points: Points) -> dict[Seat, Fraction]:
        return {seat: Fraction(cost) for seat, cost in points.items()}

    def best(self, totals: Iterable[Fraction]) -> Fraction:
        return min(totals)

    def is_over(self, sheet: ScoreSheet) -> bool:
        return sheet.deals == len(self._levels)

    def next_first(self, first: Seat, points: Points) -> Seat:
        return clockwise(self.seats, first)[1]

    def deal_began(self, deal: int, first: Seat) -> Began:
        return Began(self._levels[deal - 1], first)

    def deal_ended(self, sheet: ScoreSheet) -> Scored:
        out = next(iter(self.winners(sheet.last)), None)
        return Scored(self._levels[sheet.deals - 1], out, sheet.last)

    def match_ended(self, sheet: ScoreSheet) -> Finished:
        totals, leaders = sheet.totals, self.leaders(sheet)
        losers = (s for s in totals if s not in leaders and totals[s] == max(totals.values()))
        return Finished(leaders, tuple(losers))
