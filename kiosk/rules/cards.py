"""A card is its spelling in a record: rank then suit ("10H"), or "JK" for a joker."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
JOKER: Card = "JK"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)


def rank(card: Card) -> str:
    """A joker's rank is "JK", so that it is never taken for a Jack."""
    return card if card == JOKER else card[:-1]


def suit(card: Card) -> str:
    """Empty for a joker."""
    return "" if card == JOKER else card[-1]


def is_red(card: Card) -> bool:
    return suit(card) in ("H", "D")


def by_suit(card: Card) -> tuple[int, int]:
    """A sort key. Black and red take turns, so that two suits never run together."""
    if card == JOKER:
        return len(SUITS), len(RANKS)
    return "SHCD".index(suit(card)), RANKS.index(rank(card))


def by_rank(card: Card) -> tuple[int, int]:
    return by_suit(card)[::-1]
