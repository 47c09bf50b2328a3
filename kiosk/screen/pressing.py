"""How a race button on the screen, or a key in the window, is told to the table."""

from kiosk.rules.actions import SEATS, Seat
from kiosk.screen.scene import Stamp
from kiosk.table.inputs import Plugged, Press
from kiosk.table.presses import Source

FRAME_NS = 1_000_000_000 // 60
_DELAY_NS = 2 * FRAME_NS
"""A touch is read at the start of the next frame, and sent once that frame's scene is made."""


def screen_buttons() -> list[Plugged]:
    """For the start: every seat has one, so a race waits for it."""
    return [Plugged(seat, Source("screen", FRAME_NS, delay_ns=_DELAY_NS)) for seat in SEATS]


def press(seat: Seat, stamp: Stamp, *, held: bool = False) -> Press:
    return Press(seat, stamp.at_ns, held, Source("screen", stamp.late_ns, delay_ns=_DELAY_NS))
