"""Who would play, and the header with which their match begins."""

from typing import Any

import msgspec

from kiosk.locale import Words, counted, listed, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.game import Header, Refused
from kiosk.rules.header import FORMAT, check_count
from kiosk.rules.stock import clockwise
from kiosk.table.games import Description
from kiosk.table.inputs import AskAge, Start
from kiosk.table.journal import Entry
from kiosk.table.notes import RaceRules, head_start_keys
from kiosk.table.players import Player, name_of, racers_of
from kiosk.table.preferences import Preferences
from kiosk.table.racers import HeadStart, head_starts
from kiosk.table.script import Learners, Script

BOT_NAMES = {1: "Bip", 2: "Tico", 3: "Lili", 4: "Zé", 5: "Pipa", 6: "Juca"}
"""Short, so that each fits its seat with "Robot" before it."""


def bot_for(seat: Seat, level: str) -> Player:
    return Player(BOT_NAMES[seat], level)


def farthest_free(taken: set[Seat]) -> Seat:
    def room(seat: Seat) -> list[int]:
        return sorted(min((seat - other) % 6, (other - seat) % 6) for other in taken)

    return max((seat for seat in SEATS if seat not in taken), key=room)


def line_up(
    seated: dict[Seat, Player], chosen: Preferences, game: Description
) -> dict[Seat, Player]:
    """Who would play: those seated, and bots up to the game's least. Some games have no bots."""
    if not game.levels:
        return {seat: player for seat, player in sorted(seated.items()) if not player.bot}
    return _made_up(seated, game, chosen.level)


def _made_up(seated: dict[Seat, Player], game: Description, level: str) -> dict[Seat, Player]:
    players = dict(seated)
    while len(players) < game.rules.players.start:
        seat = farthest_free(set(players))
        players[seat] = bot_for(seat, level)
    return dict(sorted(players.items()))


def youngest(players: dict[Seat, Player]) -> list[Seat]:
    """Those who may be the youngest, from what they have said before. Empty if it must be asked."""
    youths = {seat: each.person.youth for seat, each in players.items() if not each.bot}
    if len(youths) > 1 and not all(youths.values()):
        return []
    return [seat for seat, youth in youths.items() if youth == max(youths.values())]


def way_to_play(
    seated: dict[Seat, Player], chosen: Preferences, game: Description, seat: Seat
) -> tuple[Words, Start | AskAge | None]:
    """The label of a seat's Play button, and what it does if there are enough players.

    Where the youngest could be any of several, it is the one who taps.
    """
    players = line_up(seated, chosen, game)
    if (missing := game.rules.players.start - len(players)) > 0:
        return counted("{n} more player is needed", "{n} more players are needed", missing), None
    seats = youngest(players)
    first = seats if len(seats) == 1 else [each for each in seats if each == seat]
    start = Start(first[0]) if first else AskAge(True)
    if added := len(players.keys() - seated.keys()):
        return counted("Play with {n} robot", "Play with {n} robots", added), start
    return say("Play"), start


def way_to_go_on(game: Description, players: dict[Seat, Player]) -> Words:
    """The label of the button that resumes a match."""
    people = {seat: each for seat, each in players.items() if each.is_a_persons} or players
    names = listed(name_of(seat, player) for seat, player in people.items())
    return say("Go on with {game}: {names}", game=game.rules.title, names=names)


def house_rules(chosen: Preferences) -> dict[str, Any]:
    """Those of the chosen game that differ from the default."""
    return chosen.house_rules.get(chosen.game, {})


def header_entry(players: dict[Seat, Player], youngest: Seat, chosen: Preferences) -> Entry:
    race = {"seconds": chosen.seconds, "tie_ms": chosen.tie_ms}
    race |= head_start_keys(head_starts(racers_of(players)))
    return _header(chosen.game, players, youngest, house_rules(chosen)) | {"race": race}


def header_like(
    last: Header,
    players: dict[Seat, Player],
    first: Seat,
    race_rules: RaceRules,
    starts: dict[Seat, HeadStart],
) -> Entry:
    """For the same game, by the same rules."""
    race = msgspec.to_builtins(race_rules) | head_start_keys(starts)
    return _header(last.game, players, first, last.rules) | {"race": race}


def lesson_for(
    game: Description, seated: dict[Seat, Player], asker: Seat, on_phone: frozenset[Seat]
) -> tuple[Script, Entry]:
    """Its script and its header. All the people play, and only the robots that the game needs."""
    assert game.lesson
    people = {seat: player for seat, player in seated.items() if not player.bot}
    players = _made_up(people or {asker: Player("")}, game, "normal")
    order = tuple(clockwise(people or [asker], asker))
    tapping = frozenset(seat for seat, player in people.items() if player.helps.no_holds)
    script = game.lesson(Learners(order, tuple(clockwise(players, order[0])), on_phone, tapping))
    return script, _header(game.name, players, script.first, script.rules)


def bots_only(game: Description, count: int) -> Entry:
    """The header of a demo. Raises `Refused` if bots cannot play that, or not so many."""
    if not game.levels:
        raise Refused(say("Robots cannot play with real cards."))
    seats = {1}
    while len(seats) < min(count, len(SEATS)):
        seats.add(farthest_free(seats))
    check_count(count, game.rules)
    return _header(game.name, {seat: bot_for(seat, "normal") for seat in sorted(seats)}, 1, {})


def _header(game: str, players: dict[Seat, Player], first: Seat, rules: dict[str, Any]) -> Entry:
    return {
        "format": FORMAT,
        "game": game,
        "seats": {str(seat): player.name for seat, player in players.items()},
        "first": first,
        "rules": rules,
        "bots": {str(seat): player.bot for seat, player in players.items() if player.bot},
    }
