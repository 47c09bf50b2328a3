"""How a past match, its deals and its players are named, on the screen and in a terminal."""

from kiosk.controls.names import name_of
from kiosk.locale import Phrase, Words, counted, say
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Seat
from kiosk.rules.games import GAMES
from kiosk.table.archive import PastMatch
from kiosk.table.journal import Entry
from kiosk.table.snapshot import Player


def title_of(match: PastMatch) -> Words:
    return GAMES[match.game].title if match.game in GAMES else match.game


def deal_name(header: Entry, number: int) -> Phrase:
    if not header["game"].startswith("eleven"):
        return say("Game {number}", number=number)
    levels = header.get("rules", {}).get("levels")
    return say("Level {number}", number=levels[number - 1] if levels else number)


def length_of(match: PastMatch) -> Phrase:
    if match.game.startswith("eleven"):
        return counted("{n} level", "{n} levels", match.deals)
    return counted("{n} game", "{n} games", match.deals)


def names_of(match: PastMatch, translate: Translator) -> dict[Seat, str]:
    """The archive keeps no bot's level, and a name needs none."""
    return {
        seat: translate(name_of(seat, Player(name, "normal" if seat in match.bots else None)))
        for seat, name in match.seats.items()
    }
