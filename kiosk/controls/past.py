"""How a past match, its deals and its players are named, on the screen and in a terminal."""

from kiosk.locale import Phrase, Words
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Seat
from kiosk.rules.game import count_games
from kiosk.rules.games import GAMES, base_of
from kiosk.table.archive import PastMatch
from kiosk.table.journal import Entry
from kiosk.table.players import Player, name_of


def title_of(match: PastMatch) -> Words:
    return GAMES[match.game].title if match.game in GAMES else match.game


def deal_name(header: Entry, number: int) -> Phrase:
    return base_of(header["game"]).name_deal(number, header.get("rules", {}))


def length_of(match: PastMatch) -> Phrase:
    """A later version may have stored a game that this one does not know."""
    count = base_of(match.game).count_deals if match.game in GAMES else count_games
    return count(match.deals)


def names_of(match: PastMatch, translate: Translator) -> dict[Seat, str]:
    """The archive keeps no bot's level, and a name needs none."""
    return {
        seat: translate(name_of(seat, Player(name, "normal" if seat in match.bots else None)))
        for seat, name in match.seats.items()
    }
