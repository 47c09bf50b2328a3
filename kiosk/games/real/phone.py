"""A match with real cards, laid out for a phone: how things stand, the scores, and the keypad."""

from fractions import Fraction

from msgspec.structs import replace

from kiosk.games.real.controls import RealOffer
from kiosk.games.real.headline import footer, headline
from kiosk.locale import Words, say
from kiosk.phones.model import Group, Keypad, PhoneLayout
from kiosk.phones.recipient import Recipient
from kiosk.rules.actions import Seat
from kiosk.rules.real.profile import RED_KING
from kiosk.rules.real.view import RealView
from kiosk.rules.words import signed

_AS_ON_A_PHONE = "123456789−0"
_SIGNS: dict[str | int, str] = {RED_KING: "K♥\ufe0e♦\ufe0e"}


def lay_out(view: RealView, offer: RealOffer, recipient: Recipient) -> PhoneLayout:
    _, put, match, snapshot = recipient
    if offer.keypad:
        return PhoneLayout(keypad=_keypad(offer, recipient), story="")
    if match.keeps_a_secret:
        return PhoneLayout(scores=[_row(view, seat, recipient) for seat in view.totals])
    words, order = headline(view, snapshot, match.names), 1 if view.levels else -1
    ranked = sorted(view.totals, key=lambda seat: order * Fraction(view.totals[seat]))
    return PhoneLayout(
        heading=put(words.title),
        advice=" ".join(map(put, filter(None, [words.put_back, words.trouble, words.hint]))),
        story=put(footer(view, snapshot, match.names, words)),
        scores=[_row(view, seat, recipient) for seat in ranked],
    )


def _row(view: RealView, seat: Seat, recipient: Recipient) -> Group:
    """The sums are revealed together, so until then a row only shows that one has been entered."""
    note: Words = recipient.points(seat)
    picture = "prizes/padlock" if seat == view.blocker else ""
    if view.phase == "count":
        picture = "moments/right" if seat in view.points else "moments/hourglass"
    elif view.phase == "ended" and not recipient.match.keeps_a_secret:
        note = say("sum {sum} · {points}", sum=signed(view.points[seat]), points=note)
        picture = "prizes/crown" if seat in view.winners[-1] else ""
    return Group(recipient.name(seat), [], note=recipient.put(note), seat=seat, picture=picture)


def _keypad(offer: RealOffer, recipient: Recipient) -> Keypad:
    *keys, erase, _shut, _kind, _done = offer.keypad
    are_digits = all(str(key.tap[-1]) in _AS_ON_A_PHONE for key in keys)
    if are_digits:
        keys.sort(key=lambda key: _AS_ON_A_PHONE.index(str(key.tap[-1])))
    buttons = [replace(recipient.button(key), sign=_SIGNS.get(key.tap[-1], "")) for key in keys]
    buttons.append(replace(recipient.button(erase), picture="symbols/backspace"))
    return Keypad(recipient.put(offer.entered), offer.total, buttons, 3 if are_digits else 4)


def race_button(view: RealView, seat: Seat) -> Words:
    if view.phase in ("dealing", "count") or seat in view.callers:
        return ""
    return say("I want it!") if view.levels else "GRINGO!"
