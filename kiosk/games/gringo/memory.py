"""The memory help: another look at a card of one's own that one has seen, while it stays."""

from collections.abc import Iterable

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as did
from kiosk.rules.gringo.view import GringoView, Place, Seen
from kiosk.rules.stock import Got, Took


def reminded(view: GringoView, told: Iterable[Event]) -> GringoView:
    """`told` is what this seat, and only this seat, has been told in this deal."""
    known = _known(view.seat, told) if view.playing else {}
    own = (Seen(*place, card) for place, card in known.items() if place.owner == view.seat)
    return replace(view, seen=tuple(dict.fromkeys((*view.seen, *sorted(own)))))


def _known(me: Seat, told: Iterable[Event]) -> dict[Place, Card]:
    """Another's card is known only while a King shows it, in case it is taken."""
    known: dict[Place, Card] = {}
    held = ""
    for event in told:
        match event:
            case did.Saw(owner=owner, slot=slot, card=card):
                known[Place(owner, slot)] = card
            case did.Miscalled(seat=seat, slot=slot, card=card) if seat == me:
                known[Place(me, slot)] = card
            case Got(card=card) | Took(card=card):
                held = card
            case did.Swapped(seat=seat, slot=slot) | did.Kept(seat=seat, slot=slot) if seat == me:
                known[Place(me, slot)] = held
            case did.Shed(seat=seat, slot=slot) | did.PutBack(owner=seat, slot=slot):
                if isinstance(event, did.Shed) or seat != me:
                    known.pop(Place(seat, slot), None)
            case did.Traded(seat=seat, slot=slot, owner=owner, owner_slot=owner_slot):
                known.pop(Place(seat, slot), None)
                if (taken := known.pop(Place(owner, owner_slot), None)) and seat == me:
                    known[Place(me, slot)] = taken
    return known
