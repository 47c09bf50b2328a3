"""Eleven's own actions. A meld is named by its number: from 1, in the order laid this level."""

from typing import Literal, TypeAlias

from kiosk.rules.actions import Move
from kiosk.rules.cards import Card

End: TypeAlias = Literal["low", "high"]
ENDS: tuple[End, ...] = ("low", "high")


class Discard(Move, frozen=True):
    card: Card


class Lay(Move, frozen=True):
    """Each run is written low to high, with its jokers in their places."""

    melds: tuple[tuple[Card, ...], ...]


class Add(Move, frozen=True):
    """`end` is needed for a run, and ignored for a trio."""

    card: Card
    meld: int
    end: End | None = None


class Redeem(Move, frozen=True):
    """`card` takes the place of the joker that stands for it."""

    card: Card
    meld: int
