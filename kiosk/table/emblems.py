"""How the players at one table are told apart: an emblem, with its tune, and a colour."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from kiosk.rules.actions import SEATS, Seat
from kiosk.table.people import COLOURS, EMBLEMS, People
from kiosk.table.players import Player

T = TypeVar("T")
ROBOT = "robot"


def with_looks(players: Mapping[Seat, Player], people: People) -> dict[Seat, Player]:
    """No two look alike. Whoever finds their emblem or colour taken borrows a spare one.

    It depends only on who sits where, so the lobby, the match and a restart all agree.
    """
    seats = sorted(players, key=lambda s: (players[s].person.is_guest, players[s].person.key, s))
    owned = {person.emblem for person in people}
    emblems = _shared_out(
        {seat: players[seat].person.emblem for seat in seats if players[seat].is_a_persons},
        {s: sorted((EMBLEMS[s - 1], *EMBLEMS), key=owned.__contains__) for s in seats},
    )
    colours = _colours({seat: players[seat].person.colour for seat in seats})
    return {
        seat: replace(player, emblem=emblems.get(seat), colour=colours[seat])
        for seat, player in players.items()
    }


def colours_of(players: Mapping[Seat, Player]) -> dict[Seat, int]:
    """For all six seats. An empty one has a colour that no player has."""
    return _colours({s: each.colour for s, each in players.items()} | _empty(players))


def _empty(players: Mapping[Seat, Player]) -> dict[Seat, int]:
    return {seat: 0 for seat in SEATS if seat not in players}


def _colours(wishes: Mapping[Seat, int]) -> dict[Seat, int]:
    return _shared_out(wishes, {seat: (seat, *COLOURS) for seat in wishes})


def _shared_out(
    wishes: Mapping[Seat, T | None], spares: Mapping[Seat, Sequence[T]]
) -> dict[Seat, T]:
    """Wishes come first, in order; then each seat's first spare, and then any of its spares."""
    given: dict[Seat, T] = {}
    offers = [*wishes.items(), *((seat, spares[seat][0]) for seat in wishes)]
    offers += [(seat, spare) for seat in wishes for spare in spares[seat]]
    for seat, offer in offers:
        if offer and seat not in given and offer not in given.values():
            given[seat] = offer
    return given


def emblem_of(seat: Seat, player: Player) -> str:
    """A person keeps their emblem while a robot stands in for them."""
    return (player.emblem or EMBLEMS[seat - 1]) if player.is_a_persons else ROBOT


def picture_of(emblem: str, mood: str = "calm") -> str:
    """Only a robot has moods: calm, thinking, glad and sorry."""
    return f"robots/{mood}" if emblem == ROBOT else f"emblems/{emblem}"


def tune_of(emblem: str) -> str:
    return f"tune-{emblem}"
