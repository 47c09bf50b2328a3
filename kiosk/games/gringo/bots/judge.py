"""Puts a price on each of the expert's choices, in points."""

from functools import cached_property
from typing import TypeAlias

from kiosk.games.gringo.bots.outlook import Outlook, chance_of_winning
from kiosk.games.gringo.bots.reading import VALUES, Odds, Reading, matches
from kiosk.rules.gringo.actions import Slot
from kiosk.rules.gringo.house import House
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.stock import clockwise

Holding: TypeAlias = dict[Slot, int | None]
"""The values of its own cards; None for one that it does not know."""

# Tuned in the arena. The first five are in points; _POWERS is a guess.
_BLIND = 2.3
"""Not knowing one of its cards: it can neither call with it nor tell when to block."""
_BLIND_EARLY = 1.2
"""So much more while the rivals' totals are high, and so much less once they are low."""
_CARD = 1.0
"""Holding one more card, whatever its value."""
_CONFUSION = 1.85
"""To a rival, losing a card that they knew."""
_POWERS = 0.5
"""What a draw is worth beyond its value, for the power that it may bring."""
_NEXT_TURN = 0.75
_PAIR = 0.45
"""The shares that it counts of its next turn's gain, and of a pair's other half."""
_CALLS = 2.2
_LAST_CALLS = 1.4
_CALLS_AFTER_A_BLOCK = 0.55
"""Weights on the calls to come: in mid-game, on its last turn, and in judging a block."""
_GIFT = 0.4
"""The weight on what a rival would shed on its discard."""
_HARM = 0.65
_LAST_HARM = 1.85
"""A point added to the rivals, beside one of its own: while they can recover, and at the end."""


class Judge:
    def __init__(self, view: GringoView, reading: Reading, house: House) -> None:
        self.outlook = outlook = Outlook(view, reading)
        self._seat = view.seat
        self._is_last_turn = view.blocker is not None
        self.is_race_due = house.calls == "discard" or not reading.called_this_lap
        self.hand: Holding = {
            place.slot: POINTS[reading.cards[place]] if place in reading.cards else None
            for place in outlook.hands[view.seat]
        }
        others = clockwise(outlook.rivals, view.seat)
        self._turns_between = others.index(view.blocker) if view.blocker in others else len(others)
        self._blind = _BLIND + _BLIND_EARLY * min(max((outlook.to_beat - 12) / 8, -1), 1)
        self._harm = _LAST_HARM if self._is_last_turn else _HARM

    # A hand

    def cost(self, hand: Holding) -> float:
        """The total on which it should end, give or take a constant."""
        total, calls = sum(self._values(hand)), self._by_calling(hand)
        if self._is_last_turn:
            return total - _LAST_CALLS * calls
        burden = self._blind * list(hand.values()).count(None) + _CARD * len(hand)
        return total + burden - _CALLS * calls - _NEXT_TURN * self._next_gain(hand)

    def _values(self, hand: Holding) -> list[float]:
        return [self.outlook.unknown if value is None else value for value in hand.values()]

    def _by_calling(self, hand: Holding) -> float:
        """What it would shed if the others discarded at random, before it plays again."""
        return self._turns_between * sum(v * self.outlook.draws[v] for v in _callable(hand))

    def _best_out(self, hand: Holding) -> float:
        """Swapping out half of a pair sheds the other half."""
        values = list(hand.values())
        pairs = (value * (1 + _PAIR) for value in _callable(hand) if values.count(value) > 1)
        return max((*self._values(hand), *pairs), default=0)

    def _gains(self, hand: Holding) -> Odds:
        """What each draw would save, by a swap or by a call on it."""
        out, calls = self._best_out(hand), _callable(hand)
        return {value: max(out - value, value if value in calls else 0) for value in VALUES}

    def _next_gain(self, hand: Holding) -> float:
        return sum(self.outlook.draws[value] * gain for value, gain in self._gains(hand).items())

    # The start of a turn

    def chances(self) -> tuple[float, float]:
        """Of winning by a block now, and by one after another turn."""
        rivals = self.outlook.prospects(self._seat)
        calls = _CALLS_AFTER_A_BLOCK * self._by_calling(self.hand)
        total = sum(self._values(self.hand)) - calls
        later = sum(
            self.outlook.draws[value] * chance_of_winning(total - calls - gain, rivals, turns=2)
            for value, gain in self._gains(self.hand).items()
        )
        return chance_of_winning(total, rivals, turns=1), later

    def beats_a_draw(self, top: int) -> bool:
        return self._best_out(self.hand) - top > self._next_gain(self.hand) + _POWERS

    # A discard

    def cost_after(self, hand: Holding, discard: int | None) -> float:
        """Of the hand that a discard leaves, once the race for that discard has been run."""
        cost = self.cost(hand)
        if not self.is_race_due:
            return cost
        if discard is None:
            savings = ((v, cost - self.cost(_less(hand, v))) for v in _callable(hand))
            return cost - sum(self.outlook.draws[value] * saving for value, saving in savings)
        value = next(v for v in VALUES if v > 0 and matches(v, discard))
        callers = self.outlook.callers(value)
        danger = sum(self.outlook.threat[rival] * chance for rival, chance in callers.items())
        gift = _GIFT * danger * (value + _CARD)
        if value not in _callable(hand):
            return cost + gift
        wins = 1 / (1 + sum(callers.values()))
        return wins * (self.cost(_less(hand, value)) + gift) + (1 - wins) * cost

    # Powers

    def trade_gains(self, place: Place, value: int | None) -> dict[Slot, float]:
        """Of giving each of its cards for that one, whose value it may know."""
        outlook, gains = self.outlook, {}
        surprise = outlook.mean[place] - outlook.unknown if value is None else 0
        confusion = _CONFUSION if outlook.is_minded(place) and not self._is_last_turn else 0
        for slot, given in zip(self.hand, self._values(self.hand), strict=True):
            own = self._cost_now - self.cost({**self.hand, slot: value}) - surprise
            harm = given - outlook.mean[place] + confusion
            gains[slot] = own + self._harm * outlook.threat[place.owner] * harm
        return gains

    @cached_property
    def _cost_now(self) -> float:
        return self.cost(self.hand)

    def hope(self, place: Place) -> float:
        """Of a King's look there: the card need only be taken if it turns out low."""
        worst = max(self._values(self.hand), default=0)
        gain = sum(share * max(worst - v, 0) for v, share in self.outlook.odds[place].items())
        return gain * (1 + self._harm * self.outlook.threat[place.owner])


def _callable(hand: Holding) -> set[int]:
    """The values that it would call to shed: those that it knows, but for a red King."""
    return {value for value in hand.values() if value is not None and value > 0}


def _less(hand: Holding, value: int) -> Holding:
    shed = next(slot for slot in hand if hand[slot] == value)
    return {slot: kept for slot, kept in hand.items() if slot != shed}
