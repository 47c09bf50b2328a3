"""Gringo's cards, laid out for a phone."""

from msgspec.structs import replace

from kiosk.games.gringo.controls import GringoOffer
from kiosk.games.gringo.marks import badge, marked, miscalled
from kiosk.games.gringo.moments import CLASH_S, count_of
from kiosk.locale import Words, say
from kiosk.phones.model import Group, PhoneLayout, SmallMoment, Tile
from kiosk.phones.recipient import Recipient, ms_into, offered
from kiosk.rules.actions import Seat
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.words import card_name, signed


def lay_out(view: GringoView, offer: GringoOffer, recipient: Recipient) -> PhoneLayout:
    """The other hands are small. One that is aimed at comes down beside the player's own."""
    seat, put = recipient.seat, recipient.put
    slots = _Slots(view, offer, recipient)
    own = slots.of(seat)
    hand = [replace(own, title=put(say("Your cards")), note="" if view.playing else own.note)]
    looked_at = view.looking_at.owner if view.looking_at and view.turn == seat else None
    if (aimed_at := offer.opponent or looked_at) and aimed_at != seat:
        hand.append(replace(slots.of(aimed_at), note=""))
    if view.drawn and view.turn == seat:
        drawn = replace(recipient.tile(view.drawn), badge=badge(view.drawn), marked=True)
        hand.append(Group(put(say("You took") if view.taken else say("You drew")), [drawn]))
    return PhoneLayout(
        stock=recipient.stock(offer),
        top=recipient.top(offered(offer, ("take",), ("discard",))),
        table=[slots.of(each) for each in view.slots if each != seat],
        hand=hand,
        moment=_moment(recipient),
    )


def race_button(view: GringoView, seat: Seat) -> Words:
    """Whoever holds a drawn card is about to discard, and may call on that too."""
    return "" if view.asks.get(seat) and view.phase != "hold" else "GRINGO!"


class _Slots:
    def __init__(self, view: GringoView, offer: GringoOffer, recipient: Recipient) -> None:
        match = recipient.match
        self._view, self._recipient = view, recipient
        # Cards that could be tapped would tell who has won a duel that is still showing.
        self._offer = GringoOffer() if match.keeps_a_secret else offer
        self._marks = {*marked(match.events), *offer.pointed} if view.playing else set()
        self._faces = {Place(owner, n): card for owner, n, card in view.seen} | miscalled(match)
        self._is_told = bool(view.points) and not match.keeps_a_secret

    def of(self, owner: Seat) -> Group:
        view, recipient = self._view, self._recipient
        tiles = [self._tile(Place(owner, slot + 1)) for slot in range(len(view.slots[owner]))]
        picture = "prizes/padlock" if owner == view.blocker else ""
        if self._is_told and owner in view.winners:
            picture = "prizes/crown"
        note = recipient.put(self._caption(owner))
        return Group(recipient.name(owner), tiles, "slots", note, owner, picture)

    def _caption(self, owner: Seat) -> Words:
        view, points = self._view, self._recipient.points(owner)
        if self._is_told:
            return say("sum {sum} · {points}", sum=signed(view.points[owner]), points=points)
        return say("{points} · blocker", points=points) if owner == view.blocker else points

    def _tile(self, place: Place) -> Tile:
        view, put, face = self._view, self._recipient.put, self._faces.get(place)
        filled = view.filled(place.owner)
        if place.slot not in filled:
            return Tile(put(say("Slot {slot}: empty", slot=place.slot)), gap=True)
        tile = Tile(put(card_name(face) if face else say("face down")), face)
        if face and not view.playing:
            index = filled.index(place.slot)
            tile = self._recipient.in_the_count(face, count_of(view), place.owner, index)
        return replace(
            tile,
            label=put(say("Card {slot}: {what}", slot=place.slot, what=tile.label)),
            number=str(place.slot),
            badge=badge(tile.face) if tile.face else "",
            tap=("slot", *place) if place in self._offer.tappable else None,
            picked=place in self._offer.picked,
            marked=place in self._marks,
        )


def _moment(recipient: Recipient) -> SmallMoment | None:
    if not (small := recipient.moment()):
        return None
    moment = recipient.match.moments[0]
    match moment.event:
        case ev.Shed(card=card) | ev.Miscalled(card=card):
            return replace(small, card=recipient.tile(card))
        case ev.ThrowsShown(shapes):
            hands = {seat: f"hands/{shape}" for seat, shape in shapes.items()}
            return replace(small, hands=hands, clash_ms=ms_into(moment, CLASH_S))
    return small
