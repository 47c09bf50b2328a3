"""Gringo's moves. Slots count from 1."""

from typing import Literal, TypeAlias

from kiosk.rules.actions import Action, Deal, Draw, Move, Pass, Race, Seat, Shuffle, Take

Slot: TypeAlias = int
Shape: TypeAlias = Literal["rock", "paper", "scissors"]
SHAPES: tuple[Shape, ...] = ("rock", "paper", "scissors")


class Ready(Move, frozen=True):
    pass


class Block(Move, frozen=True):
    pass


class Discard(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    pass


class Swap(Move, frozen=True):
    slot: Slot


class Show(Move, frozen=True):
    slot: Slot


class Throw(Move, frozen=True):
    shape: Shape


class Look(Move, frozen=True):
    owner: Seat
    owner_slot: Slot


class Trade(Move, frozen=True):
    slot: Slot
    owner: Seat
    owner_slot: Slot


ACTIONS: tuple[type[Action], ...] = (
    *(Deal, Shuffle, Race),
    *(Ready, Block, Draw, Take, Discard, Swap, Keep, Throw, Show, Look, Trade, Pass),
)
