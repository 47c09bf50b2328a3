"""Eleven's cards, laid out for a phone."""

from msgspec.structs import replace

from kiosk.controls.offer import PILE, Tap
from kiosk.games.eleven.controls.offer import DISCARD, ElevenOffer, Held, MeldChoice
from kiosk.games.eleven.controls.turn import is_playing_cards
from kiosk.games.eleven.moments import count_of, crowned
from kiosk.locale import Phrase, Words, counted, say
from kiosk.phones.model import Group, MeldPlace, PhoneLayout, SmallMoment, Tile
from kiosk.phones.recipient import Recipient, offered
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.actions import ENDS
from kiosk.rules.eleven.events import Claimed
from kiosk.rules.eleven.melds import Meld
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.words import card_name

_SIGNS = "123", "♠\ufe0e♥\ufe0e", "←", "→"
_LEFT_TO_RIGHT = {"low": 0, None: 1, "high": 2}


def lay_out(view: ElevenView, offer: ElevenOffer, recipient: Recipient) -> PhoneLayout:
    if not view.playing:
        return PhoneLayout(recipient.put(offer.needs), scores=_scores(view, recipient))
    seat, put = recipient.seat, recipient.put
    top = recipient.top(offered(offer, PILE, DISCARD), is_dead=not view.live)
    if is_playing_cards(view, seat):
        top = replace(top or Tile(put(say("Discard")), gap=True), drop=("drop", *PILE))
    others = [_player(view, each, recipient) for each in view.counts if each != seat]
    melds = [_meld(view, offer, number, recipient) for number in range(1, len(view.melds) + 1)]
    drafts = [
        Group(put(say("Put aside")), [recipient.tile(h.card) for h in d.cards], "meld", tap=d.tap)
        for d in offer.drafts
    ]
    sorters = zip((*offer.sorts, *offer.nudges), _SIGNS, strict=False)
    return PhoneLayout(
        heading=put(offer.needs),
        stock=recipient.stock(offer),
        top=top,
        table=melds + others,
        hand=[*drafts, Group("", [_held(each, recipient) for each in offer.hand])],
        moment=_moment(recipient),
        four_colours=True,
        sorters=[replace(recipient.button(choice), sign=sign) for choice, sign in sorters],
    )


def race_button(view: ElevenView, seat: Seat) -> Words:
    return "" if seat == view.turn or seat in view.down else say("I want it!")


def _held(held: Held, recipient: Recipient) -> Tile:
    new, fits = recipient.put(say("new")) * held.new, recipient.put(say("fits")) * held.fits
    return Tile(
        ", ".join(filter(None, [recipient.put(card_name(held.card)), new, fits])),
        held.card,
        badge=new or fits,
        tap=held.tap,
        picked=held.picked,
        marked=held.fits,
        dead=held.dim,
        grip=(held.card, held.copy),
        drop=("move", held.card, held.copy),
    )


def _player(view: ElevenView, seat: Seat, recipient: Recipient) -> Group:
    cards = counted("{n} card", "{n} cards", view.counts[seat])
    return Group(recipient.name(seat), [], note=recipient.put(cards), seat=seat)


def _meld(view: ElevenView, offer: ElevenOffer, number: int, recipient: Recipient) -> Group:
    """One that the picked card does not fit can be tapped too, to be told why."""
    meld = view.melds[number - 1]
    tiles = [recipient.tile(card) for card in meld.cards]
    group = Group(recipient.name(meld.owner), tiles, "meld", seat=meld.owner)
    if not (is_playing_cards(view, recipient.seat) and recipient.seat in view.down):
        return group
    fits = [each for each in offer.choices if isinstance(each, MeldChoice) and each.meld == number]
    places = [
        MeldPlace(
            recipient.put(_place_name(meld, each, group.title)),
            each.tap,
            "symbols/exchange" if each.redeems else "symbols/plus",
            each.end,
        )
        for each in sorted(fits, key=lambda each: _LEFT_TO_RIGHT[each.end])
    ]
    whole: Tap = "drop", "meld", number
    drops = [(*whole, end) for end in ENDS] if meld.kind == "run" else [whole]
    return replace(group, places=places, tap=whole[1:], drops=drops)


def _place_name(meld: Meld, place: MeldChoice, name: str) -> Phrase:
    if place.redeems:
        return say("Swap for {name}'s joker", name=name)
    if place.end is None:
        return say("Add to {name}'s trio, with {card}", name=name, card=card_name(min(meld.cards)))
    if place.end == "low":
        card = card_name(meld.stands_for(0))
        return say("Add to {name}'s run, below {card}", name=name, card=card)
    card = card_name(meld.stands_for(len(meld.cards) - 1))
    return say("Add to {name}'s run, above {card}", name=name, card=card)


def _scores(view: ElevenView, recipient: Recipient) -> list[Group]:
    """In the order of the count while it lasts, and then the best first."""
    if not view.shown:
        return []
    count = count_of(view)

    def row(seat: Seat) -> Group:
        cards = enumerate(view.shown[seat])
        tiles = [recipient.in_the_count(card, count, seat, index) for index, card in cards]
        group = Group(recipient.name(seat), tiles, seat=seat)
        if recipient.match.keeps_a_secret:
            return group
        cost, crown = view.sheet[-1].points[seat], "prizes/crown" * (seat in crowned(view))
        note = say("+{cost} · {points}", cost=cost, points=recipient.points(seat))
        return replace(group, note=recipient.put(note), picture=crown)

    ranked = sorted(view.totals, key=lambda seat: int(view.totals[seat]))
    return [row(seat) for seat in (count.cards if recipient.match.keeps_a_secret else ranked)]


def _moment(recipient: Recipient) -> SmallMoment | None:
    moment = recipient.moment()
    if moment and isinstance(event := recipient.match.moments[0].event, Claimed):
        return replace(moment, card=recipient.tile(event.card))
    return moment
