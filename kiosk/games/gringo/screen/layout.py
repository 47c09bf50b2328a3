"""Where things lie in a Gringo panel: the look pad at the outer end, the slots, the buttons."""

from functools import cache, lru_cache
from typing import NamedTuple

from kiosk.controls.offer import Tap
from kiosk.screen import theme
from kiosk.screen.board.board import Spot
from kiosk.screen.places import Panel
from kiosk.screen.scene import Pose

MARGIN = 12
PAD_HEIGHT = 118
BUTTON_HEIGHT = 60
_GAP = 8
_LARGEST_CARD = 98
_ROWS: dict[str | int, int] = dict.fromkeys(("stock", "confirm", "keep", "anyway"), 1)
_ROWS |= dict.fromkeys(("take", "back", "next"), 2)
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

    def button(self, tap: Tap) -> Pose:
        """Each has its own row, so that no tap too many lands on a costly one."""
        lowest = MARGIN + BUTTON_HEIGHT / 2 - self.panel.depth / 2
        return self.by_buttons(lowest + _ROWS.get(tap[0], 0) * (BUTTON_HEIGHT + _GAP))

    @property
    def held(self) -> Spot:
        """The drawn card, until it is swapped or discarded."""
        return self.by_buttons(39), 66, 66 * theme.CARD_SHAPE

    def slots(self, count: int) -> tuple[Spot, ...]:
        width = self.panel.width - self.pad_width - self.button_width - 4 * MARGIN
        middle = self.panel.across(2 * MARGIN + self.pad_width + width / 2, 0)
        return grid(middle, width, self.panel.depth - 2 * MARGIN, count, spare=1)


@lru_cache(maxsize=128)
def grid(middle: Pose, width: float, height: float, count: int, spare: int = 0) -> tuple[Spot, ...]:
    """Slots 1 and 2 are the far row, 3 and 4 the near one; more go beside and then beyond.

    Room is kept for `spare` more columns, so that a penalty card does not shift the first four.
    """
    columns, rows = next((grid for grid in _GRIDS if grid[0] * grid[1] >= count), _GRIDS[-1])
    gap = _GAP if columns < 4 else _GAP / 2
    card = min(
        _LARGEST_CARD,
        (width + gap) / columns - gap,
        ((height + gap) / rows - gap) / theme.CARD_SHAPE,
    )
    step_x, step_y = card + gap, card * theme.CARD_SHAPE + gap
    left = (card - min(width, max(columns, 2 + spare) * step_x - gap)) / 2
    return tuple(
        (
            middle.at(left + column * step_x, (row - (rows - 1) / 2) * step_y),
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
