"""The events of Eleven that everybody is given time to see."""

from kiosk.controls.moment import Moment
from kiosk.rules.eleven import events as ev
from kiosk.rules.game import Event


def moment(event: Event) -> Moment | None:
    match event:
        case ev.Scored(points=points):
            return Moment("count", tuple(points), 1.4, event)
    return None
