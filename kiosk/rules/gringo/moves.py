"""The legal moves, from a view alone."""

from kiosk.rules.actions import Draw, Move, Pass, Take
from kiosk.rules.gringo.actions import (
    SHAPES,
    Block,
    Discard,
    Keep,
    Look,
    Ready,
    Show,
    Swap,
    Throw,
    Trade,
)
from kiosk.rules.gringo.view import GringoView, Place

_BARE: dict[str, type[Move]] = {
    "ready": Ready,
    "block": Block,
    "draw": Draw,
    "take": Take,
    "discard": Discard,
    "keep": Keep,
    "pass": Pass,
}


def legal_moves(view: GringoView) -> list[Move]:
    """Every move that the view's seat may make now."""
    return [move for do in view.asks.get(view.seat, ()) for move in _moves(view, do)]


def _moves(view: GringoView, do: str) -> list[Move]:
    seat, own = view.seat, view.filled(view.seat)
    match do:
        case "swap":
            return [Swap(seat, slot) for slot in own]
        case "show":
            return [Show(seat, slot) for slot in own]
        case "throw":
            return [Throw(seat, shape) for shape in SHAPES]
        case "look":
            places = view.targets() if view.power == "king" else [Place(seat, s) for s in own]
            return [Look(seat, *place) for place in places]
        case "trade":
            places = [view.looking_at] if view.looking_at else view.targets()
            return [Trade(seat, slot, *place) for slot in own for place in places]
    return [_BARE[do](seat)]
