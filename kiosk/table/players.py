"""Who has a seat, what they are called, and how a name changes."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat


class Player(msgspec.Struct, frozen=True):
    name: str
    """Empty for a person who gave none."""
    bot: str | None = None
    """The level of the bot that plays this seat."""
    away: bool = False
    """The seat is a person's, and the bot only stands in."""

    @property
    def is_a_persons(self) -> bool:
        """Whether or not a bot is standing in."""
        return self.away or not self.bot


def name_of(seat: Seat, player: Player) -> Words:
    if not player.name:
        return say("Player {seat}", seat=seat)
    if player.is_a_persons:
        return player.name
    # A record may have put the word in the name already.
    return say("Robot {name}", name=player.name.removeprefix("Robô ").removeprefix("Robot "))


def renamed(names: Mapping[Seat, str], old: str, new: str) -> dict[Seat, str]:
    """A name belongs to one seat: if another has the new one, the renamed seat is left unnamed."""
    given = "" if new != old and new in names.values() else new
    return {seat: given if name == old else name for seat, name in names.items()}


def with_renamed(players: Mapping[Seat, Player], old: str, new: str) -> dict[Seat, Player]:
    """A bot keeps its own name."""
    names = renamed({s: each.name for s, each in players.items() if each.is_a_persons}, old, new)
    return {s: replace(each, name=names.get(s, each.name)) for s, each in players.items()}
