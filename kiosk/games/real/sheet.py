"""The two lists of the middle of the table: the scores so far, and the order of the presses."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from kiosk.controls.names import mixed_number
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import Names
from kiosk.rules.real.view import RealView
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Key, Pose
from kiosk.table.snapshot import RaceState

_HEIGHT = 206
_HEADS = 24
_TOTAL, _COLUMN, _NAMES = 104, 84, 156
"""The room for the totals, for each deal, and at the least for the names."""


def margin(race: RaceState, seat: Seat) -> Words:
    if seat in race.first:
        return say("at the same time") if len(race.first) > 1 else say("first")
    return say("{gap:.3f} s behind", gap=max(0.001, race.after_ms[seat] / 1000))


class Lists:
    def __init__(self, paint: Painter, key: Key, top: Pose, width: float, names: Names) -> None:
        """`top` is the middle of the upper edge."""
        self._paint, self._key, self._top, self._names = paint, key, top, names
        self._right = width / 2

    def draw_scores(self, view: RealView) -> None:
        """The last few deals, and while it is being counted this one too."""
        sheet = [*view.sheet, view.points] if view.phase == "count" else view.sheet
        shown = range(len(sheet))[-int((2 * self._right - _TOTAL - _NAMES) // _COLUMN) :]
        columns = {n: self._right - _TOTAL - (len(sheet) - 1 - n) * _COLUMN for n in shown}
        names_end = self._right - _TOTAL - len(shown) * _COLUMN
        self._draw_heads(view, columns)
        order = 1 if view.levels else -1
        ranked = sorted(view.totals, key=lambda seat: order * Fraction(view.totals[seat]))
        for seat, row, size in self._rows(ranked, view.leaders, names_end, _HEADS):
            for n, x in columns.items():
                is_win = n < len(view.winners) and seat in view.winners[n]
                points = signed(sheet[n][seat]) if seat in sheet[n] else "?"
                self._cell((seat, n), row.at(x, 0), points, min(size, 23), is_win)
            total = mixed_number(view.totals[seat])
            self._cell(
                (seat, "total"), row.at(self._right - 10, 0), total, size, seat in view.leaders
            )

    def draw_presses(self, race: RaceState) -> None:
        order = sorted(race.after_ms, key=race.after_ms.__getitem__)
        for seat, row, size in self._rows(order, race.first, self._right - 250, 6):
            words = margin(race, seat)
            self._cell((seat, "gap"), row.at(self._right - 10, 0), words, size, seat in race.first)

    def _draw_heads(self, view: RealView, columns: Mapping[int, float]) -> None:
        """Each over its own column, and a rule between the deals and the totals."""
        paint, heads = self._paint, self._top.at(0, 2 - _HEADS / 2)
        for n, x in columns.items():
            name = say("Game {number}", number=n + 1)
            if view.levels:
                name = say("Level {number}", number=view.levels[n])
            key, spot = (self._key, "head", n), heads.at(x, 0)
            paint.text(key, spot, name, 19, theme.MIST, align="right", width=_COLUMN - 14)
        total, spot = say("Total") if view.levels else say("Points"), heads.at(self._right - 10, 0)
        paint.text((self._key, "head", "total"), spot, total, 19, bold=True, align="right")
        if columns:
            rule = heads.at(self._right - _TOTAL + 14, 0)
            paint.add(Box((self._key, "rule"), rule, 2, _HEADS - 2, theme.OUTLINE, 0))

    def _rows(
        self, seats: Sequence[Seat], best: Sequence[Seat], names_end: float, below: float
    ) -> Iterator[tuple[Seat, Pose, float]]:
        """Draws each seat's strip and name. Gives its middle, and the size of its text."""
        paint, step = self._paint, min(54, (_HEIGHT - below) / len(seats))
        size = min(28, step * 0.72)
        for index, seat in enumerate(seats):
            key, row = (self._key, "row", seat), self._top.at(0, -below - (index + 0.5) * step)
            paint.add(Box((key, "strip"), row, 2 * self._right, step - 3, theme.WELL, 10))
            paint.badge(key, row.at(22 - self._right, 0), seat, min(36, step - 5))
            colour = theme.GOLD if seat in best else theme.PAPER
            left, room = row.at(46 - self._right, 0), names_end + self._right - 40
            paint.text(
                key, left, self._names[seat], size, colour, bold=True, align="left", width=room
            )
            yield seat, row, size

    def _cell(self, key: Key, pose: Pose, words: Words, size: float, is_best: bool) -> None:
        colour = theme.GOLD if is_best else theme.PAPER
        self._paint.text((self._key, key), pose, words, size, colour, bold=is_best, align="right")
