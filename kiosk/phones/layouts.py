"""Each game's cards, laid out for a phone from its seat's view and offer."""

from collections.abc import Mapping
from functools import singledispatch
from typing import Any

from kiosk.controls.eleven.offer import ElevenOffer, Held
from kiosk.controls.gringo import GringoOffer
from kiosk.controls.names import points_of
from kiosk.locale import Phrase, counted, say
from kiosk.locale.catalog import Translator
from kiosk.phones.model import Button, Group, Layout, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import View
from kiosk.rules.gringo.telling import SHAPE_NAMES
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.words import card_name


def tile(card: Card, put: Translator) -> Tile:
    return Tile(put(card_name(card)), card)


@singledispatch
def lay_out(
    view: View, offer: Any, seat: Seat, names: Mapping[Seat, str], put: Translator
) -> Layout:
    return Layout()


@lay_out.register
def _gringo(
    view: GringoView, offer: GringoOffer, seat: Seat, names: Mapping[Seat, str], put: Translator
) -> Layout:
    def group(owner: Seat, title: str) -> Group:
        if owner in view.points:
            title = put(say("{title}: sum {sum}", title=title, sum=view.points[owner]))
        places = (Place(owner, slot + 1) for slot in range(len(view.slots[owner])))
        return Group(title, [_slot(view, offer, place, put) for place in places], slots=True)

    hand = [group(seat, put(say("Your cards")))]
    if view.drawn and view.turn == seat:
        drawn = Tile(put(card_name(view.drawn)), view.drawn, note=_worth(view.drawn), marked=True)
        hand.append(Group(put(say("You drew")), [drawn]))
    shapes = SHAPE_NAMES.items() if offer.throwing else ()
    throws = [Button(put(name).capitalize(), ("throw", shape), main=True) for shape, name in shapes]
    others = [group(owner, names[owner]) for owner in view.slots if owner != seat]
    return Layout(others, hand, buttons=throws)


def _slot(view: GringoView, offer: GringoOffer, place: Place, put: Translator) -> Tile:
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
        marked=place == view.looking_at,
    )


def _worth(card: Card) -> str:
    return f"−{-POINTS[card]}" if POINTS[card] < 0 else ""


@lay_out.register
def _eleven(
    view: ElevenView, offer: ElevenOffer, seat: Seat, names: Mapping[Seat, str], put: Translator
) -> Layout:
    def held(each: Held) -> Tile:
        note = put(say("new")) if each.new else put(say("fits")) if each.fits else ""
        label = ", ".join(filter(None, [put(card_name(each.card)), note]))
        return Tile(label, each.card, note=note, tap=each.tap, picked=each.picked, marked=each.fits)

    melds = [
        Group(f"{meld.owner} · {names[meld.owner]}", [tile(card, put) for card in meld.cards])
        for meld in view.melds
    ]
    counts = [
        Group(f"{names[other]}: {put(_standing(count, view.totals[other]))}", [])
        for other, count in view.counts.items()
        if other != seat
    ]
    drafts = [
        Group(
            put(say("Put aside")),
            [Tile(put(card_name(each.card)), each.card, tap=draft.tap) for each in draft.cards],
        )
        for draft in offer.drafts
    ]
    hand = Group(put(offer.needs), [held(each) for each in offer.hand])
    sorts = [Button(put(sort.label), sort.tap) for sort in offer.sorts if view.playing]
    return Layout(melds + counts, [*drafts, hand], sorts + _nudges(offer.hand, put))


def _standing(cards: int, total: str) -> Phrase:
    return say(
        "{cards} · {points}", cards=counted("{n} card", "{n} cards", cards), points=points_of(total)
    )


def _nudges(hand: tuple[Held, ...], put: Translator) -> list[Button]:
    """Sorting by hand, with no dragging: one thumb and a screen reader can both do it."""
    picked = [index for index, each in enumerate(hand) if each.picked]
    if len(picked) != 1:
        return []
    one = hand[picked[0]]
    return [
        Button(put(label), ("move", one.card, one.copy, hand[to].card, hand[to].copy))
        for label, to in ((say("← Move"), picked[0] - 1), (say("Move →"), picked[0] + 1))
        if 0 <= to < len(hand)
    ]
