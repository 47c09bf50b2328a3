"""Eleven's cards, laid out for a phone."""

from kiosk.controls.names import points_of
from kiosk.games.eleven.controls.offer import ElevenOffer, Held
from kiosk.locale import Phrase, counted, say
from kiosk.phones.model import Group, PhoneLayout, Recipient, Tile
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.words import card_name


def lay_out(view: ElevenView, offer: ElevenOffer, recipient: Recipient) -> PhoneLayout:
    seat, put, _ = recipient

    def held(each: Held) -> Tile:
        note = put(say("new")) if each.new else put(say("fits")) if each.fits else ""
        label = ", ".join(filter(None, [put(card_name(each.card)), note]))
        return Tile(label, each.card, note=note, tap=each.tap, picked=each.picked, marked=each.fits)

    melds = [
        Group(
            recipient.name(meld.owner),
            [recipient.tile(card) for card in meld.cards],
            seat=meld.owner,
        )
        for meld in view.melds
    ]
    counts = [
        Group(recipient.name(other), [], note=put(_standing(count, view.totals[other])), seat=other)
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
    hand = Group(put(offer.needs) if offer.hand else "", [held(each) for each in offer.hand])
    nudges = map(recipient.button, offer.nudges, "←→")
    return PhoneLayout(
        top=recipient.top(is_dead=not view.live),
        scores=_scores(view, recipient),
        table=melds + counts,
        hand=[*drafts, hand],
        tools=[*map(recipient.button, offer.sorts), *nudges] if view.playing else [],
    )


def _scores(view: ElevenView, recipient: Recipient) -> list[Group]:
    if view.playing or not view.sheet:
        return []

    def row(seat: Seat) -> Group:
        cost, total = view.sheet[-1].points[seat], points_of(view.totals[seat])
        note = recipient.put(say("+{cost} · {points}", cost=cost, points=total))
        return Group(recipient.name(seat), [], note=note, seat=seat)

    return [row(seat) for seat in sorted(view.totals, key=lambda seat: int(view.totals[seat]))]


def _standing(cards: int, total: str) -> Phrase:
    return say(
        "{cards} · {points}", cards=counted("{n} card", "{n} cards", cards), points=points_of(total)
    )
