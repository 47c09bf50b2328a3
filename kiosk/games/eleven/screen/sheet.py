"""The score sheet, which takes the place of the piles once a level has ended."""

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.places import sides
from kiosk.screen.scene import Box, Icon, Key, Pose

_WIDTH, _HEIGHT = 620, 372
_LEFT, _RIGHT = 18 - _WIDTH / 2, _WIDTH / 2 - 18
_COLUMN, _TOTAL = 54, 80
_ROWS_HEIGHT = 222


def draw_sheet(paint: Painter, board: Board, view: ElevenView) -> None:
    """One copy for each long side."""
    for index, side in enumerate(sides(board.host.upright)):
        pose, key = side.at(0 if board.host.upright else -_WIDTH / 2 - 6, 0), ("sheet", index)
        paint.add(Box((key, "box"), pose, _WIDTH, _HEIGHT, theme.SHEET, 24, theme.OUTLINE, 2))
        title, inner = board.match.story[0], _RIGHT - _LEFT
        paint.text((key, "title"), pose.at(0, 157), title, 28, bold=True, width=inner)
        words = board.match.coaching or _what_next(view)
        paint.text((key, "next"), pose.at(0, 113), words, 20, theme.GOLD, width=inner, lines=2)
        _draw_heads(paint, view, key, pose.at(0, 72))
        step = min(48, _ROWS_HEIGHT / len(view.totals))
        ranked = sorted(view.totals, key=lambda seat: int(view.totals[seat]))
        for row, seat in enumerate(ranked):
            middle = pose.at(0, 54 - (row + 0.5) * step)
            _draw_row(paint, board, view, (key, seat), seat, middle, step - 3)


def _what_next(view: ElevenView) -> Words:
    if view.over:
        return say("The fewest points win, and the most lose.")
    return say("Next comes {level}", level=level_name(view.house.levels[len(view.sheet)]))


def _column(view: ElevenView, index: int) -> float:
    """Its right side."""
    return _RIGHT - _TOTAL - (len(view.house.levels) - 1 - index) * _COLUMN


def _draw_heads(paint: Painter, view: ElevenView, key: Key, pose: Pose) -> None:
    heads: list[tuple[float, Words]] = [
        (_column(view, -1), say("Level")),
        *((_column(view, index), str(level)) for index, level in enumerate(view.house.levels)),
        (_RIGHT - 6, say("Total")),
    ]
    for x, words in heads:
        paint.text((key, "head", x), pose.at(x, 0), words, theme.SMALL, theme.MIST, align="right")


def _draw_row(
    paint: Painter, board: Board, view: ElevenView, key: Key, seat: Seat, pose: Pose, height: float
) -> None:
    has_won, has_lost = seat in view.winners, seat in view.losers
    ink = theme.GOLD if has_won else theme.ALARM if has_lost else theme.PAPER
    paint.add(Box((key, "row"), pose, _RIGHT - _LEFT + 12, height, theme.WELL, 10))
    paint.badge((key, "badge"), pose.at(_LEFT + 14, 0), seat, 28)
    end = _column(view, -1)
    room = end - _LEFT - (70 if has_won or has_lost else 36)
    name = pose.at(_LEFT + 36, 0)
    paint.text((key, "name"), name, board.names[seat], 22, ink, bold=True, align="left", width=room)
    if has_won or has_lost:
        paint.add(
            Icon((key, "end"), pose.at(end - 14, 0), "crown" if has_won else "close", 26, ink)
        )
    for index, row in enumerate(view.sheet):
        colour = theme.PAPER if row is view.sheet[-1] else theme.MIST
        spot = pose.at(_column(view, index), 0)
        paint.text((key, index), spot, str(row.points[seat]), 22, colour, align="right")
    total = pose.at(_RIGHT - 6, 0)
    paint.text((key, "total"), total, view.totals[seat], 24, ink, bold=True, align="right")
