"""How a past match, its deals and its players are named, on the screen and in a terminal."""

from kiosk.locale import Phrase, Words, say
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Seat
from kiosk.rules.game import count_games
from kiosk.rules.rulebooks import Rulebooks
from kiosk.table.archive import PastMatch
from kiosk.table.emblems import with_looks
from kiosk.table.journal import Entry
from kiosk.table.people import People, find, nameless
from kiosk.table.players import Player, name_of, told_apart


def title_of(match: PastMatch, books: Rulebooks) -> Words:
    if match.damaged:
        return say("Damaged match")
    return books[match.game].title if match.game in books else match.game


def deal_name(header: Entry, number: int, books: Rulebooks) -> Phrase:
    return books[header["game"]].name_deal(number, header.get("rules", {}))


def length_of(match: PastMatch, books: Rulebooks) -> Phrase:
    """A later version may have stored a game that this one does not know."""
    if match.damaged:
        return say("it cannot be shown")
    return (books[match.game].count_deals if match.game in books else count_games)(match.deals)


def players_of(match: PastMatch, people: People = ()) -> dict[Seat, Player]:
    """As those who are known look today. The archive keeps no bot's level, and none is needed."""
    players = {}
    for seat, name in match.seats.items():
        key = match.people.get(seat, "")
        person = find(people, key) or nameless(key)
        players[seat] = Player(name, "normal" if seat in match.bots else None, person=person)
    return with_looks(told_apart(players), people)


def names_of(match: PastMatch, translate: Translator) -> dict[Seat, str]:
    players = players_of(match)
    return {seat: translate(name_of(seat, players[seat])) for seat in players}
