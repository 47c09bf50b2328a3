"""A table of scores in the middle of the screen, with a row for each seat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.count import Counting
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Pose, Tweens
from kiosk.screen.tv.layout import MIDDLE

MOST_COLUMNS = 5
_HEADS, _COLUMN, _NAME = 44, 78, 200


class Row(NamedTuple):
    seat: Seat
    total: Words
    is_best: bool
    cells: Sequence[Words] = ()
    """One for each deal."""
    tweens: Tweens = ()


def draw_scores(
    paint: Painter,
    board: Board,
    rows: Sequence[Row],
    heads: Sequence[Words] = (),
    total_width: float = 130,
) -> None:
    """`heads` are over the cells, and then over the total. Names show if there is room."""
    (pose, width, height), above = MIDDLE, _HEADS * bool(heads)
    step = min(124, (height - above) / len(board.panels))
    top = pose.at(width / 2 - 24, (step * len(board.panels) - above) / 2)
    columns = [-total_width - n * _COLUMN for n in reversed(range(len(heads) - 1))]
    for index, (x, head) in enumerate(zip([*columns, 0], heads, strict=False)):
        spot, room = top.at(x, above / 2), _COLUMN if x else total_width
        paint.text(("head", index), spot, head, theme.SOFA, theme.MIST, align="right", width=room)
    for place, row in enumerate(rows):
        end = top.at(0, -(place + 0.5) * step)
        with paint.together(end._replace(x=pose.x), row.tweens):
            _draw_row(paint, board, row, end, step, columns, total_width)


def draw_ranking(
    paint: Painter, board: Board, counting: Counting, points: Mapping[Seat, int]
) -> None:
    """It grows as the seats are counted."""
    ranked = counting.ranked(points)
    rows = [
        Row(s, signed(points[s]), points[s] == points[ranked[0]], tweens=counting.arrival(s))
        for s in ranked
    ]
    draw_scores(paint, board, rows)


def _draw_row(
    paint: Painter,
    board: Board,
    row: Row,
    end: Pose,
    height: float,
    columns: Sequence[float],
    total_width: float,
) -> None:
    (middle, width, _), seat = MIDDLE, row.seat
    key, ink = ("score", seat), theme.GOLD if row.is_best else theme.PAPER
    strip, size = end._replace(x=middle.x), min(56, height * 0.62)
    line = theme.GOLD if row.is_best else None
    paint.add(Box((key, "strip"), strip, width, height - 6, theme.SHEET, height / 2, line))
    board.emblem(paint, key, strip.at((height - width) / 2, 0), seat, height - 2)
    left = strip.at(height + 12 - width / 2, 0)
    room = end.x - total_width - len(columns) * _COLUMN - left.x
    if room >= _NAME and paint.can_write(name := board.names[seat]):
        paint.text((key, "name"), left, name, size * 0.8, ink, bold=True, align="left", width=room)
    for index, (x, cell) in enumerate(zip(columns, row.cells, strict=True)):
        spot = end.at(x, 0)
        paint.text((key, index), spot, cell, theme.SOFA, theme.MIST, align="right", width=_COLUMN)
    size = size if isinstance(row.total, str) else min(size, 44)  # Words need more room.
    paint.text(key, end, row.total, size, ink, bold=True, align="right", width=total_width)
