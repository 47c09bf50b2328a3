"""Triangles in window pixels. A vertex is x, y, u, v, and v is 0 at a picture's top."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import cos, radians, sin, tau
from typing import TypeAlias

from kiosk.screen.scene import Pose

QUAD = [0, 1, 2, 2, 1, 3]
_CELLS = [[corner + step for step in (0, 1, 4, 4, 1, 5)] for corner in (0, 1, 2, 4, 6, 8, 9, 10, 5)]
FRAME = [index for cell in _CELLS[:-1] for index in cell]
FILLED = FRAME + _CELLS[-1]
ARC_STEPS = 96
ARC = [2 * step + index for step in range(ARC_STEPS) for index in QUAD]
CELL = 24

Area: TypeAlias = tuple[float, float, float, float]
"""Left, bottom, right and top, from 0 to 1 across the window."""


def cells(
    xs: Sequence[float],
    ys: Sequence[float],
    window: tuple[int, int],
    reach: tuple[float, float] = (0, 0),
) -> int:
    """A bit for each cell within `reach` of these points' bounds: an overlap is then one `&`."""
    left, right = _span(xs, window[0], reach[0])
    bottom, top = _span(ys, window[1], reach[1])
    stride = window[0] // CELL + 1
    return ((1 << right) - (1 << left)) * _column(top - bottom, stride) << bottom * stride


def areas(taken: int, window: tuple[int, int]) -> tuple[list[Area], list[Area]]:
    """The window cut into rectangles: those of the cells that are `taken`, and the rest."""
    width, height = window
    stride = width // CELL + 1
    full, top = (1 << stride) - 1, 0.0
    inside: list[Area] = []
    outside: list[Area] = []
    for row, alike in groupby(taken >> y * stride & full for y in range(height // CELL + 1)):
        bottom, top = top, top + len(list(alike)) * CELL / height
        for run in re.finditer("1+|0+", f"{row:0{stride}b}"[::-1]):
            area = run.start() * CELL / width, bottom, run.end() * CELL / width, top
            (inside if run[0][0] == "1" else outside).append(area)
    return inside, outside


def _span(values: Sequence[float], length: int, reach: float) -> tuple[int, int]:
    low, high = min(values) - reach, max(values) + reach
    if high < 0 or low > length:
        return 0, 0
    return int(low if low > 0 else 0) // CELL, int(high if high < length else length) // CELL + 1


@lru_cache(maxsize=256)
def _column(height: int, stride: int) -> int:
    return sum(1 << row * stride for row in range(height))


def snapped(pose: Pose, width: float, height: float) -> Pose:
    """Moved by less than a pixel, so that a picture of this size lies on whole pixels."""
    if pose.angle % 90:
        return pose
    if pose.angle % 180:
        width, height = height, width
    x, y = (pose.x - width / 2 + 0.501) // 1, (pose.y - height / 2 + 0.501) // 1
    return Pose(x + width / 2, y + height / 2, pose.angle)


def quad(pose: Pose, width: float, height: float) -> list[float]:
    x, y, angle = pose
    c, s = cos(radians(angle)) / 2, sin(radians(angle)) / 2
    ax, ay, ux, uy = c * width, s * width, -s * height, c * height
    return [
        *(x - ax + ux, y - ay + uy, 0, 0),
        *(x + ax + ux, y + ay + uy, 1, 0),
        *(x - ax - ux, y - ay - uy, 0, 1),
        *(x + ax - ux, y + ay - uy, 1, 1),
    ]


def sliced(pose: Pose, size: tuple[int, int], picture: tuple[int, int], corner: int) -> list[float]:
    """A picture cut in nine, whose corners keep their size while the rest stretches."""
    x, y, angle = snapped(pose, *size)
    c, s = cos(radians(angle)), sin(radians(angle))
    columns, rows = _cuts(size[0], picture[0], corner), _cuts(size[1], picture[1], corner)
    vertices: list[float] = []
    for down, v in rows:
        for across, u in columns:
            vertices += x + across * c + down * s, y + across * s - down * c, u, v
    return vertices


def _cuts(length: int, picture: int, corner: int) -> tuple[tuple[float, float], ...]:
    half = length / 2
    kept = min(corner, half)
    return (-half, 0), (kept - half, kept / picture), (half - kept, 1 - kept / picture), (half, 1)


def arc(pose: Pose, radius: float, width: float, part: float) -> list[float]:
    """Clockwise from the top. Across its width it takes the middle column of its picture."""
    x, y, angle = pose
    inner, outer = radius - width / 2, radius + width / 2
    start, step = radians(angle + 90), -tau * part / ARC_STEPS
    vertices: list[float] = []
    for n in range(ARC_STEPS + 1):
        c, s = cos(start + n * step), sin(start + n * step)
        vertices += x + c * inner, y + s * inner, 0.5, 0, x + c * outer, y + s * outer, 0.5, 1
    return vertices
