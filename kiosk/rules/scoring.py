"""Keeping the score of a match, whether its cards are on the screen or real."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event, Header, Refused, Standing

Points: TypeAlias = dict[Seat, int]
Calls: TypeAlias = Counter[tuple[Seat, bool]]
"""How many each seat has made that were right, and that were wrong."""


@dataclass(frozen=True, eq=False)
class ScoreSheet:
    """A value, to which a deal is added without copying those before it."""

    totals: dict[Seat, Fraction]
    wins: Counter[Seat] = field(default_factory=Counter)
    calls: Calls = field(default_factory=Counter)
    deals: int = 0
    last: Points = field(default_factory=dict)
    earlier: "ScoreSheet | None" = field(default=None, repr=False)

    def __deepcopy__(self, memo: object) -> "ScoreSheet":
        return self

    @cached_property
    def spelled(self) -> dict[Seat, str]:
        return {seat: str(total) for seat, total in self.totals.items()}

    def rows(self) -> list[Points]:
        """From the first deal to the last."""
        rows, sheet = [], self
        while sheet.earlier:
            rows.append(dict(sheet.last))
            sheet = sheet.earlier
        return rows[::-1]


class Scoring(ABC):
    """One game's rules for it."""

    def __init__(self, header: Header) -> None:
        self.seats, self._earlier = sorted(header.seats), header.earlier_deals

    def opening(self) -> list[ScoreSheet]:
        """The blank sheet, and the sheet after each of the header's earlier deals."""
        sheets = [ScoreSheet(dict.fromkeys(self.seats, Fraction(0)))]
        for points in self._earlier:
            sheets.append(self.plus(sheets[-1], self.for_absence(points) | points, Counter()))
            if self.is_over(sheets[-1]):
                raise Refused(say('After its "earlier_deals" the match is already over.'))
        return sheets

    def for_absence(self, points: Points) -> Points:
        """What each seat gets for this deal if it did not play in it."""
        return {}

    @abstractmethod
    def winners(self, points: Points) -> tuple[Seat, ...]:
        """Of one deal."""

    @abstractmethod
    def gains(self, points: Points) -> dict[Seat, Fraction]:
        """What one deal adds to the totals."""

    @abstractmethod
    def best(self, totals: Iterable[Fraction]) -> Fraction: ...

    @abstractmethod
    def is_over(self, sheet: ScoreSheet) -> bool: ...

    @abstractmethod
    def next_first(self, first: Seat, points: Points) -> Seat:
        """Who starts the deal after this one."""

    @abstractmethod
    def deal_began(self, deal: int, first: Seat) -> Event: ...

    @abstractmethod
    def deal_ended(self, sheet: ScoreSheet) -> Event: ...

    @abstractmethod
    def match_ended(self, sheet: ScoreSheet) -> Event: ...

    def plus(self, sheet: ScoreSheet, points: Points, calls: Calls) -> ScoreSheet:
        gains, wins = self.gains(points), sheet.wins + Counter(self.winners(points))
        totals = {seat: total + gains.get(seat, 0) for seat, total in sheet.totals.items()}
        return ScoreSheet(totals, wins, sheet.calls + calls, sheet.deals + 1, points, sheet)

    def leaders(self, sheet: ScoreSheet) -> tuple[Seat, ...]:
        best = self.best(sheet.totals.values())
        return tuple(seat for seat in self.seats if sheet.deals and sheet.totals[seat] == best)

    def ending(self, sheet: ScoreSheet) -> list[Event]:
        """The events of the deal that was last added."""
        return [self.deal_ended(sheet), *([self.match_ended(sheet)] if self.is_over(sheet) else [])]

    def standings(self, sheet: ScoreSheet) -> dict[Seat, Standing]:
        leaders, calls = self.leaders(sheet), sheet.calls
        return {
            s: Standing(total, s in leaders, sheet.wins[s], calls[s, True], calls[s, False])
            for s, total in sheet.spelled.items()
        }
