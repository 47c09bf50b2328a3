"""Triangles in pixels, round an item's centre. A vertex is x, y, u, v; v is 0 at the bottom."""

from math import cos, radians, sin
from typing import Any, NamedTuple, TypeAlias

from kiosk.screen.scene import Colour, Pose

Texture: TypeAlias = Any

QUAD = [0, 1, 2, 2, 1, 3]
_CELLS = [[corner + step for step in (0, 1, 4, 4, 1, 5)] for corner in (0, 1, 2, 4, 6, 8, 9, 10, 5)]
FRAME = [index for cell in _CELLS[:-1] for index in cell]
FILLED = FRAME + _CELLS[-1]
ARC_STEPS = 128
ARC = [2 * step + index for step in range(ARC_STEPS) for index in QUAD]
ORIGIN = Pose(0, 0)


class Patch(NamedTuple):
    """Some triangles of one texture, in one tint."""

    texture: Texture
    tint: Colour
    vertices: list[float]
    indices: list[int] = QUAD


def quad(texture: Texture, tint: Colour, width: float, height: float, at: Pose = ORIGIN) -> Patch:
    """The whole of a texture, at this size."""
    u, v, across, up = (*texture.uvpos, *texture.uvsize) if texture else (0, 0, 1, 1)
    return Patch(texture, tint, corners(at, width, height, (u, v, u + across, v + up)))


def corners(
    at: Pose, width: float, height: float, part: tuple[float, float, float, float]
) -> list[float]:
    """`part` is the left, bottom, right and top of what it shows of its texture."""
    (x, y, angle), (left, bottom, right, top) = at, part
    c, s = cos(radians(angle)) / 2, sin(radians(angle)) / 2
    ax, ay, ux, uy = c * width, s * width, -s * height, c * height
    return [
        *(x - ax - ux, y - ay - uy, left, bottom),
        *(x + ax - ux, y + ay - uy, right, bottom),
        *(x - ax + ux, y - ay + uy, left, top),
        *(x + ax + ux, y + ay + uy, right, top),
    ]


def sliced(texture: Texture, width: float, height: float, drop: float = 0) -> list[float]:
    """A texture cut in nine, whose corners keep their size while its very middle stretches."""
    columns, rows = _cuts(width, texture.width), _cuts(height, texture.height)
    return [value for y, v in rows for x, u in columns for value in (x, y - drop, u, v)]


def _cuts(length: float, picture: int) -> tuple[tuple[float, float], ...]:
    half, inner = length / 2, max(0, length - picture) / 2
    return (-half, 0), (-inner, 0.5), (inner, 0.5), (half, 1)


def arc(radius: float, width: float, degrees: float, start: float = 90) -> list[float]:
    """Clockwise. Across its width it takes the middle column of its texture."""
    inner, outer = max(0, radius - width / 2), radius + width / 2
    vertices: list[float] = []
    for step in range(ARC_STEPS + 1):
        angle = radians(start - degrees * step / ARC_STEPS)
        c, s = cos(angle), sin(angle)
        vertices += c * inner, s * inner, 0.5, 0, c * outer, s * outer, 0.5, 1
    return vertices
