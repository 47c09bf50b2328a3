"""Every game, by the name that a record gives it."""

from kiosk.locale import say
from kiosk.rules import eleven, gringo, real
from kiosk.rules.game import Game, Header, Refused, Rulebook
from kiosk.rules.header import FORMAT, check
from kiosk.rules.words import spelled

GAMES: dict[str, Rulebook] = {
    book.name: book for book in (gringo.RULEBOOK, eleven.RULEBOOK, *real.RULEBOOKS)
}
WITH_REAL_CARDS: dict[str, str] = {
    book.name.removesuffix("-real"): book.name for book in real.RULEBOOKS
}
"""For each game that can be played so, the name that it then has."""


def base_of(name: str) -> Rulebook:
    """The game itself, whether or not its cards are real."""
    return GAMES[next((base for base, twin in WITH_REAL_CARDS.items() if twin == name), name)]


def rulebook(name: str) -> Rulebook:
    if name not in GAMES:
        raise Refused(
            say(
                "There is no game {name}. The games are: {known}.",
                name=spelled(name),
                known=", ".join(GAMES),
            )
        )
    return GAMES[name]


def start(header: Header) -> Game:
    """A match before its first deal, or `Refused` with what is wrong in the header."""
    if header.format != FORMAT:
        raise Refused(
            say(
                "This record has format {format}, and this program reads only format {known}.",
                format=header.format,
                known=FORMAT,
            )
        )
    book = rulebook(header.game)
    check(header, book)
    return book.start(header)
