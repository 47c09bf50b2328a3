"""Where things lie at a seat. From its edge: the hand, its buttons, its name, its line, its melds.

It depends on public facts alone, so that nothing moves when a hand opens. A hand that must be
hidden is a small block at the panel's outer end, and the choices lie at the other.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.board.board import Spot
from kiosk.screen.places import DEPTH, TAB, Panel
from kiosk.screen.scene import Pose

REACH = 344
"""How far from its edge a seat's things may lie."""
MARGIN = 12
BUTTON_HEIGHT = 50
MELD_GAP = 30
TRAY = 10
"""How much wider and higher than its cards a meld is."""

_EDGE = 10
_ROW_GAP = 6
_MELD_ROW_GAP = TRAY + 2
_LOWEST_MELD_ROW = 48
_NAME_HEIGHT = 68
_BUTTONS_HEIGHT = BUTTON_HEIGHT + 12
_TILE_SHAPE = 1.45
_TALLEST_SHAPE = 1.9
_WIDEST_CELL, _MIDDLING_CELL, _NARROWEST_CELL = 62, 44, theme.TOUCH + 1
_CUPPED_CELL, _LOWEST_CUPPED_ROW = 38, 44
_FEWEST_COLUMNS, _SHIELD_COLUMNS = 7, 10
"""A trio and a run fit in one row of the first, and a card shield takes the second."""
_ONE_MELD_ROW = 24
"""Melds with more cards may need a second row, and a large hand makes way for it."""
_TALLEST_MELD = 64
_END_MELDS = 700


