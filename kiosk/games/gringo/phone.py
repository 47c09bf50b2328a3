"""Gringo's cards, laid out for a phone."""

from kiosk.controls.names import points_of
from kiosk.games.gringo.controls import GringoOffer
from kiosk.games.gringo.marks import marked
from kiosk.locale import Phrase, say
from kiosk.locale.catalog import Translator
from kiosk.phones.layouts import Reader, buttons_of, top_of
from kiosk.phones.model import NEXT, Button, Group, Layout, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.gringo.telling import SHAPE_NAMES
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.words import card_name


def lay_out(view: GringoView, offer: GringoOffer, reader: Reader) -> Layout:
    """The other hands are small. One that is aimed at comes down beside the player's own."""
    seat, put, names, events, _ = reader
    marks = marked(events) if view.playing else {}

    def group(owner: Seat, title: str) -> Group:
        places = [Place(owner, slot + 1) for slot in range(len(view.slots[owner]))]
        tiles = [_slot(view, offer, place, place in marks, put) for place in places]
        return Group(title, tiles, slots=True, note=put(_caption(view, owner)))

    hand = [group(seat, put(say("Your cards")))]
    looked_at = view.looking_at.owner if view.looking_at and view.turn == seat else None
    if (aimed_at := offer.opponent or looked_at) and aimed_at != seat:
        hand.append(group(aimed_at, names[aimed_at]))
    if view.drawn and view.turn == seat:
        drawn = Tile(put(card_name(view.drawn)), view.drawn, note=_worth(view.drawn), marked=True)
        hand.append(Group(put(say("You drew")), [drawn]))
    others = [group(each, names[each]) for each in view.slots if each != seat]
    buttons = _gringo_buttons(view, offer, reader) + buttons_of(offer.choices, put)
    return Layout(top_of(view, reader), table=others, hand=hand, buttons=buttons)


def _gringo_buttons(view: GringoView, offer: GringoOffer, reader: Reader) -> list[Button]:
    if offer.throwing:
        shapes = SHAPE_NAMES.items()
        return [Button(reader.put(n).capitalize(), ("throw", s), main=True) for s, n in shapes]
    if not view.playing and not view.over:
        return [Button(reader.put(say("Next game")), NEXT, main=True)]
    opponents = () if offer.opponent else offer.opponents
    return [Button(reader.names[each], ("player", each), main=True) for each in opponents]


def _caption(view: GringoView, owner: Seat) -> Phrase:
    points = points_of(view.totals[owner])
    if owner in view.points:
        return say("sum {sum} · {points}", sum=view.points[owner], points=points)
    return say("{points} · blocker", points=points) if owner == view.blocker else points


def _slot(
    view: GringoView, offer: GringoOffer, place: Place, is_marked: bool, put: Translator
) -> Tile:
    if place.slot not in view.filled(place.owner):
        return Tile(put(say("Slot {slot}: empty", slot=place.slot)), gap=True)
    face = next((seen.card for seen in view.seen if seen[:2] == place), None)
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
