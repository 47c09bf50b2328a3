"""Something that has just happened, and that everybody is given time to see."""

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.game import Event


class Moment(msgspec.Struct, frozen=True):
    name: str
    seats: tuple[Seat, ...]
    """To whom it happened."""
    seconds: float
    """At the normal pace."""
    event: Event
    span_ns: tuple[int, int] = (0, 0)
    """From and until when it is shown. The table fills this in."""
