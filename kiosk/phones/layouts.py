"""Each game's cards, laid out for a phone from its seat's view and offer."""

from collections.abc import Iterable, Mapping
from functools import singledispatch
from typing import Any, NamedTuple

from kiosk.controls.eleven.offer import ElevenOffer, Held
from kiosk.controls.eleven.turn import naming
from kiosk.controls.gringo import GringoOffer
from kiosk.controls.marks import marked
from kiosk.controls.names import points_of
from kiosk.controls.offer import PILE, Choice
from kiosk.locale import Phrase, counted, say
from kiosk.locale.catalog import Translator
from kiosk.phones.model import NEXT, Button, Group, Layout, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event, View
from kiosk.rules.gringo.telling import SHAPE_NAMES
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.words import card_name


def tile(card: Card, put: Translator) -> Tile:
    return Tile(put(card_name(card)), card)


class Reader(NamedTuple):
    """Whom a layout is for, and what everybody knows."""

    seat: Seat
    put: Translator
    names: Mapping[Seat, str]
    events: tuple[Event, ...]
    card_is_coming: bool


@singledispatch
def lay_out(view: View, offer: Any, reader: Reader) -> Layout:
    return Layout()


def _top(view: View, reader: Reader, *, is_dead: bool = False) -> Tile | None:
    if reader.card_is_coming:
        return Tile(reader.put(say("face down")))
    if view.top and is_dead:
        label = say("{card}, out of play", card=card_name(view.top))
        return Tile(reader.put(label), view.top, dead=True)
    return tile(view.top, reader.put) if view.top else None


def _buttons(choices: Iterable[Choice], put: Translator) -> list[Button]:
    return [
        Button(put(each.label), each.tap, each.main, pale=each.tap == PILE, twice=each.hold)
        for each in choices
    ]


@lay_out.register
def _gringo(view: GringoView, offer: GringoOffer, reader: Reader) -> Layout:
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
    buttons = _gringo_buttons(view, offer, reader) + _buttons(offer.choices, put)
    return Layout(_top(view, reader), table=others, hand=hand, buttons=buttons)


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


@lay_out.register
def _eleven(view: ElevenView, offer: ElevenOffer, reader: Reader) -> Layout:
    seat, put, names, *_ = reader

    def held(each: Held) -> Tile:
        note = put(say("new")) if each.new else put(say("fits")) if each.fits else ""
        label = ", ".join(filter(None, [put(card_name(each.card)), note]))
        return Tile(label, each.card, note=note, tap=each.tap, picked=each.picked, marked=each.fits)

    melds = [
        Group(names[meld.owner], [tile(card, put) for card in meld.cards], seat=meld.owner)
        for meld in view.melds
    ]
    counts = [
        Group(names[other], [], note=put(_standing(count, view.totals[other])), seat=other)
        for other, count in view.counts.items()
        if other != seat and view.playing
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
    is_between = not view.playing and not view.over
    onward = [Button(put(say("Next level")), NEXT, main=True)] if is_between else []
    choices = naming(offer.choices, None if reader.card_is_coming else view.top)
    return Layout(
        top=_top(view, reader, is_dead=not view.live),
        scores=_scores(view, reader),
        table=melds + counts,
        hand=[*drafts, hand],
        tools=sorts + _nudges(offer.hand, put),
        buttons=onward + _buttons(choices, put),
    )


def _scores(view: ElevenView, reader: Reader) -> list[Group]:
    if view.playing or not view.sheet:
        return []

    def row(seat: Seat) -> Group:
        cost, total = view.sheet[-1].points[seat], points_of(view.totals[seat])
        note = reader.put(say("+{cost} · {points}", cost=cost, points=total))
        return Group(reader.names[seat], [], note=note, seat=seat)

    return [row(seat) for seat in sorted(view.totals, key=lambda seat: int(view.totals[seat]))]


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
    ways = ("←", say("Move left"), picked[0] - 1), ("→", say("Move right"), picked[0] + 1)
    return [
        Button(sign, ("move", one.card, one.copy, hand[to].card, hand[to].copy), name=put(name))
        for sign, name, to in ways
        if 0 <= to < len(hand)
    ]
