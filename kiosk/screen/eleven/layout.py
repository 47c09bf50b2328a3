"""Where things lie at a seat. From its edge: the hand, its buttons, its name, its line, its melds.

It depends on public facts alone, so that nothing moves when a hand opens.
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
_WIDEST_CELL, _WIDEST_CELL_ONCE_DOWN, _NARROWEST_CELL = 62, 44, theme.TOUCH + 1
_TALLEST_MELD = 64
_END_MELDS = 700


@dataclass(frozen=True)
class Layout:
    panel: Panel
    cards: int
    is_person: bool
    is_down: bool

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
        return self.at(0, _EDGE + self._hand_height / 2), self.width, self._hand_height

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
        rows = math.ceil(count / (self.width // _NARROWEST_CELL))
        roomy = int(self.width // _WIDEST_CELL_ONCE_DOWN)
        columns = count if rows == 1 else max(roomy, math.ceil(count / rows))
        widest = _WIDEST_CELL if rows == 1 and not self.is_down else _WIDEST_CELL_ONCE_DOWN
        width = min(widest, self.width / columns)
        room = self._reach - _EDGE - _BUTTONS_HEIGHT - _NAME_HEIGHT - TAB
        room -= _LOWEST_MELD_ROW + 4 if self.is_down else 0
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
