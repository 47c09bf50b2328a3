"""The patches that each kind of item is drawn with. `cards`, `light` and `confetti` add more."""

from functools import singledispatch
from math import atan2, ceil, degrees, floor, hypot, log2

from kiosk.screen import theme
from kiosk.screen.effects import Line, Number
from kiosk.screen.scene import Bitmap, Box, Icon, Item, Picture, Pose, Ring, Text, Veil
from kiosk.screen.stage import shapes, textures
from kiosk.screen.stage.shapes import Patch, quad
from kiosk.screen.stage.tweens import Appearance
from kiosk.screen.stage.viewport import Viewport


@singledispatch
def patches(item: Item, look: Appearance, view: Viewport) -> list[Patch]:
    """From the bottom up, round the item's centre. Its pose, scale and opacity are left out."""
    raise NotImplementedError(type(item))


@patches.register
def _box(box: Box, look: Appearance, view: Viewport) -> list[Patch]:
    if box.width <= 0 or box.height <= 0:
        return []
    width, height = view.even_pixels(box.width), view.even_pixels(box.height)
    radius = min(round(box.radius * view.scale), width / 2, height / 2)
    line = view.pixels(box.line_width)
    side = 2 * max(ceil(radius), line) + 4
    small = min(side, width), min(side, height)
    drawn = []
    if box.fill:
        solid = textures.rounded(*small, radius)
        if box.shadow:
            below = shapes.sliced(solid, width + 2, height + 2, view.pixels(box.shadow))
            drawn.append(Patch(solid, theme.SHADOW, below, shapes.FILLED))
        # The fill stops short of the edge of a solid line, or it would show as a fringe.
        spare = 0 if box.line and box.line[3] == 1 and not box.dashed and line > 1 else 2
        vertices = shapes.sliced(solid, width + spare, height + spare)
        drawn.append(Patch(solid, box.fill, vertices, shapes.FILLED))
    if box.line:
        edge = textures.rounded(
            *((width, height) if box.dashed else small), radius, line, box.dashed
        )
        drawn.append(
            Patch(edge, box.line, shapes.sliced(edge, width + 2, height + 2), shapes.FRAME)
        )
    return drawn


@patches.register
def _veil(veil: Veil, look: Appearance, view: Viewport) -> list[Patch]:
    side = 2 * (view.width + view.height)
    return [quad(None, veil.fill, side, side)]


@patches.register
def _text(text: Text, look: Appearance, view: Viewport) -> list[Patch]:
    if text.size <= 0:
        return []
    texture = textures.words(
        text.text, text.size, text.bold, text.align, text.width, text.lines, view.scale, text.least
    )
    if texture is None:
        return []
    width, height = texture.size
    x = {"left": width / 2, "center": width % 2 / 2, "right": -width / 2}[text.align]
    return [quad(texture, text.colour, width, height, Pose(x, height % 2 / 2))]


@patches.register
def _number(number: Number, look: Appearance, view: Viewport) -> list[Patch]:
    value = round(number.start + (number.end - number.start) * look.part)
    digits = str(value).replace("-", "−")
    return _text(Text(None, number.pose, digits, number.size, number.colour, True), look, view)


@patches.register
def _picture(picture: Picture, look: Appearance, view: Viewport) -> list[Patch]:
    width, height = textures.size_of(picture.name)
    zoom = picture.size * view.scale / max(width, height)
    if zoom <= 0:
        return []
    texture = textures.picture(picture.name, max(0, floor(log2(0.85 / zoom))))
    return [quad(texture, picture.tint, width * zoom, height * zoom)]


@patches.register
def _icon(icon: Icon, look: Appearance, view: Viewport) -> list[Patch]:
    picture = Picture(None, icon.pose, f"symbols/{icon.name}", icon.size, icon.colour)
    return _picture(picture, look, view)


@patches.register
def _bitmap(bitmap: Bitmap, look: Appearance, view: Viewport) -> list[Patch]:
    """Unless they are tiny, its squares are of whole pixels, and white fills what is left."""
    texture, side = textures.bitmap(bitmap.rows), view.even_pixels(bitmap.size)
    square = side / max(texture.size)
    if square >= 4:
        square //= 1
    width, height = square * texture.width, square * texture.height
    ink = quad(texture, theme.WHITE, width, height, Pose(width % 2 / 2, height % 2 / 2))
    return [quad(None, theme.WHITE, side, side), ink]


@patches.register
def _ring(ring: Ring, look: Appearance, view: Viewport) -> list[Patch]:
    if look.part <= 0:
        return []
    radius, width, sweep = ring.radius * view.scale, view.pixels(ring.width), 360 * look.part
    band = shapes.arc(radius, width + 2, min(sweep, 360))
    drawn = [Patch(textures.rounded(4, width, 0), ring.colour, band, shapes.ARC)]
    # Round ends would show through a translucent arc, so that one has none.
    if sweep < 360 and ring.colour[3] == 1:
        dot = textures.rounded(width, width, width / 2)
        ends = (Pose(0, 0, turn).at(0, radius) for turn in (0, -sweep))
        drawn += [quad(dot, ring.colour, width + 2, width + 2, end) for end in ends]
    return drawn


@patches.register
def _line(line: Line, look: Appearance, view: Viewport) -> list[Patch]:
    if look.part <= 0:
        return []
    x, y = line.pose.local(line.end.x, line.end.y)
    width, length = view.pixels(line.width), hypot(x, y) * view.scale * look.part
    dot, middle = textures.rounded(width, width, width / 2), Pose(0, 0, degrees(atan2(y, x)))
    vertices = shapes.sliced(dot, length + width + 2, width + 2)
    for n in range(0, len(vertices), 4):
        vertices[n : n + 2] = middle.at(vertices[n] + length / 2, vertices[n + 1])[:2]
    return [Patch(dot, line.colour, vertices, shapes.FILLED)]
