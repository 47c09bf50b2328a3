"""Trios and runs: what makes one, and what fits on one.

A card's *place* in a run goes from 1, the low ace, to 14, the high ace.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import msgspec

from kiosk.locale import Phrase, say
from kiosk.rules.actions import Seat
from kiosk.rules.cards import DECK, JOKER, RANKS, SUITS, Card, rank, suit
from kiosk.rules.eleven.actions import ENDS, End
from kiosk.rules.game import Refused

Cards: TypeAlias = tuple[Card, ...]
Kind: TypeAlias = Literal["trio", "run"]

MIN_TRIO = 3
MIN_RUN = 4
LOW_ACE, HIGH_ACE = 1, 14

PLACE = {card: RANKS.index(rank(card)) + 1 for card in DECK}
"""An ace is listed as low."""
CARD_AT = {
    (each, place): RANKS[(place - 1) % len(RANKS)] + each
    for each in SUITS
    for place in range(LOW_ACE, HIGH_ACE + 1)
}
"""By suit and place."""


class Meld(msgspec.Struct, frozen=True):
    """A trio or a run on the table."""

    owner: Seat
    kind: Kind
    cards: Cards
    suit: str = ""
    """A run's suit."""
    low: int = 0
    """The place of a run's first card."""

    def wants(self, end: End) -> Card | None:
        """The real card that continues this run; None past an ace."""
        place = self.low - 1 if end == "low" else self.low + len(self.cards)
        return CARD_AT.get((self.suit, place))

    def fits(self, card: Card) -> tuple[End | None, ...]:
        """Every `end` with which the card can be added: (None,) for a trio, () if there is none."""
        if self.kind == "trio":
            return (None,) if rank(card) == rank(self.cards[0]) else ()
        return tuple(end for end in ENDS if (real := self.wants(end)) and card in (real, JOKER))

    def stands_for(self, index: int) -> Card:
        """The real card at that index of this run, whether or not a joker lies there."""
        return CARD_AT[self.suit, self.low + index]

    def joker_for(self, card: Card) -> int | None:
        """The index of the joker that stands for the card; of two, the low one."""
        jokers = (index for index, laid in enumerate(self.cards) if laid == JOKER)
        return next((index for index in jokers if self.stands_for(index) == card), None)

    def with_added(self, card: Card, end: End | None) -> "Meld":
        """Raises `Refused` if the card does not fit there."""
        if fault := self._misfit(card, end):
            raise Refused(fault)
        if self.kind == "run" and end == "low":
            return msgspec.structs.replace(self, cards=(card, *self.cards), low=self.low - 1)
        return msgspec.structs.replace(self, cards=(*self.cards, card))

    def with_redeemed(self, card: Card) -> "Meld":
        """Raises `Refused` if no joker here stands for the card."""
        index = self.joker_for(card)
        if index is None:
            raise Refused(say("No joker there stands for that card."))
        cards = (*self.cards[:index], card, *self.cards[index + 1 :])
        return msgspec.structs.replace(self, cards=cards)

    def _misfit(self, card: Card, end: End | None) -> Phrase | None:
        if self.kind == "trio":
            return None if self.fits(card) else trio_fault((*self.cards, card))
        if end is None:
            return say("Choose an end of the run: low or high.")
        if end in self.fits(card):
            return None
        if self.wants(end) is None:
            return say("A run stops at the Ace: it cannot turn the corner.")
        return say("That card does not continue the run at that end.")


def read_meld(owner: Seat, cards: Cards) -> Meld:
    """The meld that these cards of the pack make, in this order. Otherwise raises `Refused`."""
    if looks_like_trio(cards):
        if fault := trio_fault(cards):
            raise Refused(fault)
        return Meld(owner, "trio", cards)
    low = _low(cards)
    if low is None or len(cards) < MIN_RUN:
        raise Refused(run_fault(cards) or say("A run is laid from low to high, with no gaps."))
    return Meld(owner, "run", cards, suit(next(c for c in cards if c != JOKER)), low)


def looks_like_trio(cards: Sequence[Card]) -> bool:
    """Whether the player most likely meant a trio. True of every trio, and false of every run."""
    real = [card for card in cards if card != JOKER]
    ranks = {rank(card) for card in real}
    suits = {suit(card) for card in real}
    return len(ranks) < len(real) and len(ranks) <= len(suits)


def trio_fault(cards: Sequence[Card]) -> Phrase | None:
    if JOKER in cards:
        return say("A joker cannot be in a trio.")
    if len({rank(card) for card in cards}) > 1:
        return say("The cards of a trio must all have the same value.")
    if len(cards) < MIN_TRIO:
        return say("A trio needs at least 3 cards.")
    return None


def run_fault(cards: Sequence[Card]) -> Phrase | None:
    """Why no order of these cards is a run."""
    real = [card for card in cards if card != JOKER]
    if cards and not real:
        return say("A run needs at least one card that is not a joker.")
    if len({suit(card) for card in real}) > 1:
        return say("The cards of a run must all be of one suit.")
    if any(real.count(card) > 1 and rank(card) != "A" for card in real):
        return say("A run cannot have the same card twice.")
    if len(cards) < MIN_RUN:
        return say("A run needs at least 4 cards.")
    if as_runs(cards):
        return None
    if len(cards) > HIGH_ACE or _turns_the_corner(real, len(cards)):
        return say("A run stops at the Ace: it cannot turn the corner.")
    if len(set(real)) < len(real):
        return say("A run cannot have the same card twice.")
    return say("That run has a gap: a card is missing in the middle.")


def as_runs(cards: Sequence[Card]) -> list[Cards]:
    """Every way to put these cards in order as a run, the lowest first."""
    real = [card for card in cards if card != JOKER]
    if not real or len(cards) < MIN_RUN:
        return []
    runs: list[Cards] = []
    for low in range(LOW_ACE, HIGH_ACE - len(cards) + 2):
        span = [CARD_AT[suit(real[0]), low + index] for index in range(len(cards))]
        # From ace to ace, a single ace may lie at either end.
        for run in (_filled(span, real), _filled(span[::-1], real)[::-1]):
            if run and run not in runs:
                runs.append(run)
    return runs


def _filled(span: Sequence[Card], real: Sequence[Card]) -> Cards:
    """The span, with a joker for each card that `real` lacks. Empty if a real card is left over."""
    left = list(real)
    run = []
    for card in span:
        run.append(left.pop(left.index(card)) if card in left else JOKER)
    return () if left else tuple(run)


def _low(cards: Cards) -> int | None:
    """The place of the first card, if the cards are in the order of a run."""
    real = [(index, card) for index, card in enumerate(cards) if card != JOKER]
    if not real:
        return None
    index, first = real[0]
    low = (HIGH_ACE if index and PLACE[first] == LOW_ACE else PLACE[first]) - index
    if low < LOW_ACE or low + len(cards) - 1 > HIGH_ACE:
        return None
    return low if all(card == CARD_AT[suit(first), low + i] for i, card in real) else None


def _turns_the_corner(real: Sequence[Card], length: int) -> bool:
    places = {PLACE[card] for card in real}
    return len(places) == len(real) and any(
        all((place - start) % len(RANKS) < length for place in places) for start in places
    )
