"""For a seat with hints on: what it can do now, at more length than its prompt."""

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.view import GringoView
from kiosk.rules.words import a_rank

_ASKED = {
    "opening": say("This is your only free look. Low cards are good, and a red King is best."),
    "draw": say("Block only when you think your total is the lowest: the game then ends."),
    "hold": say("Keep low cards, and swap out high or unknown ones. J, Q and K have powers."),
    "throw": say("Whoever wins gets to show a card. Losing costs nothing."),
    "show": say("If it matches, in any suit, you are rid of it. If not, you get an extra card."),
    "power": say("You do not have to use a power."),
    "look": say("You will not see this card again, so remember where it lies."),
}


def tip(view: GringoView, seat: Seat) -> Words:
    if view.asks.get(seat):
        return _ASKED.get(view.phase, "")
    if view.phase == "race" and view.top:
        return say("Sure you have {rank}? Press your button!", rank=a_rank(view.top))
    return say("Wait for a discard that matches a card of yours") if view.playing else ""
