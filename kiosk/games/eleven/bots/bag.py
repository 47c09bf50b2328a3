"""Cards as bits, so that a bot can try hundreds of melds in the time of one move."""

from collections.abc import Iterable
from typing import NamedTuple

from kiosk.rules.cards import DECK, JOKER, RANKS, SUITS, Card
from kiosk.rules.eleven.melds import MIN_RUN

BIT = {card: 1 << place for place, card in enumerate(DECK)}
WHOLE_DECK = sum(BIT.values())
OF_RANK = {rank: sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS}

LADDERS = tuple(tuple(BIT[rank + suit] for rank in (*RANKS, "A")) for suit in SUITS)
"""Each suit from its low ace to its high one."""

WINDOWS = tuple(
    tuple(sum(ladder[low : low + MIN_RUN]) for low in range(len(ladder) - MIN_RUN + 1))
    for ladder in LADDERS
)
"""Every shortest run, by suit."""


class Bag(NamedTuple):
    """Some of the pack: the cards of which it has at least one, those of which it has both."""

    once: int = 0
    twice: int = 0
    jokers: int = 0

    def plus(self, card: Card) -> "Bag":
        if card == JOKER:
            return Bag(self.once, self.twice, self.jokers + 1)
        bit = BIT[card]
        return Bag(self.once | bit, self.twice | self.once & bit, self.jokers)

    def minus(self, card: Card) -> "Bag":
        if card == JOKER:
            return Bag(self.once, self.twice, self.jokers - 1)
        return self.without(BIT[card])

    def without(self, bits: int) -> "Bag":
        """Less one copy of each of those cards that it has."""
        return Bag(self.once & ~bits | self.twice & bits, self.twice & ~bits, self.jokers)

    def copies(self, bits: int) -> int:
        return (self.once & bits).bit_count() + (self.twice & bits).bit_count()

    def rest_of_pack(self, jokers: int) -> "Bag":
        return Bag(WHOLE_DECK & ~self.twice, WHOLE_DECK & ~self.once, jokers - self.jokers)


def bag_of(cards: Iterable[Card]) -> Bag:
    once = twice = jokers = 0
    for card in cards:
        if card == JOKER:
            jokers += 1
        else:
            twice |= once & BIT[card]
            once |= BIT[card]
    return Bag(once, twice, jokers)
