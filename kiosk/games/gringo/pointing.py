"""In a lesson, only what the coach asks for is on offer."""

from msgspec.structs import replace

from kiosk.controls.offer import STOCK
from kiosk.games.gringo.controls import CONFIRM, GringoOffer
from kiosk.rules.actions import Draw, Move
from kiosk.rules.gringo.actions import Look, Show, Swap, Trade
from kiosk.rules.gringo.view import Place

_TAPS = {Draw: STOCK, Swap: CONFIRM, Trade: CONFIRM}


def narrowed(offer: GringoOffer, move: Move | None) -> GringoOffer:
    if move is None:
        return GringoOffer()
    tap = _TAPS.get(type(move), (type(move).__name__.lower(),))
    wanted = tap[:1], *(("player", place.owner) for place in _places(move))
    choices = tuple(
        replace(each, main=True)
        for each in offer.choices
        if each.tap in wanted or each.tap[:1] in wanted
    )
    lit = offer.tappable & _places(move)
    return replace(offer, prompt="", choices=choices, tappable=lit, pointed=lit)


def _places(move: Move | None) -> frozenset[Place]:
    match move:
        case Swap(seat, slot) | Show(seat, slot):
            return frozenset([Place(seat, slot)])
        case Look(_, owner, slot):
            return frozenset([Place(owner, slot)])
        case Trade(seat, slot, owner, owner_slot):
            return frozenset([Place(seat, slot), Place(owner, owner_slot)])
    return frozenset()
