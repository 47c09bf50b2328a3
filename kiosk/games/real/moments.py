"""The events with real cards that everybody is shown. None of them holds up the play."""

from kiosk.controls.moment import CountTimes, Moment, blinking, in_turn
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.events import Scored
from kiosk.rules.game import Event
from kiosk.rules.gringo.events import Blocked, Ended, Raced
from kiosk.rules.real import events as ev
from kiosk.rules.real.view import RealView
from kiosk.rules.stock import Drew, clockwise

PENALTY_S = 0.7
"""When the penalty card of a wrong call sets off."""
_STEPS = 3
"""The table knows no card, so a sum climbs in so many steps."""


def moment(event: Event, view: RealView) -> Moment | None:
    match event:
        case Ended() | Scored():
            return count_of(view).moment(event, view.winners[-1])
        case Raced((seat,)) | ev.Claimed((seat,)) | ev.Did(seat, "win"):
            name = "claim" if view.levels else "call"
            return Moment(name, (seat,), 1, event, blinking([seat], 1))
        case Raced(seats) | ev.Claimed(seats):
            return Moment("tie", seats, 1, event, blinking(seats, 1))
        case ev.Did(seat, "right"):
            return Moment("right", (seat,), 0.8, event, blinking([seat], 2))
        case ev.Did(seat, "wrong"):
            lamps = (0, frozenset[Seat]()), *blinking([seat], 1, PENALTY_S)
            return Moment("wrong", (seat,), 1.4, event, lamps)
        case Blocked(seat):
            return Moment("block", (seat,), 1.2, event, in_turn(clockwise(view.totals, seat), 0.2))
        case Drew() | ev.Did(_, "take" | "skip") if view.turn:
            return Moment("turn", (view.turn,), 0.4, event, blinking([view.turn], 1))
    return None


def count_of(view: RealView) -> CountTimes:
    """The blocker is last."""
    return CountTimes(dict.fromkeys(clockwise(view.totals, (view.blocker or 0) + 1), _STEPS))


def steps_to(points: int) -> list[int]:
    """They add up to `points`."""
    return [(points + step) // _STEPS for step in range(_STEPS)]
