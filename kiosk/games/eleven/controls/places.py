"""Where on the table a card can go."""

from kiosk.controls.offer import Slip
from kiosk.games.eleven.controls.offer import MeldChoice
from kiosk.locale import Phrase, say
from kiosk.rules.actions import Move
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven.actions import Add, End, Redeem
from kiosk.rules.eleven.melds import Meld
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Refused
from kiosk.rules.words import card_name


def has_place(view: ElevenView, card: Card) -> bool:
    return any(meld.fits(card) or _redeems(view, meld, card) for meld in view.melds)


def places(view: ElevenView, card: Card) -> list[MeldChoice]:
    """Those that win a joker come first, then the rest in table order."""
    numbered = list(enumerate(view.melds, 1))
    swaps = [
        MeldChoice(
            say("Swap for the joker at seat {seat}", seat=meld.owner),
            ("redeem", number),
            main=True,
            meld=number,
            redeems=True,
        )
        for number, meld in numbered
        if _redeems(view, meld, card)
    ]
    adds = [
        MeldChoice(
            _label(meld, end),
            ("meld", number, end) if end else ("meld", number),
            main=True,
            meld=number,
            end=end,
        )
        for number, meld in numbered
        for end in meld.fits(card)
    ]
    return swaps + adds


def put(view: ElevenView, card: Card, number: int, end: End | None) -> Move:
    """The move that puts the card on that meld. `end` counts only if it fits at both."""
    meld = _meld(view, number)
    ends = meld.fits(card)
    if len(ends) == 1:
        end = ends[0]
    elif not ends and _redeems(view, meld, card):
        return Redeem(view.seat, card, number)
    elif not ends and meld.kind == "run":
        raise Refused(say("That card does not continue that run."))
    meld.with_added(card, end)
    return Add(view.seat, card, number, end)


def redeem(view: ElevenView, card: Card, number: int) -> Move:
    if not view.house.joker_swap:
        raise Refused(say("A joker stays where it was laid."))
    _meld(view, number).with_redeemed(card)
    return Redeem(view.seat, card, number)


def moves_the_same_card(move: Move, instead: Move | None) -> bool:
    """A card that was just added can go to another meld, but never back to the hand."""
    return isinstance(move, Add) and isinstance(instead, Add) and move.card == instead.card


def next_place(slip: Slip | None) -> Add | None:
    """For the card just added: the next of its places, round the table. It is all public."""
    if slip is None or not isinstance(added := slip.move, Add):
        return None
    melds = enumerate(slip.before.melds, 1)
    adds = [Add(added.seat, added.card, n, end) for n, m in melds for end in m.fits(added.card)]
    return adds[(adds.index(added) + 1) % len(adds)] if added in adds and len(adds) > 1 else None


def discard_warning(view: ElevenView, card: Card) -> Phrase | None:
    """The last card needs none: discarding it goes out just as well."""
    if len(view.hand) == 1:
        return None
    if card == JOKER:
        return say("That is a joker! Discard it anyway?")
    if view.seat in view.down and has_place(view, card):
        return say("That card fits on the table! Discard it anyway?")
    return None


def _meld(view: ElevenView, number: int) -> Meld:
    if not 1 <= number <= len(view.melds):
        raise Refused(say("There is no such meld on the table."))
    return view.melds[number - 1]


def _redeems(view: ElevenView, meld: Meld, card: Card) -> bool:
    return view.house.joker_swap and meld.joker_for(card) is not None


def _label(meld: Meld, end: End | None) -> Phrase:
    if end is None:
        return say("Trio at seat {seat}", seat=meld.owner)
    if end == "low":
        card = card_name(meld.stands_for(0))
        return say("Seat {seat}: below {card}", seat=meld.owner, card=card)
    card = card_name(meld.stands_for(len(meld.cards) - 1))
    return say("Seat {seat}: above {card}", seat=meld.owner, card=card)
