"""The order of a hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from kiosk.rules.cards import JOKER, SUITS, Card, suit
from kiosk.rules.eleven.melds import HIGH_ACE, PLACE, Cards
from kiosk.rules.eleven.view import ElevenView

SortKey: TypeAlias = Callable[[Card], tuple[int, int]]

_SUIT_ORDER = ("S", "H", "C", "D")
"""Black and red in turn, so that two suits never run together."""


class Copy(NamedTuple):
    """One card of a hand that may hold its twin too."""

    card: Card
    copy: int


def by_suit(card: Card) -> tuple[int, int]:
    if card == JOKER:
        return len(SUITS), HIGH_ACE
    return _SUIT_ORDER.index(suit(card)), PLACE[card]


def by_rank(card: Card) -> tuple[int, int]:
    suit_order, place = by_suit(card)
    return place, suit_order


def in_order(view: ElevenView, order: Cards) -> list[Card]:
    """A sorted hand stays sorted as cards come. One arranged by hand gets them at its end."""
    if key := _sort_key(view, order):
        return sorted(view.hand, key=key)
    left = list(view.hand)
    kept = [left.pop(left.index(card)) for card in order if card in left]
    return kept + left


def numbered(cards: Iterable[Card]) -> list[Copy]:
    seen: Counter[Card] = Counter()
    copies = []
    for card in cards:
        copies.append(Copy(card, seen[card]))
        seen[card] += 1
    return copies


def moved(hand: Sequence[Copy], card: Copy, onto: Copy) -> Cards:
    order = [each for each in hand if each != card]
    order.insert(hand.index(onto), card)
    return tuple(each.card for each in order)


def _sort_key(view: ElevenView, order: Cards) -> SortKey | None:
    has_more_trios = view.contract.trios > view.contract.runs
    keys = (by_rank, by_suit) if has_more_trios else (by_suit, by_rank)
    known = [card for card in order if card in PLACE or card == JOKER]
    return next((key for key in keys if known == sorted(known, key=key)), None)
