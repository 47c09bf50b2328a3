"""How a lesson and the idle demo differ from a family's match. No other file asks which it is."""

import msgspec

from kiosk.bots.bot import Bot
from kiosk.controls.offer import Offer
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.table.timing import Timing


class Coaching(msgspec.Struct, frozen=True):
    """A lesson's note for everybody to read, and whose part it is. Between two, it is empty."""

    words: Words = ""
    seats: tuple[Seat, ...] = ()


class Mode:
    """A family's match."""

    is_stored = True
    is_idle = False
    """It only passes the time, and ends as soon as somebody wants the lobby."""
    has_helps = True
    """Hints, slips, and robots that stand in."""
    opens_a_lone_hand = True
    """One person among robots need not cover their cards."""
    leave: Words = say("End the match")
    player: Bot | None = None
    """Moves for every robot, in place of the game's own bots."""

    @property
    def coaching(self) -> Coaching | None:
        return None

    def timing(self, usual: Timing) -> Timing:
        return usual

    def thinking_ns(self, usual_ns: int) -> int:
        return usual_ns

    def narrowed(self, seat: Seat, offer: Offer) -> Offer:
        return offer


class Demo(Mode):
    is_stored = has_helps = False
    is_idle = True
