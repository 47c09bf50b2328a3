"""The events of Eleven that everybody is given time to see."""

from kiosk.controls.moment import CountTimes, Moment, blinking, in_turn
from kiosk.rules.actions import Seat
from kiosk.rules.eleven import events as ev
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event
from kiosk.rules.stock import clockwise


def moment(event: Event, view: ElevenView) -> Moment | None:
    match event:
        case ev.Claimed(seat):
            # The next player's draw often comes in the same step, and must not cut it short.
            return Moment("claim", (seat,), 1, event, blinking([seat], 2), must_be_seen=True)
        case ev.Laid(seat):
            lamps = in_turn((*clockwise(view.counts, seat), seat), 0.15)
            return Moment("lay", (seat,), 1.2, event, lamps)
        case ev.Discarded(seat) if view.counts[seat] == 1:
            return Moment(
                "last card", (seat,), 1.2, event, blinking([seat], 3), is_once_a_deal=True
            )
        case ev.Discarded(seat) | ev.Added(seat) if not view.counts[seat]:
            return Moment("out", (seat,), 1.2, event, blinking([seat], 1))
        case ev.Scored() if view.shown:
            return count_of(view).moment(event, crowned(view))
    return None


def count_of(view: ElevenView) -> CountTimes:
    """Whoever went out is last."""
    order = clockwise(view.counts, (view.sheet[-1].out or 0) + 1)
    return CountTimes({seat: view.counts[seat] for seat in order})


def crowned(view: ElevenView) -> tuple[Seat, ...]:
    """The winners of the match, if it is over; or else whoever paid least for this level."""
    points = view.sheet[-1].points
    return view.winners or tuple(seat for seat in points if points[seat] == min(points.values()))
