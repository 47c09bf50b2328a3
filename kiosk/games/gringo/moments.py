"""The events of Gringo that everybody is given time to see."""

from kiosk.controls.moment import Moment
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev


def moment(event: Event) -> Moment | None:
    match event:
        case ev.Miscalled(seat):
            return Moment("wrong", (seat,), 2.5, event)
    return None
