"""What the panel of buttons tells the table. Times are on the clock of `time.monotonic_ns`."""

from typing import TypeAlias

import msgspec

from kiosk.locale import Words
from kiosk.rules.actions import Seat


class Wired(msgspec.Struct, frozen=True):
    """The level of every wired button: at start-up, and again after an `Overflow`."""

    closed: dict[Seat, bool]
    at_ns: int


class Edge(msgspec.Struct, frozen=True):
    """One interrupt. The kernel reads `closed` a moment after `at_ns`, so bounce can falsify it."""

    seat: Seat
    at_ns: int
    closed: bool


class Overflow(msgspec.Struct, frozen=True):
    """The kernel's buffer was full, so GPIO or USB events from before `at_ns` are lost."""

    at_ns: int


class WireLost(msgspec.Struct, frozen=True):
    """The buttons have stopped working, and nothing more will come."""

    words: Words


WireMessage: TypeAlias = Wired | Edge | Overflow | WireLost
