"""The score of a match."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from kiosk.rules.actions import Seat
from kiosk.rules.game import Standing
from kiosk.rules.gringo.state import State


class Score:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self.deals: list[dict[Seat, int]] = []
        self.totals = dict.fromkeys(seats, Fraction(0))
        self.spelled = dict.fromkeys(self.totals, "0")
        self._wins: Counter[Seat] = Counter()
        self._right_calls: Counter[Seat] = Counter()
        self._wrong_calls: Counter[Seat] = Counter()

    def add(self, ended: State) -> None:
        """The lowest total gets 1 point, and those who tie split it exactly."""
        winners = ended.winners()
        self.deals.append(ended.points())
        for seat in winners:
            self.totals[seat] += Fraction(1, len(winners))
            self.spelled[seat] = str(self.totals[seat])
        self._wins.update(winners)
        self._right_calls += ended.right_calls
        self._wrong_calls += ended.wrong_calls

    @property
    def best(self) -> Fraction:
        return max(self.totals.values())

    def leaders(self) -> tuple[Seat, ...]:
        best = self.best
        return tuple(seat for seat, total in self.totals.items() if best and total == best)

    def standings(self) -> dict[Seat, Standing]:
        leaders = self.leaders()
        return {
            seat: Standing(
                total=total,
                leads=seat in leaders,
                wins=self._wins[seat],
                right_calls=self._right_calls[seat],
                wrong_calls=self._wrong_calls[seat],
            )
            for seat, total in self.spelled.items()
        }
