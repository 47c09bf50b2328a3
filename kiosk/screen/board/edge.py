"""Finds room on the screen's edge for a small tab, among all that a board has drawn."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.screen.places import PLACES
from kiosk.screen.scene import HEIGHT, WIDTH, Box, CardItem, Pose, Scene

_STEP, _CLEAR = 20, 4
_UPRIGHT_PLACES = {
    **{seat: Pose(WIDTH * n / 6, 0) for seat, n in ((1, 1), (6, 3), (5, 5))},
    **{seat: Pose(WIDTH * n / 6, HEIGHT) for seat, n in ((2, 1), (3, 3), (4, 5))},
}


class Area(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def of(cls, pose: Pose, width: float, height: float) -> "Area":
        cos, sin = (abs(part(math.radians(pose.angle))) for part in (math.cos, math.sin))
        x, y = (width * cos + height * sin) / 2, (width * sin + height * cos) / 2
        return cls(pose.x - x, pose.x + x, pose.y - y, pose.y + y)

    def meets(self, other: "Area") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


def taken_in(scene: Scene) -> list[Area]:
    """By cards, panels and buttons. What spans the table is only a background."""
    solid = (item for item in scene.items if isinstance(item, Box | CardItem))
    return [
        Area.of(each.pose, each.width + 2 * _CLEAR, each.height + 2 * _CLEAR)
        for each in (*solid, *scene.zones)
        if each.width * each.height < WIDTH * HEIGHT / 2
    ]


def is_free(pose: Pose, size: tuple[float, float], taken: list[Area]) -> bool:
    return not any(map(Area.of(pose, *size).meets, taken))


def spots_for(seat: Seat, size: tuple[float, float], upright: bool) -> list[Pose]:
    """The nearest to the seat first. On a flat table they are all on the seat's own edge."""
    home = (_UPRIGHT_PLACES if upright else PLACES)[seat]
    spots = _all_round(*size) if upright else _along(home, *size)
    return sorted(spots, key=lambda spot: math.dist(spot[:2], home[:2]))


def _along(home: Pose, width: float, height: float) -> Iterator[Pose]:
    spots = (home.at(offset, height / 2 + _CLEAR) for offset in range(-660, 661, _STEP))
    for spot in spots:
        area = Area.of(spot, width, height)
        if min(area.left, area.bottom, WIDTH - area.right, HEIGHT - area.top) >= 0:
            yield spot


def _all_round(width: float, height: float) -> Iterator[Pose]:
    left, bottom = round(width / 2) + _CLEAR, round(height / 2) + _CLEAR
    for x in range(left, WIDTH - left + 1, _STEP):
        yield from (Pose(x, bottom), Pose(x, HEIGHT - bottom))
    for y in range(bottom, HEIGHT - bottom + 1, _STEP):
        yield from (Pose(left, y), Pose(WIDTH - left, y))
