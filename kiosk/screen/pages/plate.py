"""Where a seat's plate lies in the lobby, and the ground that it is drawn on."""

from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.effects import Glow
from kiosk.screen.painter import Painter
from kiosk.screen.places import PLACES
from kiosk.screen.scene import Box, Colour, Pose

_RADIUS = 48
_BEYOND = 120
"""How far a plate runs past the edge, into the margin of a screen that is not 16:9."""


class Plate(NamedTuple):
    seat: Seat
    pose: Pose
    """Its centre, turned as its text is."""
    width: float
    height: float

    def from_left(self, x: float, y: float = 0) -> Pose:
        return self.pose.at(x - self.width / 2, y)

    def from_right(self, x: float, y: float = 0) -> Pose:
        return self.pose.at(self.width / 2 - x, y)


def plate_of(seat: Seat, upright: bool, width: float = 588, height: float = 184) -> Plate:
    """It touches the seat's edge. Upright at an end of the table, it does so with its side."""
    place = PLACES[seat]
    reach = width if upright and is_at_an_end(seat) else height
    pose = place.at(0, reach / 2)
    return Plate(seat, pose._replace(angle=0) if upright else pose, width, height)


def is_at_an_end(seat: Seat) -> bool:
    return PLACES[seat].angle % 180 != 0


def draw_glow(paint: Painter, seat: Seat) -> None:
    paint.add(
        Glow((seat, "glow"), PLACES[seat], 1040, 760, theme.faded(paint.colour_of(seat), 0.55))
    )


def draw_ground(paint: Painter, plate: Plate, fill: Colour | None, line: Colour) -> None:
    """It runs off the table's edge, so only its inner corners show. With no fill it is dashed."""
    place = PLACES[plate.seat]
    is_turned = (place.angle - plate.pose.angle) % 180 != 0
    along, deep = (plate.height, plate.width) if is_turned else (plate.width, plate.height)
    pose, weight = place.at(0, (deep - _BEYOND) / 2), 6 if fill else 3
    size = along, deep + _BEYOND
    paint.add(
        Box((plate.seat, "ground"), pose, *size, fill, _RADIUS, line, weight, dashed=not fill)
    )
