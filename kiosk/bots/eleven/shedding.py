"""Which card to put on the table next, for a player who is down."""

from collections.abc import Iterator, Sequence

from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER, RANKS, SUITS, Card, rank
from kiosk.rules.eleven.actions import ENDS, Add, End, Redeem
from kiosk.rules.eleven.levels import points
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


def redeeming(melds: Sequence[Meld]) -> dict[Card, int]:
    """The cards that jokers stand for, each with the number of its meld."""
    return {
        meld.stands_for(index): number
        for number, meld in enumerate(melds, 1)
        for index, card in enumerate(meld.cards)
        if card == JOKER
    }


def beyond(run: Meld, end: End) -> list[Card]:
    """The cards that would continue a run, from the nearest to the ace."""
    low, high = range(run.low - 1, LOW_ACE - 1, -1), range(run.low + len(run.cards), HIGH_ACE + 1)
    return [CARD_AT[run.suit, place] for place in (low if end == "low" else high)]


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
        for card in beyond(run, end):
            jokers -= card not in hand
            if jokers < 0:
                break
            freed += points([card]) if card in stuck else 0
        if freed > most:
            best, most = Add(seat, JOKER, number, end), freed
    return best


def left_after(hand: Cards, lay: Sequence[Cards], melds: Sequence[Meld], swaps: bool) -> Cards:
    """What is still in the hand after laying down and then shedding all that it can."""
    left = list(hand)
    table = [*melds, *(read_meld(0, cards) for cards in lay)]
    for card in (card for cards in lay for card in cards):
        left.remove(card)
    while move := next_shed(0, tuple(left), table, swaps):
        left.remove(move.card)
        meld = table[move.meld - 1]
        if isinstance(move, Redeem):
            table[move.meld - 1] = meld.with_redeemed(move.card)
            left.append(JOKER)
        else:
            table[move.meld - 1] = meld.with_added(move.card, move.end)
    return tuple(left)


def _open_ends(melds: Sequence[Meld]) -> Iterator[tuple[int, Meld, End]]:
    for number, meld in enumerate(melds, 1):
        if meld.kind == "run":
            yield from ((number, meld, end) for end in ENDS if meld.wants(end))
