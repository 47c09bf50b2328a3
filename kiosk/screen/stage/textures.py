"""Pictures, shapes and words as textures. Each is made when it is first drawn, and kept a while."""

from functools import cache, lru_cache
from io import BytesIO

from kivy.core.image.img_sdl2 import ImageLoaderSDL2
from kivy.core.text import Label
from kivy.graphics import Color, Rectangle

from kiosk.screen import letters, theme, wrap
from kiosk.screen.assets import FOLDER
from kiosk.screen.scene import Colour
from kiosk.screen.stage.offscreen import blank, captured, unblended
from kiosk.screen.stage.shapes import Texture

MEASURING_SIZE = 200
GRADIENT_STEPS = 64


@lru_cache(maxsize=8)
def load(name: str) -> Texture:
    """Most are only ever shown smaller, so few are kept at their full size."""
    path = FOLDER / "pictures" / f"{name}.png"
    if not path.is_file():
        raise ValueError(f"There is no picture called {name!r}.")
    return ImageLoaderSDL2(str(path), nocache=True).texture


@cache
def size_of(name: str) -> tuple[int, int]:
    texture = load(name)
    return texture.width, texture.height


@cache
def picture(name: str, halvings: int) -> Texture:
    """Halving averages each four pixels, so a picture is smooth and sharp at any smaller size.

    The driver's mipmaps are softer, and drawing in software takes long to make the first.
    """
    if not halvings:
        return load(name)
    larger = picture(name, halvings - 1) if halvings > 1 else load(name)
    size = max(1, larger.width // 2), max(1, larger.height // 2)
    return captured(unblended(Color(), Rectangle(texture=larger, size=size)), *size)


def _of_pixels(width: int, height: int, rgba: bytes) -> Texture:
    texture = blank(width, height)
    texture.blit_buffer(rgba, colorfmt="rgba")
    return texture


def _of_svg(drawing: str, width: int, height: int) -> Texture:
    """With a clear pixel all round, which smooths its edges when it is turned."""
    moved = f'<g transform="translate(1 1)">{drawing}</g>'
    svg = BytesIO(f'<svg width="{width + 2}" height="{height + 2}">{moved}</svg>'.encode())
    return ImageLoaderSDL2("", ext="svg", rawdata=svg, inline=True, nocache=True).texture


@lru_cache(maxsize=128)
def rounded(width: int, height: int, radius: float, line: int = 0, dashed: bool = False) -> Texture:
    """A white box: filled, or else a line just inside its edge."""
    across, down, radius = width - line, height - line, max(0, radius - line / 2)
    paint = f'fill="none" stroke="#fff" stroke-width="{line}"' if line else 'fill="#fff"'
    if dashed:
        length = 2 * (across + down) - 1.717 * radius
        step = length / max(4, round(length / (4 * line + 10)))
        paint += f' stroke-dasharray="{step * 0.55} {step * 0.45}"'
    box = f'x="{line / 2}" y="{line / 2}" width="{across}" height="{down}" rx="{radius}"'
    return _of_svg(f"<rect {box} {paint}/>", width, height)


@lru_cache(maxsize=32)
def gradient(*rows: tuple[Colour, Colour]) -> Texture:
    """Each row goes smoothly from its first colour to its second."""
    parts = [step / (GRADIENT_STEPS - 1) for step in range(GRADIENT_STEPS)]
    colours = [theme.mixed(*row, part * part * (3 - 2 * part)) for row in rows for part in parts]
    return _of_pixels(GRADIENT_STEPS, len(rows), b"".join(map(_bytes, colours)))


def _bytes(colour: Colour) -> bytes:
    return bytes(round(part * 255) for part in colour)


@lru_cache(maxsize=8)
def bitmap(rows: tuple[bytes, ...]) -> Texture:
    rgba = b"".join(b"\0\0\0\xff" if dot else b"\xff" * 4 for row in rows[::-1] for dot in row)
    texture = _of_pixels(len(rows[0]), len(rows), rgba)
    texture.mag_filter = "nearest"
    return texture


def _label(text: str, size: int, bold: bool, align: str = "left") -> Label:
    font = FOLDER / ("Inter-Bold.otf" if bold else "Inter-Regular.otf")
    # Kivy measures with its usual hinting, so any other would cut off the last letter.
    return Label(text, font_name=str(font), font_size=size, halign=align)


@cache
def _ruler(bold: bool) -> Label:
    return _label("", MEASURING_SIZE, bold)


@lru_cache(maxsize=4096)
def measure(text: str, bold: bool) -> float:
    """The width of one line at size 1. It is the same in every window, and so is each layout."""
    width: int = _ruler(bold).get_extents(letters.printable(text))[0]
    return width / MEASURING_SIZE


@lru_cache(maxsize=256)
def words(
    text: str,
    size: float,
    bold: bool,
    align: str,
    width: float,
    most: int,
    scale: float,
    least: float = 0,
) -> Texture | None:
    lines, size = wrap.fit(text, size, width, most, lambda line: measure(line, bold), least)
    if not "".join(lines).strip():
        return None
    # A font comes only in whole pixels, and rounding up must not overrun the width.
    for pixels in range(max(1, round(size * scale)), 0, -1):
        label = _label("\n".join(lines), pixels, bold, align)
        label.refresh()
        if label.width <= width * scale + 2:
            break
    return label.texture
