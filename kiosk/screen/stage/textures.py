"""Pictures and words, rasterised at the size they are shown, and kept in bounded caches."""

from functools import lru_cache
from io import BytesIO
from typing import Any, TypeAlias

from kivy.core.image.img_sdl2 import ImageLoaderSDL2
from kivy.core.text import Label
from kivy.graphics.texture import Texture

from kiosk.rules.cards import Card
from kiosk.screen.assets import FOLDER
from kiosk.screen.scene import Colour
from kiosk.screen.stage import faces, symbols, wrap

Picture: TypeAlias = Any
"""A Kivy texture whose first row is its top."""

MEASURING_SIZE = 200
LINE_HEIGHT = 1.25


def _upload(width: int, height: int, rgba: bytes | bytearray) -> Picture:
    texture = Texture.create(size=(width, height), colorfmt="rgba")
    texture.blit_buffer(rgba, colorfmt="rgba")
    return texture


def rasterise(drawing: str, width: int, height: int, margin: int = 0) -> tuple[int, int, bytes]:
    """SVG to RGBA, by the SDL_image that comes with Kivy."""
    width, height = width + 2 * margin, height + 2 * margin
    moved = f'<g transform="translate({margin} {margin})">{drawing}</g>'
    svg = BytesIO(f'<svg width="{width}" height="{height}">{moved}</svg>'.encode())
    return width, height, _Svg("", ext="svg", rawdata=svg, inline=True, nocache=True).rgba


class _Svg(ImageLoaderSDL2):  # type: ignore[misc]
    def load(self, source: BytesIO) -> Any:
        images = super().load(source)
        self.rgba: bytes = images[0].data
        return images


@lru_cache(maxsize=256)
def card(face: Card | None, style: str, width: int, height: int, mark: Colour | None) -> Picture:
    texture, inset = _upload(*_blank(width, height, mark)), faces.inset(width)
    if min(width, height) > 2 * inset:
        *size, rgba = _printed(face, style, width, height)
        corner = faces.margin(width) + inset
        texture.blit_buffer(rgba, size=size, pos=(corner, corner), colorfmt="rgba")
    return texture


@lru_cache(maxsize=32)
def _blank(width: int, height: int, mark: Colour | None) -> tuple[int, int, bytes]:
    """Its shadow is slow to paint, so only the corners are, and the middle is repeated."""
    margin, least = faces.margin(width), 2 * faces.corner(width) + 1
    size = min(width, least), min(height, least)
    across, down, rgba = rasterise(faces.blank(*size, width, mark), *size, margin)
    stride, middle = 4 * across, 4 * (across // 2)
    rows = [rgba[start : start + stride] for start in range(0, len(rgba), stride)]
    more = width - size[0]
    rows = [row[:middle] + row[middle : middle + 4] * more + row[middle:] for row in rows]
    rows[down // 2 : down // 2] = [rows[down // 2]] * (height - size[1])
    return width + 2 * margin, height + 2 * margin, b"".join(rows)


@lru_cache(maxsize=32)
def _printed(face: Card | None, style: str, width: int, height: int) -> tuple[int, int, bytes]:
    """Kept apart, so that marking a card does not print it again."""
    return rasterise(faces.printed(face, style, width, height), width, height, -faces.inset(width))


@lru_cache(maxsize=96)
def icon(name: str, size: int) -> Picture:
    drawing = symbols.placed(symbols.icon(name, "#fff"), size / 2, size / 2, size)
    return _upload(*rasterise(drawing, size, size, 1))


@lru_cache(maxsize=96)
def rounded(width: int, height: int, radius: float, line: int = 0, dashed: bool = False) -> Picture:
    """A white box with a clear pixel round it: filled, or else a line just inside its edge."""
    across, down, radius = width - line, height - line, max(0, radius - line / 2)
    paint = f'fill="none" stroke="#fff" stroke-width="{line}"' if line else 'fill="#fff"'
    if dashed:
        length = 2 * (across + down) - 1.717 * radius
        step = length / max(4, round(length / (4 * line + 6)))
        paint += f' stroke-dasharray="{step * 0.55} {step * 0.45}"'
    box = f'x="{line / 2}" y="{line / 2}" width="{across}" height="{down}" rx="{radius}"'
    return _upload(*rasterise(f"<rect {box} {paint}/>", width, height, 1))


@lru_cache(maxsize=8)
def bitmap(rows: tuple[bytes, ...]) -> Picture:
    rgba = b"".join(b"\0\0\0\xff" if dot else b"\xff" * 4 for row in rows for dot in row)
    texture = _upload(len(rows[0]), len(rows), rgba)
    texture.mag_filter = "nearest"
    return texture


class _Pen(Label):  # type: ignore[misc]
    """Kivy's text provider, without its layout and its textures that are filled late."""

    def write(self, lines: list[str], sizes: list[tuple[int, int]], align: str) -> Picture:
        step, widest = round(self.options["font_size"] * LINE_HEIGHT), max(w for w, _ in sizes)
        self._size = widest + 2, step * (len(lines) - 1) + max(h for _, h in sizes) + 2
        self._render_begin()
        for row, (line, (width, _)) in enumerate(zip(lines, sizes, strict=True)):
            spare = widest - width
            if width:
                x = {"left": 0, "center": spare // 2, "right": spare}[align]
                self._render_text(line, 1 + x, 1 + row * step)
        # Clear pixels are white too, or a slanted text would have dark edges.
        rgba = bytearray(b"\xff") * (4 * self._size[0] * self._size[1])
        rgba[3::4] = self._render_end().data[3::4]
        return _upload(*self._size, rgba)


@lru_cache(maxsize=64)
def _pen(size: int, bold: bool) -> _Pen:
    font = FOLDER / ("Inter-Bold.otf" if bold else "Inter-Regular.otf")
    return _Pen(font_name=str(font), font_size=size, font_hinting="light")


@lru_cache(maxsize=4096)
def measure(text: str, bold: bool) -> float:
    """The width of one line at size 1. It is the same in every window, and so is each layout."""
    width: int = _pen(MEASURING_SIZE, bold).get_extents(wrap.printable(text))[0]
    return width / MEASURING_SIZE


@lru_cache(maxsize=256)
def words(
    text: str, size: float, bold: bool, align: str, width: float, most: int, scale: float
) -> Picture:
    lines, size = wrap.fit(text, size, width, most, lambda line: measure(line, bold))
    pixels = max(1, round(size * scale))
    # A font comes only in whole pixels, and rounding up must not overrun the width.
    while True:
        pen = _pen(pixels, bold)
        sizes = [pen.get_extents(line) for line in lines]
        if pixels == 1 or max(sizes)[0] <= width * scale + 2:
            return pen.write(lines, sizes, align)
        pixels -= 1
