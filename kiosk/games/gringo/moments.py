"""The events of Gringo that everybody is given time to see."""

from kiosk.controls.moment import CountTimes, Moment, blinking, in_turn
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.view import GringoView
from kiosk.rules.stock import clockwise

CLASH_S = 1.5
"""Three beats come before it."""


def moment(event: Event, view: GringoView) -> Moment | None:
    match event:
        case ev.Ended(winners=winners):
            return count_of(view).moment(event, winners)
        case ev.Looked(seat, owner):
            return Moment("look", (seat, owner), 1, event, in_turn((seat, owner, seat), 0.35))
        case ev.Traded(seat, _, owner):
            lamps = in_turn((seat, owner, seat), 0.35)
            return Moment("exchange", (seat, owner), 1, event, lamps, must_be_seen=True)
    return _of_a_call(event, view)


def _of_a_call(event: Event, view: GringoView) -> Moment | None:
    match event:
        case ev.Raced((seat,)):
            return Moment("call", (seat,), 1, event, blinking([seat], 1))
        case ev.Raced(seats) if seats:
            return Moment("tie", seats, 1, event, blinking(seats, 1))
        case ev.ThrowsShown(shapes, left):
            lamps = blinking(shapes, 3) + blinking(left, 1, CLASH_S)
            return Moment("duel", tuple(shapes), 3, event, lamps, keeps_a_secret=True)
        case ev.Shed(seat):
            return Moment("right", (seat,), 0.8, event, blinking([seat], 2))
        case ev.Miscalled(seat) | ev.GaveUp(seat):
            seconds = 2.5 if isinstance(event, ev.Miscalled) else 1.4
            lamps = (0, frozenset[Seat]()), (seconds - 0.5, frozenset([seat]))
            return Moment("wrong", (seat,), seconds, event, lamps, must_be_seen=True)
        case ev.Blocked(seat):
            return Moment("block", (seat,), 1.2, event, in_turn(clockwise(view.totals, seat), 0.2))
    return None


def count_of(view: GringoView) -> CountTimes:
    """The blocker is last."""
    order = clockwise(view.slots, (view.blocker or 0) + 1)
    return CountTimes({seat: len(view.filled(seat)) for seat in order})
