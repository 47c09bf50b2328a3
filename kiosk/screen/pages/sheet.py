"""The sheet that a page is drawn on: it faces whoever opened it, and has a picture by its title."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import facing
from kiosk.screen.scene import Box, Colour, Pose

Size: TypeAlias = tuple[float, float]
MARGIN = 36


class Heading(NamedTuple):
    key: str
    title: Words
    picture: str


def open_sheet(paint: Painter, host: Host, seat: Seat, size: Size, heading: Heading) -> Pose:
    """Draws it within that seat's reach, and returns its centre."""
    pose = facing(seat, host.upright, size[1])
    draw_sheet(paint, pose, size, heading, host.close, paint.colour_of(seat))
    return pose


def draw_sheet(
    paint: Painter,
    pose: Pose,
    size: Size,
    heading: Heading,
    close: Callable[[], None],
    colour: Colour = theme.GOLD,
) -> None:
    """The heading takes its top 100."""
    (width, height), (key, title, picture) = size, heading
    paint.sheet(key, pose, size, "", close)
    paint.add(Box((key, "rim"), pose, width, height, None, 44, colour, 5))
    left = pose.at(MARGIN - width / 2, height / 2 - 54)
    paint.emblem((key, "picture"), left.at(32, 0), picture, colour, 72)
    spot = left.at(84, 0)
    paint.text((key, "title"), spot, title, 40, bold=True, align="left", width=width - 220)
