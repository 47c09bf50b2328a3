"""Where things lie in a Gringo panel: the player at the outer end, the slots, the buttons."""

from functools import cache, lru_cache
from typing import NamedTuple

from kiosk.controls.offer import Tap
from kiosk.screen import theme
from kiosk.screen.board.board import Spot
from kiosk.screen.board.centre import Piles
from kiosk.screen.places import Panel
from kiosk.screen.scene import Pose

MARGIN = 14
COVER = 240
"""The width of what a cupped hand hides, at the panel's outer end."""
_GAP, _RIM = 10, 24
_NARROWEST_COLUMN, _ROOMY_COLUMN, _WIDEST_COLUMN = 136, 170, 216
_ROWS: dict[str | int, int] = dict.fromkeys(("stock", "confirm", "keep", "anyway", "take back"), 1)
_ROWS |= dict.fromkeys(("take", "back"), 2)
_GRIDS = ((2, 2), (3, 2), (4, 2), (4, 3), (5, 3), (6, 3), (6, 4), (6, 5), (6, 6), (7, 6), (7, 8))
"""Columns and rows. Each grid keeps the cells of the one before, because slots never move."""


def depth_for(players: int, *, has_notes: bool = False) -> float:
    """Of a panel: two rows of cards. A lesson's notes need some of the room."""
    return (
        2 * (120 if players <= 4 and not has_notes else 100) * theme.CARD_SHAPE
        + _GAP
        + MARGIN
        + _RIM
    )


def piles_for(players: int, *, has_notes: bool = False) -> Piles:
    return Piles(116 if has_notes else 170 if players <= 4 else 190)


class Layout(NamedTuple):
    panel: Panel
    slot_count: int = 4

    @property
    def column(self) -> float:
        """The width of each end. It leaves room for a penalty card, if that costs little."""
        card = (self._height - _GAP) / 2 / theme.CARD_SHAPE
        two, three = ((self.panel.width - n * (card + _GAP) - 3 * MARGIN) / 2 for n in (2, 3))
        width = three if three >= _ROOMY_COLUMN or self.slot_count > 4 else two
        return max(_NARROWEST_COLUMN, min(_WIDEST_COLUMN, width))

    @property
    def button_size(self) -> tuple[float, float]:
        return self.column, 74 if self._is_deep else 66

    def by_player(self, up: float) -> Pose:
        """`up` is from the foot of the cards."""
        return self.panel.across(MARGIN + self.column / 2, self._foot + up)

    def by_buttons(self, up: float) -> Pose:
        return self.panel.across(self.panel.width - MARGIN - self.column / 2, self._foot + up)

    @property
    def emblem(self) -> tuple[Pose, float]:
        size = 124 if self._is_deep else 96
        return self.by_player(self._height - size / 2), size

    @property
    def name(self) -> Pose:
        return self.by_player(self._height - self.emblem[1] - 24)

    @property
    def pad(self) -> Spot:
        height = 124 if self._is_deep else 110
        return self.by_player(height / 2), self.column, height

    @property
    def cover(self) -> Spot:
        """All that is secret lies here."""
        middle = self.panel.across(MARGIN + COVER / 2, self._foot + self._height / 2)
        return middle, COVER, self._height

    @property
    def recap(self) -> Spot:
        """In the cover, and clear of the race button."""
        height = self._height - self.pad[2] - 8
        return self.cover[0].at(0, (self._height - height) / 2), COVER, height

    @property
    def recap_pad(self) -> Spot:
        """It lies under the recap."""
        return self.by_player(self._height - self.recap[2] / 2), self.column, self.recap[2]

    @property
    def menu(self) -> Pose:
        return self.panel.across(self.panel.width - MARGIN - 34, self._foot + self._height - 30)

    def button(self, tap: Tap) -> Pose:
        """Each has its own row, so that no tap too many lands on a costly one."""
        height = self.button_size[1]
        return self.by_buttons(height / 2 + _ROWS.get(tap[0], 0) * (height + 8))

    @property
    def held(self) -> Spot:
        """The drawn card, until it is swapped or discarded."""
        height = self._height - 2 * (self.button_size[1] + 8)
        width = min(height / theme.CARD_SHAPE, self.column - 62)
        pose = self.by_buttons(self._height - height / 2)
        return pose.at(self.panel.outward * (self.column - width) / 2, 0), width, width * 1.4

    @property
    def sum(self) -> tuple[Pose, float]:
        size = min(self.column, 150 if self._is_deep else 120)
        return self.by_buttons(self.button_size[1] + 14 + size / 2), size

    @property
    def slots(self) -> tuple[Spot, ...]:
        width = self.panel.width - 2 * self.column - 4 * MARGIN
        middle = self.panel.pose.at(0, self._foot + self._height / 2)
        return grid(middle, width + 4, self._height, self.slot_count)

    @property
    def _height(self) -> float:
        return self.panel.depth - MARGIN - _RIM

    @property
    def _foot(self) -> float:
        return (MARGIN if self.panel.inward > 0 else _RIM) - self.panel.depth / 2

    @property
    def _is_deep(self) -> bool:
        return self._height > 320


@lru_cache(maxsize=128)
def grid(middle: Pose, width: float, height: float, count: int) -> tuple[Spot, ...]:
    """Slots 1 and 2 are the far row, 3 and 4 the near one; more go beside and then beyond.

    If a third column would fit, its room is kept, so that a penalty card shifts no other.
    """
    columns, rows = next((grid for grid in _GRIDS if grid[0] * grid[1] >= count), _GRIDS[-1])
    gap = _GAP if columns < 4 else _GAP / 2
    card = min((width + gap) / columns - gap, ((height + gap) / rows - gap) / theme.CARD_SHAPE)
    step_x, step_y = card + gap, card * theme.CARD_SHAPE + gap
    left = -step_x * (max(columns, 3 if 3 * step_x - gap <= width else 2) - 1) / 2
    return tuple(
        (
            middle.at(left + column * step_x, (row - (rows - 1) / 2) * step_y),
            card,
            card * theme.CARD_SHAPE,
        )
        for column, row in cells()[:count]
    )


@cache
def cells() -> list[tuple[int, int]]:
    cells = dict.fromkeys([(0, 1), (1, 1), (0, 0), (1, 0), (2, 1), (2, 0), (3, 1), (3, 0)])
    for columns, rows in _GRIDS:
        cells |= dict.fromkeys((column, row) for row in range(rows) for column in range(columns))
    return list(cells)
