"""How a lesson and the idle demo differ from a family's match. No other file asks which it is."""

from kiosk.bots.bot import Bot
from kiosk.controls.offer import Offer
from kiosk.locale import Words, say
from kiosk.table.timing import Timing


class Mode:
    """A family's match."""

    is_stored = True
    has_helps = True
    """Phones, hints, and robots that stand in."""
    opens_a_lone_hand = True
    """One person among robots need not cover their cards."""
    leave: Words = say("End the match")
    player: Bot | None = None
    """Moves for every robot, in place of the game's own bots."""

    @property
    def coaching(self) -> Words:
        """A note for everybody to read."""
        return ""

    def timing(self, usual: Timing) -> Timing:
        return usual

    def thinking_ns(self, usual_ns: int) -> int:
        return usual_ns

    def narrowed(self, offer: Offer) -> Offer:
        return offer


class Demo(Mode):
    is_stored = has_helps = False
