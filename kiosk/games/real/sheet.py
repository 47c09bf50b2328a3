"""The two lists of the middle of the table: the scores so far, and the photo finish."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from kiosk.controls.names import written_total
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.real.view import RealView
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.board.portrait import time_of
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Key, Pose
from kiosk.table.photo_finish import Lane

_HEIGHT = 214
_HEADS = 26
_TOTAL, _COLUMN, _NAMES = 104, 100, 280
"""The room for the totals, for each deal, and at the least for the names."""


def margin(lane: Lane, lanes: Sequence[Lane]) -> Words:
    """The times count from the first press, so a winner's own would tell nothing."""
    if not lane.won:
        return say("{seconds} s", seconds=time_of(lane))
    return say("at the same time") if sum(each.won for each in lanes) > 1 else say("first")


class Lists:
    def __init__(self, paint: Painter, board: Board, key: Key, top: Pose, width: float) -> None:
        """`top` is the middle of the upper edge."""
        self._paint, self._board, self._key, self._top = paint, board, key, top
        self._right = width / 2

    def draw_scores(self, view: RealView) -> None:
        """The last few deals, and the totals."""
        sheet = view.sheet
        shown = range(len(sheet))[-int((2 * self._right - _TOTAL - _NAMES) // _COLUMN) :]
        columns = {n: self._right - _TOTAL - (len(sheet) - 1 - n) * _COLUMN for n in shown}
        names_end = self._right - _TOTAL - len(shown) * _COLUMN
        self._draw_heads(view, columns)
        order = 1 if view.levels else -1
        ranked = sorted(view.totals, key=lambda seat: order * Fraction(view.totals[seat]))
        for seat, row, size in self._rows(ranked, view.leaders, names_end + 30, _HEADS):
            for n, x in columns.items():
                points = signed(sheet[n][seat]) if seat in sheet[n] else "·"
                is_win = seat in view.winners[n]
                self._cell((seat, n), row.at(x, 0), points, min(size, 24), is_win)
            total, end = written_total(view.totals[seat]), row.at(self._right - 14, 0)
            self._cell((seat, "total"), end, total, size, seat in view.leaders)

    def draw_presses(self, lanes: Sequence[Lane]) -> None:
        winners = [lane.seat for lane in lanes if lane.won]
        rows = self._rows([lane.seat for lane in lanes], winners, self._right - 200, 6)
        for lane, (seat, row, size) in zip(lanes, rows, strict=True):
            end, words = row.at(self._right - 14, 0), margin(lane, lanes)
            self._cell((seat, "gap"), end, words, min(size, 24), lane.won)

    def _draw_heads(self, view: RealView, columns: Mapping[int, float]) -> None:
        paint, heads = self._paint, self._top.at(0, 2 - _HEADS / 2)
        for n, x in columns.items():
            name = say("Game {number}", number=n + 1)
            if view.levels:
                name = say("Level {number}", number=view.levels[n])
            key, spot = (self._key, "head", n), heads.at(x, 0)
            paint.text(key, spot, name, theme.SMALL, theme.MIST, align="right")
        total, spot = say("Total") if view.levels else say("Points"), heads.at(self._right - 14, 0)
        paint.text((self._key, "head", "total"), spot, total, theme.SMALL, bold=True, align="right")

    def _rows(
        self, seats: Sequence[Seat], best: Sequence[Seat], names_end: float, below: float
    ) -> Iterator[tuple[Seat, Pose, float]]:
        """Draws each seat's strip, emblem and name. Gives its middle, and the size of its text."""
        paint, step = self._paint, min(66, (_HEIGHT - below) / len(seats))
        size = max(theme.SMALL, min(32, step * 0.6))
        for index, seat in enumerate(seats):
            key, row = (self._key, "row", seat), self._top.at(0, -below - (index + 0.5) * step)
            paint.add(Box((key, "strip"), row, 2 * self._right, step - 3, theme.WELL, step / 2 - 2))
            self._board.emblem(paint, key, row.at(step / 2 - self._right, 0), seat, step - 2)
            colour, name = theme.GOLD if seat in best else theme.PAPER, self._board.names[seat]
            left, room = row.at(step + 8 - self._right, 0), names_end + self._right - step
            paint.text(key, left, name, size, colour, bold=True, align="left", width=room)
            yield seat, row, size

    def _cell(self, key: Key, pose: Pose, words: Words, size: float, is_best: bool) -> None:
        colour = theme.GOLD if is_best else theme.PAPER
        self._paint.text((self._key, key), pose, words, size, colour, bold=is_best, align="right")
