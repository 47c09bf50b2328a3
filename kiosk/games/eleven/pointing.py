"""In a lesson, only what leads to a seat's next move is bright."""

from msgspec.structs import replace

from kiosk.controls.offer import PILE, STOCK, Choice
from kiosk.games.eleven.controls.offer import (
    CLEAR,
    DISCARD,
    LAY,
    PROPOSE,
    ElevenOffer,
    MeldChoice,
)
from kiosk.rules.actions import Draw, Move, Pass, Take
from kiosk.rules.cards import Card
from kiosk.rules.eleven.actions import Add, Discard, Lay


def _cards_meant(move: Move | None) -> set[Card]:
    match move:
        case Lay(melds=melds):
            return {card for meld in melds for card in meld}
        case Add(card=card) | Discard(card=card):
            return {card}
    return set()


def narrowed(offer: ElevenOffer, move: Move | None) -> ElevenOffer:
    """The coach does the talking, so the prompt goes unless it warns."""
    is_on_track = {held.card for held in offer.hand if held.picked} <= _cards_meant(move)
    choices = tuple(
        replace(choice, main=is_right)
        for choice in offer.choices
        if (is_right := _leads_to(choice, move, is_on_track)) or not isinstance(choice, MeldChoice)
    )
    meant = _cards_meant(move)
    hand = tuple(replace(held, dim=bool(meant) and held.card not in meant) for held in offer.hand)
    return replace(offer, prompt=offer.prompt if offer.warns else "", choices=choices, hand=hand)


def _leads_to(choice: Choice, move: Move | None, is_on_track: bool) -> bool:
    match move:
        case Draw() | Pass():
            return choice.tap == STOCK
        case Take():
            return choice.tap == PILE
        case _ if not is_on_track:
            return choice.tap == CLEAR
        case Lay():
            return choice.tap in (PROPOSE, LAY) or choice.tap[0] == "make"
        case Discard():
            return choice.tap == DISCARD
    return isinstance(move, Add) and isinstance(choice, MeldChoice)
