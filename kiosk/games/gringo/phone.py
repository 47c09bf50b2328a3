"""Gringo's cards, laid out for a phone."""

from kiosk.controls.names import points_of
from kiosk.games.gringo.controls import GringoOffer
from kiosk.games.gringo.marks import marked, miscalled
from kiosk.locale import Phrase, say
from kiosk.locale.catalog import Translator
from kiosk.phones.model import Group, PhoneLayout, Recipient, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.words import card_name


def lay_out(view: GringoView, offer: GringoOffer, recipient: Recipient) -> PhoneLayout:
    """The other hands are small. One that is aimed at comes down beside the player's own."""
    seat, put, match = recipient
    marks = marked(match.events) if view.playing else {}
    faces = {Place(owner, slot): card for owner, slot, card in view.seen} | miscalled(match)

    def group(owner: Seat, title: str) -> Group:
        places = [Place(owner, slot + 1) for slot in range(len(view.slots[owner]))]
        tiles = [
            _slot(view, offer, place, faces.get(place), place in marks, put) for place in places
        ]
        return Group(title, tiles, slots=True, note=put(_caption(view, owner)))

    hand = [group(seat, put(say("Your cards")))]
    looked_at = view.looking_at.owner if view.looking_at and view.turn == seat else None
    if (aimed_at := offer.opponent or looked_at) and aimed_at != seat:
        hand.append(group(aimed_at, recipient.name(aimed_at)))
    if view.drawn and view.turn == seat:
        drawn = Tile(put(card_name(view.drawn)), view.drawn, note=_worth(view.drawn), marked=True)
        hand.append(Group(put(say("You took") if view.taken else say("You drew")), [drawn]))
    others = [group(each, recipient.name(each)) for each in view.slots if each != seat]
    return PhoneLayout(recipient.top(), table=others, hand=hand)


def _caption(view: GringoView, owner: Seat) -> Phrase:
    points = points_of(view.totals[owner])
    if owner in view.points:
        return say("sum {sum} · {points}", sum=view.points[owner], points=points)
    return say("{points} · blocker", points=points) if owner == view.blocker else points


def _slot(
    view: GringoView,
    offer: GringoOffer,
    place: Place,
    face: Card | None,
    is_marked: bool,
    put: Translator,
) -> Tile:
    if place.slot not in view.filled(place.owner):
        return Tile(put(say("Slot {slot}: empty", slot=place.slot)), gap=True)
    what = card_name(face) if face else say("face down")
    return Tile(
        put(say("Card {slot}: {what}", slot=place.slot, what=what)),
        face,
        note=_worth(face) if face else str(place.slot),
        tap=("slot", *place) if place in offer.tappable else None,
        picked=place in offer.picked,
        marked=is_marked,
    )


def _worth(card: Card) -> str:
    return f"−{-POINTS[card]}" if POINTS[card] < 0 else ""
