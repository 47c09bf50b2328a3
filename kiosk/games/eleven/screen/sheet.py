"""The score sheet, which takes the middle of the table once a level has been counted."""

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Colour, Key, Picture, Pose

_LABELS, _COLUMN = 92, 68
_HEAD, _ROW, _FOOT = 66, 27, 46
_ROOM = 1300, 516
"""Between the panels."""


def draw_sheet(paint: Painter, board: Board, view: ElevenView) -> None:
    """A copy for each way up that somebody reads it, as large as they all can be."""
    width, height = _size(view)
    along = [side for side in board.facings if side.angle % 180 == 0]
    ends = [side for side in board.facings if side.angle % 180]
    end_scale = _ROOM[1] / width
    beside = _ROOM[0] - 2 * (height * end_scale + 12) * bool(ends)
    scale = min(2, beside / width, (_ROOM[1] + 8) / max(1, len(along)) / (height + 8))
    for side in along:
        _draw_copy(paint, board, view, side.at(0, (1 - len(along)) * _ROOM[1] / 4), scale)
    for side in ends:
        pose = side.at(0, (height * end_scale - _ROOM[0]) / 2)
        _draw_copy(paint, board, view, pose, end_scale)


def _size(view: ElevenView) -> tuple[float, float]:
    return _LABELS + len(view.totals) * _COLUMN + 12, _HEAD + len(view.sheet) * _ROW + _FOOT + 6


def _draw_copy(paint: Painter, board: Board, view: ElevenView, pose: Pose, scale: float) -> None:
    """A column for each seat, the best first; and a row for each level."""
    (width, height), key = _size(view), ("sheet", pose.angle % 360)

    def at(x: float, down: float) -> Pose:
        return pose.at((x - width / 2) * scale, (height / 2 - down) * scale)

    def column(name: Key, x: float, lines: list[Words], ink: Colour) -> None:
        for index, words in enumerate(lines[:-1]):
            spot = at(x, _HEAD + (index + 0.5) * _ROW)
            paint.text((key, name, index), spot, words, theme.SMALL * scale, theme.MIST)
        size = (theme.SMALL if name == "labels" else theme.BODY) * scale
        foot = at(x, height - _FOOT / 2 - 4)
        paint.text(((key, name), "total"), foot, lines[-1], size, ink, bold=True)

    with paint.together(pose, board.since("sheet", view.deal).pop(0)):
        size = width * scale, height * scale
        paint.add(Box((key, "box"), pose, *size, theme.SHEET, 28, theme.GOLD, 3, shadow=6))
        rule = at(width / 2, height - _FOOT - 3)
        paint.add(Box((key, "rule"), rule, size[0] - 30, 2, theme.OUTLINE))
        levels: list[Words] = [say("Level {number}", number=row.level) for row in view.sheet]
        column("labels", _LABELS / 2 + 6, [*levels, say("Total")], theme.PAPER)
        for place, seat in enumerate(sorted(view.totals, key=lambda s: int(view.totals[s]))):
            x = _LABELS + (place + 0.5) * _COLUMN
            board.emblem(paint, (key, seat, "who"), at(x, _HEAD / 2 + 4), seat, 56 * scale)
            costs: list[Words] = [str(row.points[seat]) for row in view.sheet]
            column(seat, x, [*costs, view.totals[seat]], _ink(view, seat))
            if _ink(view, seat) == theme.GOLD:
                paint.add(Picture((key, seat, "crown"), at(x - 20, 12), "prizes/crown", 34 * scale))


def _ink(view: ElevenView, seat: Seat) -> Colour:
    if int(view.totals[seat]) == min(map(int, view.totals.values())):
        return theme.GOLD
    return theme.ALARM if seat in view.losers else theme.PAPER
