"""Who has a seat, what they are called, and how a name changes."""

from collections.abc import Mapping
from itertools import count

import msgspec
from msgspec.structs import replace

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.header import MAX_NAME
from kiosk.table.helps import Helps
from kiosk.table.people import GUEST, Emblem, Person, name_key
from kiosk.table.racers import Racer

EMBLEM_NAMES: dict[Emblem, Words] = {
    "sardine": say("Sardine"),
    "rooster": say("Rooster"),
    "octopus": say("Octopus"),
    "tram": say("Tram"),
    "cat": say("Cat"),
    "swallow": say("Swallow"),
    "dog": say("Dog"),
    "sun": say("Sun"),
    "nata": say("Custard Tart"),
    "guitar": say("Guitar"),
    "caravel": say("Caravel"),
    "lighthouse": say("Lighthouse"),
}
"""What somebody is called who chose an emblem and gave no name."""


class Player(msgspec.Struct, frozen=True):
    name: str
    """Empty for a person who gave none."""
    bot: str | None = None
    """The level of the bot that plays this seat."""
    away: bool = False
    """The seat is a person's, and the bot only stands in."""
    person: Person = GUEST
    """A bot's is a guest."""
    emblem: Emblem | None = None
    colour: int = 0
    """These two are the person's own, unless somebody else at this table has them."""

    @property
    def helps(self) -> Helps:
        return self.person.helps

    @property
    def is_a_persons(self) -> bool:
        """Whether or not a bot is standing in."""
        return self.away or not self.bot


def player_for(person: Person) -> Player:
    return Player(person.name, person=person)


def called(person: Person) -> Words:
    """Of somebody who is known."""
    return person.name or (EMBLEM_NAMES[person.emblem] if person.emblem else "")


def name_of(seat: Seat, player: Player) -> Words:
    if not player.name:
        emblem = player.person.emblem and (player.emblem or player.person.emblem)
        return EMBLEM_NAMES[emblem] if emblem else say("Player {seat}", seat=seat)
    if player.is_a_persons:
        return player.name
    # A record may have put the word in the name already.
    return say("Robot {name}", name=player.name.removeprefix("Robô ").removeprefix("Robot "))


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


def with_changed(
    players: Mapping[Seat, Player], old: Person, new: Person | None
) -> dict[Seat, Player]:
    """A person has one seat: if `new` is sitting at another, or is None, `old` becomes a guest."""
    others = {player.person.key for player in players.values()} - {old.key}
    person = GUEST if new is None or new.key in others else new
    return {
        seat: replace(each, name=person.name, person=person) if each.person.key == old.key else each
        for seat, each in players.items()
    }


def recognised(players: Mapping[Seat, Player]) -> dict[Seat, Player]:
    """Those of a record, which has only names: each name that is not a bot's is a person."""
    return {
        seat: replace(each, person=Person(each.name))
        if each.is_a_persons and name_key(each.name)
        else each
        for seat, each in told_apart(players).items()
    }


def racers_of(players: Mapping[Seat, Player]) -> dict[Seat, Racer]:
    return {seat: each.person.racer for seat, each in players.items() if each.is_a_persons}