@dataclass(frozen=True)
class Layout:
    panel: Panel
    cards: int
    is_person: bool
    laid: int
    """How many cards the seat's melds hold."""
    is_alone: bool = False
    """The one person among bots, who has nobody to hide from."""

    @property
    def is_down(self) -> bool:
        return self.laid > 0

    @property
    def is_cupped(self) -> bool:
        return self.is_person and not self.is_alone

    @property
    def inner(self) -> int:
        """-1 or 1: whether the choices lie at the left or at the right."""
        return -self.panel.outward if self.is_cupped else 1

    def at(self, x: float, from_edge: float) -> Pose:
        return self.panel.pose.at(x, self.panel.inward * (from_edge - self.panel.depth / 2))

    @cached_property
    def width(self) -> float:
        """Inside the margins."""
        return self.panel.width - 2 * MARGIN

    @property
    def rows(self) -> list[list[Spot]]:
        """The room for each card of the hand, in reading order. Those of a bot overlap."""
        columns, rows, width, height = self._grid
        step = min(width, (self.width - width) / max(1, columns - 1))
        first = self.hand[0].at((1 - columns) / 2 * step, (rows - 1) / 2 * height)
        return [
            [(first.at(column * step, -row * height), width, height) for column in range(columns)]
            for row in range(rows)
        ]

    @cached_property
    def cells(self) -> Sequence[Spot]:
        return [cell for row in self.rows for cell in row][: self.cards]

    @cached_property
    def hand(self) -> Spot:
        columns, _, cell, _ = self._grid
        width = columns * cell if self.is_cupped else self.width
        x = -self.inner * (self.width - width) / 2
        return self.at(x, _EDGE + self._hand_height / 2), width, self._hand_height

    @cached_property
    def strip(self) -> Spot:
        """The hand and the room beside it."""
        return self.at(0, _EDGE + self._hand_height / 2), self.width, self._hand_height

    @cached_property
    def beside(self) -> tuple[Pose, float]:
        """The middle and the width of what the hand leaves of its strip."""
        used = self.hand[1] + MARGIN
        return self.strip[0].at(self.inner * used / 2, 0), self.width - used

    @property
    def hand_card(self) -> Spot:
        """Where a card leaves the hand from: the middle, which says nothing of where it lay."""
        return tile((self.hand[0], *self._grid[2:]))

    @cached_property
    def buttons(self) -> Pose:
        return self.at(0, _EDGE + self._hand_height + _BUTTONS_HEIGHT - BUTTON_HEIGHT / 2)

    @cached_property
    def name(self) -> Pose:
        return self.at(0, self._depth - _NAME_HEIGHT / 2 - 2)

    def ground(self, *, with_tab: bool) -> Panel:
        depth = self._depth + (TAB if with_tab else 0)
        return self.panel._replace(pose=self.at(0, depth / 2), depth=depth)

    @cached_property
    def tab(self) -> Pose:
        return self.at(0, self._depth + TAB / 2)

    def melds(self, sizes: tuple[int, ...]) -> tuple[tuple[Spot, ...], ...]:
        """Each card of the seat's melds, as large as their room allows."""
        near = self._depth + (TAB if self.is_person else 0) + 4
        width = _END_MELDS if self._is_at_an_end else self.panel.width - MELD_GAP
        room = max(_LOWEST_MELD_ROW, self._reach - near)
        flow = _best_flow(sizes, width, room)
        return _spots(flow, self.at(0, near + len(flow.rows) * flow.row_height / 2))

    @property
    def _is_at_an_end(self) -> bool:
        return self.panel.pose.angle % 180 != 0

    @property
    def _reach(self) -> float:
        return DEPTH + 12 if self._is_at_an_end else REACH

    @cached_property
    def _depth(self) -> float:
        buttons = _BUTTONS_HEIGHT if self.is_person else 0
        return _EDGE + self._hand_height + buttons + _NAME_HEIGHT

    @property
    def _hand_height(self) -> float:
        _, rows, _, height = self._grid
        return rows * height

    @cached_property
    def _grid(self) -> tuple[int, int, float, float]:
        """Columns, rows, and a cell's width and height."""
        count = max(1, self.cards)
        if not self.is_person:
            return count, 1, 42, 62
        room = self._reach - _EDGE - _BUTTONS_HEIGHT - _NAME_HEIGHT - TAB
        room -= _LOWEST_MELD_ROW + 4 if self.is_down else 0
        rows = math.ceil(count / (self.width // _NARROWEST_CELL))
        if self.is_cupped:
            to_fit = math.ceil(count / _SHIELD_COLUMNS)
            rows = max(rows, min(to_fit, int(room // _LOWEST_CUPPED_ROW)))
            fewest, widest = _FEWEST_COLUMNS, _CUPPED_CELL
        else:
            fewest = int(self.width // _MIDDLING_CELL)
            widest = _WIDEST_CELL if rows == 1 and self.laid <= _ONE_MELD_ROW else _MIDDLING_CELL
        columns = count if rows == 1 else max(fewest, math.ceil(count / rows))
        width = min(widest, self.width / columns)
        height = min(max(62, width * _TILE_SHAPE + _ROW_GAP), room / rows)
        return columns, rows, width, max(theme.TOUCH, height)


laid_out = lru_cache(maxsize=64)(Layout)
"""The same layout from scene to scene, so that each is worked out once."""


def tile(cell: Spot) -> Spot:
    """The card that lies in a cell."""
    pose, width, height = cell
    return pose, width - 3, height - _ROW_GAP - 2


class _Flow(NamedTuple):
    rows: tuple[tuple[int, ...], ...]
    """The sizes of the melds in each row."""
    step: float
    row_height: float


@lru_cache(maxsize=64)
def _spots(flow: _Flow, middle: Pose) -> tuple[tuple[Spot, ...], ...]:
    melds = []
    size = flow.step - 1, flow.row_height - _MELD_ROW_GAP
    for index, row in enumerate(flow.rows):
        y = ((len(flow.rows) - 1) / 2 - index) * flow.row_height
        x = -(sum(row) * flow.step + (len(row) - 1) * MELD_GAP) / 2
        for cards in row:
            poses = [middle.at(x + (n + 0.5) * flow.step, y) for n in range(cards)]
            melds.append(tuple((pose, *size) for pose in poses))
            x += cards * flow.step + MELD_GAP
    return tuple(melds)


@lru_cache(maxsize=128)
def _best_flow(sizes: tuple[int, ...], width: float, height: float) -> _Flow:
    flows = []
    for rows in _breaks(sizes):
        tall = min(_TALLEST_MELD, height / len(rows) - _MELD_ROW_GAP)
        wide = min((width - (len(row) - 1) * MELD_GAP) / sum(row) for row in rows)
        if tall + TRAY >= theme.TOUCH:
            step = min(wide, tall / _TILE_SHAPE)
            flows.append(_Flow(rows, step, min(tall, step * _TALLEST_SHAPE) + _MELD_ROW_GAP))
    return max(flows, key=lambda flow: flow.step)


def _breaks(sizes: Sequence[int]) -> Iterator[tuple[tuple[int, ...], ...]]:
    """Every way to put the melds in rows, the fewest rows first."""
    for count in range(len(sizes)):
        for cuts in combinations(range(1, len(sizes)), count):
            yield tuple(tuple(sizes[a:b]) for a, b in pairwise((0, *cuts, len(sizes))))
