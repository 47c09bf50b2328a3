"""The actions that the games share. Each game adds its own; docs/formats.md lists them all."""

from typing import TypeAlias

import msgspec

from kiosk.rules.cards import Card

Seat: TypeAlias = int
SEATS: tuple[Seat, ...] = (1, 2, 3, 4, 5, 6)
EVERYONE: Seat = 0
"""The seat whose view holds only what all may see."""


class Action(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="do", tag=str.lower):
    """One line of a record. Its `do` is the name of its class, in lower case."""


class Deal(Action, frozen=True):
    hands: dict[Seat, tuple[Card, ...]]
    stock: tuple[Card, ...]


class Shuffle(Action, frozen=True):
    stock: tuple[Card, ...]


class Race(Action, frozen=True):
    seats: tuple[Seat, ...]


class Move(Action, frozen=True):
    """An action of a player."""

    seat: Seat


class Draw(Move, frozen=True):
    pass


class Take(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    pass
