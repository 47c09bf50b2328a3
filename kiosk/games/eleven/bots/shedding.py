"""Which card to put on the table next, for a player who is down."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from kiosk.rules.actions import EVERYONE, Seat
from kiosk.rules.cards import JOKER, RANKS, SUITS, Card, rank
from kiosk.rules.eleven.actions import ENDS, Add, End, Redeem
from kiosk.rules.eleven.finder import find_lay
from kiosk.rules.eleven.levels import Contract, points
from kiosk.rules.eleven.melds import CARD_AT, HIGH_ACE, LOW_ACE, Cards, Meld, read_meld

_OF_RANK = {each: [each + suit for suit in SUITS] for each in RANKS}


def fitting(melds: Sequence[Meld]) -> set[Card]:
    """The real cards that can be added now."""
    cards: set[Card] = set()
    for meld in melds:
        if meld.kind == "trio":
            cards.update(_OF_RANK[rank(meld.cards[0])])
        else:
            cards.update(card for end in ENDS if (card := meld.wants(end)))
    return cards


def nearly_fitting(melds: Sequence[Meld]) -> set[Card]:
    """The cards that will fit on a run once it has grown by one."""
    return {card for _, run, end in _open_ends(melds) for card in _beyond(run, end)[1:2]}


def redeeming(melds: Sequence[Meld]) -> dict[Card, int]:
    """The cards that jokers stand for, each with the number of its meld."""
    return {
        meld.stands_for(index): number
        for number, meld in enumerate(melds, 1)
        for index, card in enumerate(meld.cards)
        if card == JOKER
    }


def next_shed(seat: Seat, hand: Cards, melds: Sequence[Meld], swaps: bool) -> Add | Redeem | None:
    """Runs come before trios, as a card on a run may make room for another.

    A joker goes last, unless it opens the way for a card that fits nowhere.
    """
    return next(_sheds(seat, hand, melds, swaps), None)


def _sheds(seat: Seat, hand: Cards, melds: Sequence[Meld], swaps: bool) -> Iterator[Add | Redeem]:
    if swaps:
        yield from (Redeem(seat, card, n) for card, n in redeeming(melds).items() if card in hand)
    ends = list(_open_ends(melds))
    for number, run, end in ends:
        if (wanted := run.wants(end)) and wanted in hand:
            yield Add(seat, wanted, number, end)
    if JOKER in hand and (bridge := joker_bridge(seat, hand, melds)):
        yield bridge
    for number, meld in enumerate(melds, 1):
        if meld.kind == "trio":
            yield from (Add(seat, c, number) for c in _OF_RANK[rank(meld.cards[0])] if c in hand)
    if JOKER in hand:
        yield from (Add(seat, JOKER, number, end) for number, _, end in ends)


def joker_bridge(seat: Seat, hand: Cards, melds: Sequence[Meld]) -> Add | None:
    """The place where the hand's jokers let it shed the most points that fit nowhere else."""
    stuck = set(hand) - fitting(melds)
    best, most = None, 0
    for number, run, end in _open_ends(melds):
        jokers, freed = hand.count(JOKER), 0
        for card in _beyond(run, end):
            jokers -= card not in hand
            if jokers < 0:
                break
            freed += points([card]) if card in stuck else 0
        if freed > most:
            best, most = Add(seat, JOKER, number, end), freed
    return best


class Leftover(NamedTuple):
    """A hand and the table, after laying down and shedding all that it can."""

    cards: Cards
    melds: tuple[Meld, ...]


@lru_cache(maxsize=16)
def leftover(hand: Cards, contract: Contract, melds: tuple[Meld, ...], swaps: bool) -> Leftover:
    """Of a hand that is not down. If it cannot lay down, all of it is left."""
    lay = find_lay(hand, contract)
    if lay is None:
        return Leftover(hand, melds)
    left = list(hand)
    table = [*melds, *(read_meld(EVERYONE, cards) for cards in lay)]
    for card in chain(*lay):
        left.remove(card)
    while move := next_shed(EVERYONE, tuple(left), table, swaps):
        left.remove(move.card)
        meld = table[move.meld - 1]
        if isinstance(move, Redeem):
            table[move.meld - 1] = meld.with_redeemed(move.card)
            left.append(JOKER)
        else:
            table[move.meld - 1] = meld.with_added(move.card, move.end)
    return Leftover(tuple(left), tuple(table))


def _open_ends(melds: Sequence[Meld]) -> Iterator[tuple[int, Meld, End]]:
    for number, meld in enumerate(melds, 1):
        if meld.kind == "run":
            yield from ((number, meld, end) for end in ENDS if meld.wants(end))


def _beyond(run: Meld, end: End) -> list[Card]:
    """The cards that would continue a run, from the nearest to the ace."""
    low, high = range(run.low - 1, LOW_ACE - 1, -1), range(run.low + len(run.cards), HIGH_ACE + 1)
    return [CARD_AT[run.suit, place] for place in (low if end == "low" else high)]
