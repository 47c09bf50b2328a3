"""Buttons that need a hold, with room for a label of two lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Pose, Zone

_GAP = 10


class Hold(NamedTuple):
    key: str
    label: Words
    action: Callable[[], None]
    main: bool = False


def draw_holds(
    paint: Painter, seat: Seat, holds: Sequence[Hold], pose: Pose, size: tuple[float, float]
) -> None:
    """Side by side, sharing `size`. The key of each is (seat, its own)."""
    step, height = (size[0] + _GAP) / max(1, len(holds)), size[1]
    width = step - _GAP
    for index, hold in enumerate(holds):
        key, spot = (seat, hold.key), pose.at((index + 0.5 - len(holds) / 2) * step, 0)
        fill, ink = (theme.SEAT[seat], theme.INK) if hold.main else (theme.QUIET, theme.PAPER)
        paint.add(Box((key, "box"), spot, width, height, fill, 22))
        points = theme.LARGE if width > 400 else 26 if width > 200 else theme.BODY
        label, how, inner = spot.at(0, 11), spot.at(0, 18 - height / 2), width - 14
        paint.text((key, "label"), label, hold.label, points, ink, bold=True, width=inner, lines=2)
        paint.text((key, "how"), how, say("press and hold"), 17, ink, width=inner)
        paint.zone(Zone(key, spot, width, height, hold=hold.action, group=seat))
