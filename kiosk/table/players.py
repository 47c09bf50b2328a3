"""Who has a seat, what they are called, and how a name changes."""

import unicodedata
from collections.abc import Mapping
from itertools import count

import msgspec
from msgspec.structs import replace

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.header import MAX_NAME

_BLANK_MARKS = {0x34F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10)}
"""These draw nothing, though Unicode counts them as printable."""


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


def name_key(name: str) -> str:
    """Equal for names that read alike, which are one name. Empty for one that shows nothing.

    Case, spacing, invisible characters and the way an accent is encoded make no difference. The
    accent itself does: Avó is not Avô.
    """
    spaced = " ".join(unicodedata.normalize("NFKD", name).split())
    visible = "".join(c for c in spaced if c.isprintable() and ord(c) not in _BLANK_MARKS)
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).split())


def told_apart(players: Mapping[Seat, Player]) -> dict[Seat, Player]:
    """A record may give two seats one name. The later seat's gets a number, as in "Rui 2"."""
    used = {name_key(player.name) for player in players.values()}
    seen, result = set[tuple[str, bool]](), {}
    for seat, player in sorted(players.items()):
        known_as = name_key(player.name), player.is_a_persons
        if known_as[0] and known_as in seen:
            numbered = (f"{player.name[: MAX_NAME - 2].strip()} {n}" for n in count(2))
            player = replace(player, name=next(n for n in numbered if name_key(n) not in used))
            used.add(name_key(player.name))
        seen.add(known_as)
        result[seat] = player
    return result


def renamed(names: Mapping[Seat, str], old: str, new: str) -> dict[Seat, str]:
    """A name belongs to one seat: if another has the new one, the renamed seat is left unnamed."""
    others = {name_key(name) for name in names.values()} - {name_key(old)}
    given = "" if name_key(new) in others else new
    return {s: given if name_key(name) == name_key(old) else name for s, name in names.items()}


def with_renamed(players: Mapping[Seat, Player], old: str, new: str) -> dict[Seat, Player]:
    """A bot keeps its own name."""
    names = renamed({s: each.name for s, each in players.items() if each.is_a_persons}, old, new)
    return {s: replace(each, name=names.get(s, each.name)) for s, each in players.items()}
