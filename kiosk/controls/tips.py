"""For a seat with hints on: what it can do now, at more length than its prompt. Never secret."""

from functools import singledispatch

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import View
from kiosk.rules.gringo.view import GringoView
from kiosk.rules.words import a_rank


@singledispatch
def tip(view: View, seat: Seat) -> Words:
    return ""


_GRINGO_ASKED = {
    "opening": say("This is your only free look. Low cards are good, and a red King is best."),
    "draw": say("Block only when you think your total is the lowest: the game then ends."),
    "hold": say("Keep low cards, and swap out high or unknown ones. J, Q and K have powers."),
    "throw": say("Whoever wins gets to show a card. Losing costs nothing."),
    "show": say("If it matches, in any suit, you are rid of it. If not, you get an extra card."),
    "power": say("You do not have to use a power."),
    "look": say("You will not see this card again, so remember where it lies."),
}


@tip.register
def _(view: GringoView, seat: Seat) -> Words:
    if view.asks.get(seat):
        return _GRINGO_ASKED.get(view.phase, "")
    if view.phase == "race" and view.top:
        return say("Sure you have {rank}? Press your button!", rank=a_rank(view.top))
    return say("Wait for a discard that matches a card of yours") if view.playing else ""


@tip.register
def _(view: ElevenView, seat: Seat) -> Words:
    if seat in view.racers:
        return say("Want that card? Press your button!")
    if not view.asks.get(seat):
        return say("You may look at your cards and sort them") if view.playing else ""
    if view.phase != "play":
        return say("Take the discard only if it helps a trio or a run. Otherwise draw.")
    if seat in view.down:
        return say("Add all that fits to anybody's melds, then discard your highest card.")
    return say("Lay down when you have all that the level needs. Then discard one card.")
