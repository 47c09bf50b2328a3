"""What the expert believes at one moment: the odds of each card, and of each player."""

from math import erf, exp, prod, sqrt
from typing import NamedTuple

from kiosk.games.gringo.bots.reading import VALUES, Odds, Reading
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place

# Tuned in the arena.
_LEAD = 4.7
"""A rival who is this many points further ahead is e times the threat."""
_RIVAL_GAIN = 1.6
"""Scales a rival's gain in a turn, which a hand of averages understates."""
_DOUBT = 2.5
"""Variance for all that the odds leave out, so that nothing is ever certain."""


class Prospect(NamedTuple):
    """A rival's total, as a normal distribution whose mean falls with each turn."""

    total: float
    gain: float
    variance: float


class Outlook:
    def __init__(self, view: GringoView, reading: Reading) -> None:
        self._reading = reading
        self.hands = {o: [Place(o, slot) for slot in view.filled(o)] for o in view.slots}
        unseen = reading.unseen(view.drawn)
        read = {
            place: _shares({value: fits[value] * unseen[value] for value in VALUES})
            for place, fits in reading.minded.items()
            if place not in reading.cards
        }
        # People keep low cards, which leaves the stock higher than a plain count would say.
        self.draws = _shares(
            {v: max(n - sum(odds[v] for odds in read.values()), n / 10) for v, n in unseen.items()}
        )
        self.unknown = _mean(self.draws)
        known = {place: {POINTS[card]: 1.0} for place, card in reading.cards.items()}
        self.odds = {
            place: known.get(place) or read.get(place) or self.draws
            for hand in self.hands.values()
            for place in hand
        }
        self.mean = {place: _mean(odds) for place, odds in self.odds.items()}
        self.rivals = {
            owner: sum(self.mean[place] for place in hand)
            for owner, hand in self.hands.items()
            if owner != view.seat
        }
        """The total that it expects of each."""
        self.to_beat = min(self.rivals.values())
        self.threat = _shares({r: exp((self.to_beat - t) / _LEAD) for r, t in self.rivals.items()})
        """Each rival's share of the danger."""

    def is_minded(self, place: Place) -> bool:
        """Whether the card's owner has seen it."""
        return place in self._reading.minded

    def callers(self, value: int) -> dict[Seat, float]:
        """The chance that each rival would call to shed a card of this value."""
        return {
            rival: 1 - prod(1 - self.odds[place].get(value, 0) for place in self._minded(rival))
            for rival in self.rivals
        }

    def prospects(self, against: Seat) -> list[Prospect]:
        """The variance is of the gap between each rival's total and that seat's."""
        own = self._variance(against) + _DOUBT
        return [self._prospect(rival, own) for rival in self.rivals]

    def _prospect(self, rival: Seat, variance: float) -> Prospect:
        hand = self.hands[rival]
        worst = max((self.mean[p] if self.is_minded(p) else self.unknown for p in hand), default=0)
        swap = sum(share * max(worst - value, 0) for value, share in self.draws.items())
        square = sum(share * max(worst - value, 0) ** 2 for value, share in self.draws.items())
        call = sum(
            share * max(value, 0) * self.draws[value]
            for place in self._minded(rival)
            for value, share in self.odds[place].items()
        )
        gain = _RIVAL_GAIN * swap + call * len(self.rivals)
        return Prospect(
            self.rivals[rival], gain, variance + self._variance(rival) + square - swap**2
        )

    def _minded(self, owner: Seat) -> list[Place]:
        return [place for place in self.hands[owner] if self.is_minded(place)]

    def _variance(self, owner: Seat) -> float:
        return sum(
            share * (value - self.mean[place]) ** 2
            for place in self.hands[owner]
            for value, share in self.odds[place].items()
        )


def chance_of_winning(total: float, rivals: list[Prospect], turns: int) -> float:
    """With this total, once each rival has had so many more turns."""
    return prod(
        (1 + erf((rival.total - rival.gain * turns - total) / sqrt(2 * rival.variance))) / 2
        for rival in rivals
    )


def _shares(weights: Odds) -> Odds:
    whole = sum(weights.values())
    return {key: weight / whole if whole else 1 / len(weights) for key, weight in weights.items()}


def _mean(odds: Odds) -> float:
    return sum(value * share for value, share in odds.items())
