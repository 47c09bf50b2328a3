"""Where each of Gringo's cards lies, and what is printed on it."""

from msgspec.structs import replace

from kiosk.games.gringo.marks import badge
from kiosk.games.gringo.screen.layout import Layout
from kiosk.rules.actions import Seat
from kiosk.rules.cards import rank
from kiosk.rules.gringo.view import GringoView
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.centre import Piles
from kiosk.screen.scene import CardItem, Style
from kiosk.table.helps import Helps

_NO_HELPS = Helps()
_POWERS = {"J": ("exchange",), "Q": ("eye",), "K": ("eye", "exchange")}


class Spots:
    def __init__(
        self, board: Board, view: GringoView, piles: Piles, layout: type[Layout] = Layout
    ) -> None:
        self.stock, self.pile = piles.stock, piles.pile
        self.layouts = {s: layout(each, len(view.slots[s])) for s, each in board.panels.items()}

    def slot(self, owner: Seat, number: int) -> Spot:
        return self.layouts[owner].slots[number - 1]


def printed(card: CardItem, helps: Helps = _NO_HELPS) -> CardItem:
    """A picture card says what it is worth, and a large one what it can do.

    In large print the rank and the suit fill the card.
    """
    style: Style = "tile" if helps.large_print and card.face else card.style
    card = replace(card, style=style)
    if card.face is None or rank(card.face) not in _POWERS:
        return card
    symbols = _POWERS[rank(card.face)] if card.width > 150 else ()
    return replace(card, badge=badge(card.face), symbols=symbols)
