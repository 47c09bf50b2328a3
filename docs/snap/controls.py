"""What a seat is offered, what its phone shows, and which events everybody stops to see."""

from kiosk.controls.moment import Moment, blinking
from kiosk.controls.offer import STOCK, Choice, Controls, Offer, Situation, Tap
from kiosk.locale import say
from kiosk.phones.model import Group, PhoneLayout
from kiosk.phones.recipient import Recipient
from kiosk.rules.actions import Draw
from kiosk.rules.game import Event, Refused

from .rules import Snapped, SnapView


class SnapControls(Controls):
    def offer(self, now: Situation) -> Offer:
        tip = say("Two of the same value in a row? Press your button!") if now.view.playing else ""
        if self.seat not in now.view.asks:
            return Offer(tip=tip)
        draw = Choice(say("Draw"), STOCK, main=True)
        return Offer(prompt=say("Your turn: draw a card."), choices=(draw,), tip=tip)

    def tap(self, now: Situation, tap: Tap) -> Draw:
        if tap != STOCK:
            raise Refused(say("That cannot be done now."))
        return Draw(self.seat)


def lay_out(view: SnapView, offer: Offer, recipient: Recipient) -> PhoneLayout:
    """The table adds the status, the prompt and the buttons."""
    rows = [Group(recipient.name(s), [], note=str(n), seat=s) for s, n in view.won.items()]
    pair = [recipient.tile(view.under)] if view.under else []
    pair += filter(None, [recipient.top()])
    return PhoneLayout(table=rows, hand=[Group("", pair)])


def moment(event: Event, view: SnapView) -> Moment | None:
    if not isinstance(event, Snapped):
        return None
    name = "right" if event.is_right else "wrong"
    return Moment(name, (event.seat,), 1.4, event, blinking([event.seat], 2))
