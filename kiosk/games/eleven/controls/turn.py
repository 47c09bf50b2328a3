"""The part of a seat's controls that follows from public facts: getting a card, and waiting."""

from collections.abc import Iterable

from msgspec.structs import replace

from kiosk.controls.offer import PILE, STOCK, Choice
from kiosk.locale import Words, say, say_in
from kiosk.rules.actions import Draw, Seat, Take
from kiosk.rules.cards import Card
from kiosk.rules.eleven.play import why_not_take
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Refused
from kiosk.rules.words import card_name


def is_playing_cards(view: ElevenView, seat: Seat) -> bool:
    """Whether the seat has got its card, and may now lay, add and discard."""
    return view.turn == seat and view.phase == "play"


def prompt(view: ElevenView, seat: Seat) -> Words:
    if not view.playing:
        return ""
    if view.turn != seat:
        return _waiting(view, seat)
    if view.phase == "offer":
        return say("Your turn: take the discard, or draw.")
    if view.phase == "play":
        return say("Touch your cards to see them and play.")
    return say("Your turn: draw a card.")


def choices(view: ElevenView, seat: Seat) -> list[Choice]:
    if view.turn != seat or view.phase == "play":
        return []
    if view.phase != "offer":
        return [Choice(say("Draw"), STOCK, main=True)]
    return [
        Choice(say_in("or take the discard", "Draw"), STOCK, main=True),
        Choice(say("Take the discard"), PILE, main=True),
    ]


def naming(offered: Iterable[Choice], shown: Card | None) -> list[Choice]:
    """Names the discard to be taken. `shown` is None until it has turned over on the table."""
    return [
        replace(choice, label=say("Take {card}", card=card_name(shown)))
        if shown and choice.tap == PILE
        else choice
        for choice in offered
    ]


def draw(view: ElevenView, seat: Seat) -> Draw:
    """While the discard is still live, the table passes for the seat and keeps its draw."""
    check_turn(view, seat)
    if view.phase == "play":
        raise Refused(say("You already have your card for this turn."))
    return Draw(seat)


def take(view: ElevenView, seat: Seat) -> Take:
    if seat in view.racers:
        raise Refused(say("Want the discard? Press your button!"))
    check_turn(view, seat)
    if view.phase != "offer":
        raise Refused(why_not_take(view.phase, seat in view.down, view.top))
    return Take(seat)


def check_turn(view: ElevenView, seat: Seat) -> None:
    if view.turn != seat:
        raise Refused(say("It is not your turn."))


def check_has_card(view: ElevenView, seat: Seat) -> None:
    check_turn(view, seat)
    if view.phase != "play":
        raise Refused(say("Get a card first."))


def _waiting(view: ElevenView, seat: Seat) -> Words:
    if seat in view.racers:
        return say("Want the discard? Press your button!")
    if view.live and seat in view.down:
        return say("You are down, so you cannot take discards.")
    return ""
