"""The order of a hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from kiosk.rules.cards import JOKER, Card, by_rank, by_suit
from kiosk.rules.eleven.melds import PLACE, Cards
from kiosk.rules.eleven.view import ElevenView

SortKey: TypeAlias = Callable[[Card], tuple[int, int]]


class Copy(NamedTuple):
    """One card of a hand that may hold its twin too."""

    card: Card
    copy: int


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


def moved(hand: Sequence[Copy], card: Copy, onto: Copy) -> list[Copy]:
    order = [each for each in hand if each != card]
    order.insert(hand.index(onto), card)
    return order


def _sort_key(view: ElevenView, order: Cards) -> SortKey | None:
    has_more_trios = view.contract.trios > view.contract.runs
    keys = (by_rank, by_suit) if has_more_trios else (by_suit, by_rank)
    known = [card for card in order if card in PLACE or card == JOKER]
    return next((key for key in keys if known == sorted(known, key=key)), None)
