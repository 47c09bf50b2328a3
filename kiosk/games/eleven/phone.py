"""Eleven's cards, laid out for a phone."""

from kiosk.controls.names import points_of
from kiosk.games.eleven.controls.offer import ElevenOffer, Held
from kiosk.games.eleven.controls.turn import naming
from kiosk.locale import Phrase, counted, say
from kiosk.locale.catalog import Translator
from kiosk.phones.layouts import Reader, buttons_of, tile, top_of
from kiosk.phones.model import NEXT, Button, Group, Layout, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.words import card_name


def lay_out(view: ElevenView, offer: ElevenOffer, reader: Reader) -> Layout:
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
        top=top_of(view, reader, is_dead=not view.live),
        scores=_scores(view, reader),
        table=melds + counts,
        hand=[*drafts, hand],
        tools=sorts + _nudges(offer.hand, put),
        buttons=onward + buttons_of(choices, put),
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
