"""Glows and sun rays: wedges round a centre, coloured from the inside out by a small texture."""

from collections.abc import Iterable, Iterator
from math import cos, radians, sin
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.effects import Glow, Rays
from kiosk.screen.scene import Colour
from kiosk.screen.stage import shapes, textures
from kiosk.screen.stage.drawing import patches
from kiosk.screen.stage.shapes import Patch, Texture
from kiosk.screen.stage.tweens import Appearance
from kiosk.screen.stage.viewport import Viewport

RAY_DEGREES = 9
BLUR_DEGREES = 0.12
RIM = 20
GAP_ROW, RAY_ROW = 0.25, 0.75


class Spoke(NamedTuple):
    """A wedge lies between each two. `v` picks the texture's row."""

    degrees: float
    v: float


@patches.register
def _glow(glow: Glow, look: Appearance, view: Viewport) -> list[Patch]:
    texture = textures.gradient((theme.WHITE, theme.faded(theme.WHITE, 0)))
    spokes = (Spoke(degrees, 0.5) for degrees in range(0, 361, 10))
    reach = glow.width * view.scale / 2, glow.height * view.scale / 2
    return [Patch(texture, glow.colour, *_wedges(spokes, *reach))]


@patches.register
def _rays(rays: Rays, look: Appearance, view: Viewport) -> list[Patch]:
    if look.part <= 0:
        return []
    radius, hole = rays.radius * view.scale, 1 - look.part
    texture = _stripes(rays.colour, rays.outer or rays.colour)
    drawn = [Patch(texture, theme.WHITE, *_wedges(_spokes(rays.sector), radius, radius, hole))]
    if rays.rim:
        width = view.pixels(RIM)
        for edge in (radius, radius * hole) if hole else (radius,):
            band = shapes.arc(edge, width + 2, rays.sector, 90 + rays.sector / 2)
            drawn.append(Patch(textures.rounded(4, width, 0), rays.rim, band, shapes.ARC))
    return drawn


def _stripes(inner: Colour, outer: Colour) -> Texture:
    """Solid rays are lighter than the gaps between them. Rays of light have almost clear gaps."""
    if inner[3] < 1:
        gap = theme.faded(inner, inner[3] * 0.15), theme.faded(outer, outer[3] * 0.15)
        return textures.gradient(gap, (inner, outer))
    ray = theme.mixed(inner, theme.PAPER, 0.26), theme.mixed(outer, theme.PAPER, 0.26)
    return textures.gradient((inner, outer), ray)


def _spokes(sector: float) -> Iterator[Spoke]:
    """A thin wedge between a ray and a gap blends one into the other, for a smooth edge."""
    count = 2 * max(1, round(sector / RAY_DEGREES / 2))
    step, first = sector / count, 90 - sector / 2
    yield Spoke(first, RAY_ROW)
    for n in range(count):
        for degrees in (BLUR_DEGREES, step / 3, step * 2 / 3, step):
            yield Spoke(first + n * step + degrees, RAY_ROW if n % 2 else GAP_ROW)


def _wedges(
    spokes: Iterable[Spoke], across: float, up: float, hole: float = 0
) -> tuple[list[float], list[int]]:
    """The texture's u goes from 0 at the centre to 1 at the edge. Up to `hole` is left out."""
    vertices: list[float] = []
    for degrees, v in spokes:
        x, y = across * cos(radians(degrees)), up * sin(radians(degrees))
        vertices += x * hole, y * hole, hole, v, x, y, 1, v
    return vertices, [2 * n + index for n in range(len(vertices) // 8 - 1) for index in shapes.QUAD]
