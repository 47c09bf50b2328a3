"""The part of a seat's controls that follows from public facts: getting a card, and waiting."""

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


def choices(view: ElevenView, seat: Seat, shown: Card | None) -> list[Choice]:
    """`shown` is the discard, once it has turned over on the table."""
    if view.turn != seat or view.phase == "play":
        return []
    if view.phase != "offer":
        return [Choice(say("Draw"), STOCK, main=True)]
    take = say("Take {card}", card=card_name(shown)) if shown else say("Take the discard")
    draw = say_in("or take the discard", "Draw")
    return [Choice(take, PILE, main=True), Choice(draw, STOCK, main=True)]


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


def tip(view: ElevenView, seat: Seat) -> Words:
    if seat in view.racers:
        return say("Want that card? Press your button!")
    if not view.asks.get(seat):
        return say("You may look at your cards and sort them") if view.playing else ""
    if view.phase != "play":
        return say("Take the discard only if it helps a trio or a run. Otherwise draw.")
    if seat in view.down:
        return say("Add all that fits to anybody's melds, then discard your highest card.")
    return say("Lay down when you have all that the level needs. Then discard one card.")


def _waiting(view: ElevenView, seat: Seat) -> Words:
    if seat in view.racers:
        return say("Want the discard? Press your button!")
    if view.live and seat in view.down:
        return say("You are down, so you cannot take discards.")
    return ""
