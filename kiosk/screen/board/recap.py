"""What a seat missed: the last lap in pictures, a move at a time, and then round again."""

from collections.abc import Callable

from kiosk.controls.offer import RECAP
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.news import News, draw_news
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Icon, Zone

MOVE_S = 1.8
_FOOT, _MARGIN = 44, 8


def is_recapping(board: Board, seat: Seat) -> bool:
    """On the table. Ask in every scene, so that a recap always plays from its start."""
    if not board.match.seats[seat].recap:
        board.since((seat, "recap"), ())
    return bool(board.match.seats[seat].recap) and seat not in board.match.on_phone


def draw_recap(
    paint: Painter, board: Board, seat: Seat, pictures: Callable[[Event], News], spot: Spot
) -> None:
    """Its foot has a dot for each move. It begins when it is first drawn."""
    (pose, width, height), key = spot, (seat, "recap", "sheet")
    events = board.match.seats[seat].recap
    moves = [news for news in map(pictures, events) if news]
    if not moves:
        return
    began = board.since((seat, "recap"), events).ns(0)
    each_ns = round(MOVE_S * board.snapshot.tempo * 1e9)
    played = (board.now_ns - began) // each_ns
    board.wake_at(began + (played + 1) * each_ns)
    colour, foot = paint.colour_of(seat), pose.at(0, (_FOOT - height) / 2)
    paint.add(Box((key, "box"), *spot, theme.INK, 22, colour, 3))
    paint.add(Icon((key, "icon"), foot.at(26 - width / 2, 0), "history", 32, colour))
    paint.dots(key, foot.at(18, 0), width - 64, played % len(moves), len(moves))
    middle = pose.at(0, (_FOOT - _MARGIN) / 2)
    size = width - 2 * _MARGIN, height - _FOOT - _MARGIN
    draw_news(paint, board, seat, moves[played % len(moves)], middle, size, name="missed")


def draw_open_recap(
    paint: Painter, board: Board, seat: Seat, pictures: Callable[[Event], News], spot: Spot
) -> None:
    """For a seat with nothing to hide. A tap puts it away."""
    if is_recapping(board, seat):
        draw_recap(paint, board, seat, pictures, spot)
        corner = spot[0].at(spot[1] / 2 - 10, spot[2] / 2 - 10)
        paint.button(
            (seat, "recap", "close"), corner, (36, 36), "", None, icon="close", colour=theme.PAPER
        )
        paint.zone(Zone((seat, "missed"), *spot, tap=board.tapper(seat, RECAP), group=seat))
