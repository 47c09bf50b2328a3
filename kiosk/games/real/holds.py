"""Buttons that need a hold, with room for a label of two lines."""

from collections.abc import Sequence

from kiosk.controls.offer import Choice
from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Pose, Zone

_GAP = 10


def draw_holds(
    paint: Painter,
    board: Board,
    seat: Seat,
    holds: Sequence[Choice],
    pose: Pose,
    size: tuple[float, float],
) -> None:
    """Side by side, sharing `size`."""
    step, height = (size[0] + _GAP) / max(1, len(holds)), size[1]
    width = step - _GAP
    for index, hold in enumerate(holds):
        key, spot = (seat, *hold.tap), pose.at((index + 0.5 - len(holds) / 2) * step, 0)
        fill, ink = (theme.SEAT[seat], theme.INK) if hold.main else (theme.QUIET, theme.PAPER)
        paint.add(Box((key, "box"), spot, width, height, fill, 22))
        points = theme.LARGE if width > 400 else 26 if width > 200 else theme.BODY
        label, how, inner = spot.at(0, 11), spot.at(0, 18 - height / 2), width - 14
        paint.text((key, "label"), label, hold.label, points, ink, bold=True, width=inner, lines=2)
        paint.text((key, "how"), how, say("press and hold"), 17, ink, width=inner)
        paint.zone(Zone(key, spot, width, height, hold=board.tapper(seat, hold.tap), group=seat))
