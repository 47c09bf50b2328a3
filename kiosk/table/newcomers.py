"""Which emblems and names are left for somebody who is saying who they are."""

from collections.abc import Mapping

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.table.people import EMBLEMS, Emblem, People, Person, find
from kiosk.table.players import Player


def taken_emblems(people: People, players: Mapping[Seat, Player], seat: Seat) -> set[Emblem | None]:
    """Other people's, while any is left; after that only those worn at the other seats."""
    worn = {each.emblem for other, each in players.items() if other != seat}
    owned = worn | {person.emblem for person in people}
    return owned if set(EMBLEMS) - owned else worn


def objection(
    people: People, players: Mapping[Seat, Player], person: Person, known: Person | None
) -> Words:
    """Why they cannot be `person`, if so. `known` is who they have been, unless they are new.

    A newcomer who writes the name of somebody who is away is that person.
    """
    other = find(people, person.key)
    if other is None or (known and known.key == other.key):
        return ""
    if not person.name:
        return say("Somebody looks just like that: add a name")
    if seats := [seat for seat, player in players.items() if player.person.key == other.key]:
        return say("Seat {seat} already has this name", seat=seats[0])
    return say("Somebody already has this name") if known else ""
