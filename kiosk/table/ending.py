"""How a match ended, in plain values: what the podium shows."""

import msgspec

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.table.players import Player


class Award(msgspec.Struct, frozen=True):
    picture: str
    """It also tells one kind of award from another."""
    title: Words
    reason: Words
    figure: float
    """The number that the reason gives."""


class Finisher(msgspec.Struct, frozen=True):
    seat: Seat
    player: Player
    place: int
    """From 1. Those who are level share one."""
    total: str
    award: Award | None
    """Every person has one, and no robot."""


class Ending(msgspec.Struct, frozen=True):
    finishers: tuple[Finisher, ...]
    """From the first to the last."""
    since_ns: int
    ready_ns: int
    """Until then a tap is the second half of the one that ended the match, and does nothing."""
    is_ready: bool = False

    @property
    def winners(self) -> tuple[Finisher, ...]:
        return tuple(each for each in self.finishers if each.place == 1)
