"""The score sheet: a value to which a deal is added without copying those before it."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from kiosk.rules.actions import Seat

Points: TypeAlias = dict[Seat, int]
Calls: TypeAlias = Counter[tuple[Seat, bool]]
"""How many each seat has made that were right, and that were wrong."""


@dataclass(frozen=True, eq=False)
class Sheet:
    totals: dict[Seat, Fraction]
    calls: Calls = field(default_factory=Counter)
    deals: int = 0
    last: Points = field(default_factory=dict)
    earlier: "Sheet | None" = field(default=None, repr=False)

    def plus(self, points: Points, gains: dict[Seat, Fraction], calls: Calls) -> "Sheet":
        totals = {seat: total + gains.get(seat, 0) for seat, total in self.totals.items()}
        return Sheet(totals, self.calls + calls, self.deals + 1, points, self)

    def rows(self) -> tuple[Points, ...]:
        """From the first deal to the last."""
        rows, sheet = [], self
        while sheet.earlier:
            rows.append(sheet.last)
            sheet = sheet.earlier
        return tuple(reversed(rows))
