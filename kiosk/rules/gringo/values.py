"""What a card is worth, and what it can do."""

from typing import Literal, TypeAlias

from kiosk.rules.cards import DECK, RANKS, Card, is_red, rank

Power: TypeAlias = Literal["jack", "queen", "king"]

POINTS: dict[Card, int] = {
    card: -3 if rank(card) == "K" and is_red(card) else RANKS.index(rank(card)) + 1 for card in DECK
}
_POWERS: dict[str, Power] = {"J": "jack", "Q": "queen", "K": "king"}


def power_of(card: Card) -> Power | None:
    return _POWERS.get(rank(card))
