"""Where things lie in a Gringo panel: the look pad at the outer end, the slots, the buttons."""

from functools import cache, lru_cache
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.board.board import Spot
from kiosk.screen.places import Panel
from kiosk.screen.scene import Pose

MARGIN = 12
PAD_HEIGHT = 118
BUTTON_HEIGHT = 60
_GAP = 8
_LARGEST_CARD = 98
_GRIDS = ((2, 2), (3, 2), (4, 2), (4, 3), (5, 3), (6, 3), (6, 4), (6, 5), (6, 6), (7, 6), (7, 8))
"""Columns and rows. Each grid keeps the cells of the one before, because slots never move."""


class Layout(NamedTuple):
    panel: Panel

    @property
    def pad_width(self) -> float:
        return 190 + (self.panel.width - 590) * 0.2

    @property
    def button_width(self) -> float:
        return 148 + (self.panel.width - 590) * 0.2

    def by_pad(self, y: float) -> Pose:
        return self.panel.across(MARGIN + self.pad_width / 2, y)

    def by_buttons(self, y: float) -> Pose:
        return self.panel.across(self.panel.width - MARGIN - self.button_width / 2, y)

    @property
    def pad(self) -> Pose:
        return self.by_pad(MARGIN + PAD_HEIGHT / 2 - self.panel.depth / 2)

    def buttons(self, count: int) -> list[Pose]:
        """Stacked from the edge, the first on top."""
        lowest = MARGIN + BUTTON_HEIGHT / 2 - self.panel.depth / 2
        return [self.by_buttons(lowest + n * (BUTTON_HEIGHT + _GAP)) for n in range(count)][::-1]

    @property
    def held(self) -> Spot:
        """The drawn card, until it is swapped or discarded."""
        return self.by_buttons(44), 68, 68 * theme.CARD_SHAPE

    def slots(self, count: int) -> tuple[Spot, ...]:
        width = self.panel.width - self.pad_width - self.button_width - 4 * MARGIN
        middle = self.panel.across(2 * MARGIN + self.pad_width + width / 2, 0)
        return grid(middle, width, self.panel.depth - 2 * MARGIN, count)


@lru_cache(maxsize=128)
def grid(middle: Pose, width: float, height: float, count: int) -> tuple[Spot, ...]:
    """Slots 1 and 2 are the far row, 3 and 4 the near one; more go beside and then beyond."""
    columns, rows = next((grid for grid in _GRIDS if grid[0] * grid[1] >= count), _GRIDS[-1])
    gap = _GAP if columns < 4 else _GAP / 2
    card = min(
        _LARGEST_CARD,
        (width + gap) / columns - gap,
        ((height + gap) / rows - gap) / theme.CARD_SHAPE,
    )
    step_x, step_y = card + gap, card * theme.CARD_SHAPE + gap
    return tuple(
        (
            middle.at((column - (columns - 1) / 2) * step_x, (row - (rows - 1) / 2) * step_y),
            card,
            card * theme.CARD_SHAPE,
        )
        for column, row in _cells()[:count]
    )


@cache
def _cells() -> list[tuple[int, int]]:
    cells = dict.fromkeys([(0, 1), (1, 1), (0, 0), (1, 0), (2, 1), (2, 0), (3, 1), (3, 0)])
    for columns, rows in _GRIDS:
        cells |= dict.fromkeys((column, row) for row in range(rows) for column in range(columns))
    return list(cells)
