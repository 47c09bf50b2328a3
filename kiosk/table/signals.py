"""What the latch reports."""

from typing import TypeAlias

import msgspec

from kiosk.rules.actions import Seat
from kiosk.table.presses import Down, Up


class Stuck(msgspec.Struct, frozen=True):
    """A button has been down for too long."""

    seat: Seat


class TooEarly(msgspec.Struct, frozen=True):
    seat: Seat


class Mashed(msgspec.Struct, frozen=True):
    """The seat tapped too often before the card, and is out. Each later press repeats this."""

    seat: Seat


class Decided(msgspec.Struct, frozen=True):
    """Once for each race."""

    seats: tuple[Seat, ...]
    """The first press and its ties, earliest first; nobody, if the time ran out."""
    after_ns: dict[Seat, int]
    """The true time of each seat's first press so far, since the opening, earliest first."""
    off_ns: dict[Seat, int] = {}
    """How far off each of those may be, unless it is exact."""


class LosingPress(msgspec.Struct, frozen=True):
    """The first press of a seat that lost. It always comes after `Decided`."""

    seat: Seat
    after_ns: int
    off_ns: int = 0


class Spoiled(msgspec.Struct, frozen=True):
    """Events were lost, so the race has no result and must be run again."""


Signal: TypeAlias = Down | Up | Stuck | TooEarly | Mashed | Decided | LosingPress | Spoiled
