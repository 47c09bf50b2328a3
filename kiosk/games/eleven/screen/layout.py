"""Where things lie in an Eleven panel: the hand at the outer end, then its buttons and tools.

It depends on public facts alone. All that is secret lies in `Layout.cover`.
"""

import math
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.board.board import Spot
from kiosk.screen.board.centre import Piles
from kiosk.screen.board.seat import TOOL
from kiosk.screen.places import Panel
from kiosk.screen.scene import Pose

COVER = 384.0, 174.0
"""What fits inside a card shield on a 24-inch screen."""
SHALLOW = 160
"""The depth of a panel whose hand is closed."""
PAGE, LARGE_PAGE = 30, 14
"""A longer hand turns pages: as a rule, and in large print."""

_MARGIN, _GAP = 12, 8
_HEADER = 70
_ROW = 54
_ALONE_HEIGHT = 236
_NARROWEST_COLUMN, _WIDEST_COLUMN = 150, 250
_ROBOTS_WIDTH = 560
_TAB = 26
"""How far a person's line of words reaches beyond their panel."""
_RECAP = 300.0, 128.0
_WIDEST_CARD = 92
_BETWEEN_CARDS = 4


def depth_for(*, is_alone: bool) -> float:
    """Of a panel whose hand is open."""
    return _MARGIN + (_ALONE_HEIGHT if is_alone else COVER[1]) + _HEADER


def piles_for(players: int) -> Piles:
    return Piles(170 if players <= 4 else 150)


class Layout(NamedTuple):
    room: Panel
    """The most that the panel may take."""
    is_open: bool
    is_robot: bool = False
    is_alone: bool = False
    """The one person among robots, who has nobody to hide from."""

    @property
    def panel(self) -> Panel:
        depth = depth_for(is_alone=self.is_alone) if self.is_open else SHALLOW
        width = _ROBOTS_WIDTH if self.is_robot and not self.is_open else self.room.width
        return self._reaching(depth)._replace(width=width)

    @property
    def kept_clear(self) -> Panel:
        """No meld lies here, so that none moves when a hand opens."""
        if self.is_robot:
            return self._replace(is_open=False).panel
        return self._reaching(depth_for(is_alone=self.is_alone) + _TAB)

    def at(self, from_outer_end: float, from_edge: float) -> Pose:
        panel = self.panel
        return panel.across(from_outer_end, panel.inward * (from_edge - panel.depth / 2))

    @property
    def cover(self) -> Spot:
        width, height = COVER
        if self.is_alone:
            width, height = self._shared_width - _NARROWEST_COLUMN, _ALONE_HEIGHT
        return self.at(_MARGIN + width / 2, _MARGIN + height / 2), width, height

    @property
    def recap(self) -> Spot:
        """Just beyond the hand, open or closed, so that no card or button is hidden."""
        foot = _MARGIN + self.cover[2] + _GAP
        return self.at(_MARGIN + _RECAP[0] / 2, foot + _RECAP[1] / 2), *_RECAP

    @property
    def header(self) -> Pose:
        """The middle of the line beyond an open hand."""
        return self.at(_MARGIN + self.cover[1] / 2, self.panel.depth - _HEADER / 2 - 6)

    @property
    def fan(self) -> Spot:
        """The middle card of a closed hand."""
        if self.is_robot:
            return self.at(180, SHALLOW / 2), 72, 72 * theme.CARD_SHAPE
        return self.at(142, SHALLOW / 2 + 7), 60, 60 * theme.CARD_SHAPE

    @property
    def portrait(self) -> Pose:
        """Beside a closed hand."""
        return self.at(416 if self.is_robot else 326, SHALLOW / 2 - 6)

    @property
    def hand_card(self) -> Spot:
        """Where cards come to and leave from: the middle, which says nothing of where they lie."""
        return (self.cover[0], *self.fan[1:]) if self.is_open else self.fan

    @property
    def button_size(self) -> tuple[float, float]:
        return min(_WIDEST_COLUMN, self._shared_width - self.cover[1]), _ROW

    def button(self, row: float) -> Pose:
        """Rows count from the player's edge. Two show while the hand is closed, and four if not."""
        middle = (self._shared_width + self.cover[1]) / 2 + _MARGIN + _GAP
        return self.at(middle, _MARGIN + _ROW / 2 + row * (_ROW + 3))

    def tool(self, row: int) -> Pose:
        return self.at(self.panel.width - _MARGIN - TOOL / 2, _MARGIN + _ROW / 2 + row * (_ROW + 3))

    @property
    def _shared_width(self) -> float:
        """Of the hand and the buttons together."""
        return self.room.width - 2 * _MARGIN - 2 * _GAP - TOOL

    def _reaching(self, depth: float) -> Panel:
        room = self.room
        pose = room.pose.at(0, room.inward * (depth - room.depth) / 2)
        return room._replace(pose=pose, depth=depth)


def cells(
    area: Spot, count: int, squeezed_by: float = 0, widest: float = _WIDEST_CARD
) -> list[Spot]:
    """The room for each card, in reading order and as large as the area allows.

    `squeezed_by` frees so much at the foot. Each card keeps its row, its column and its width.
    """
    pose, width, height = area

    def step(rows: int) -> float:
        across = width / math.ceil(max(1, count) / rows)
        return min(across, height / rows / 1.3, widest)

    rows = max(range(1, 5), key=step)
    columns, wide = math.ceil(max(1, count) / rows), step(rows)
    high = min((height - squeezed_by) / rows, wide * 1.5)
    first = pose.at((1 - columns) * wide / 2, (squeezed_by + (rows - 1) * high) / 2)
    return [
        (first.at(index % columns * wide, -(index // columns) * high), wide, high)
        for index in range(count)
    ]


def tile(cell: Spot) -> Spot:
    """The card that lies in a cell."""
    pose, width, height = cell
    return pose, width - _BETWEEN_CARDS, height - _BETWEEN_CARDS
