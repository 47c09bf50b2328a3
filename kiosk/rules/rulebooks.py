"""Finds a game's rules by the name that a record gives it."""

from kiosk.locale import say
from kiosk.rules.game import Game, Header, Refused, Rulebook
from kiosk.rules.header import FORMAT, check
from kiosk.rules.words import spelled


class Rulebooks(dict[str, Rulebook]):
    """An unknown name raises `Refused`."""

    def __missing__(self, name: str) -> Rulebook:
        raise Refused(
            say(
                "There is no game {name}. The games are: {known}.",
                name=spelled(name),
                known=", ".join(self),
            )
        )

    def start(self, header: Header) -> Game:
        """A match before its first deal, or `Refused` with what is wrong in the header."""
        if header.format != FORMAT:
            raise Refused(
                say(
                    "This record has format {format}, and this program reads only format {known}.",
                    format=header.format,
                    known=FORMAT,
                )
            )
        book = self[header.game]
        check(header, book)
        return book.start(header)
