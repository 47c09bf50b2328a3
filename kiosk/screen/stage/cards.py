"""A card's patches: its shadow, its mark, and the side that is up."""

from functools import lru_cache
from math import ceil, cos, dist, pi

from kiosk.screen import theme
from kiosk.screen.scene import Box, CardItem, Colour, Pose, Tag
from kiosk.screen.stage import faces, offscreen, printer
from kiosk.screen.stage.drawing import patches
from kiosk.screen.stage.shapes import Patch, Texture, corners, quad
from kiosk.screen.stage.tweens import Appearance
from kiosk.screen.stage.viewport import Viewport

DIMMED: Colour = (0.56, 0.6, 0.72, 1)
LEGIBLE = 0.6
"""A face is never drawn narrower than this, so the first frame that has it can be read."""
LIFTED_SCALE = 0.2
"""How much larger a card looks at the top of a flight."""


def is_face_up(card: CardItem, look: Appearance) -> bool:
    return card.face is not None and look.turn < 0.5


@patches.register
def _card(card: CardItem, look: Appearance, view: Viewport) -> list[Patch]:
    # A card that is shown far larger than it will lie is printed larger too.
    largest = (offscreen.LARGEST - 4) / (max(card.width, card.height) * view.scale)
    detail = min(max(1, ceil(look.scale - 0.3)), largest)
    texture = _side(card, look, view, detail)
    up = 1 + LIFTED_SCALE * look.lift
    across = up * max(abs(cos(pi * look.turn)), LEGIBLE if is_face_up(card, look) else 0)
    size = texture.width * across / detail, texture.height * up / detail
    width = card.width * view.scale
    drop = Pose(width * 0.1 * look.lift, -width * (0.035 + 0.2 * look.lift))
    return [
        quad(texture, theme.SHADOW, *size, drop) if look.lift else _foot(texture, *size, drop),
        *(patches(_mark(card, across, up), look, view) if card.mark else ()),
        quad(texture, DIMMED if card.dim else theme.WHITE, *size),
    ]


def _foot(texture: Texture, width: float, height: float, drop: Pose) -> Patch:
    """Of a lying card's shadow only the foot shows, and the rest would be blended for nothing."""
    part, (u, v), (across, up) = 0.12, texture.uvpos, texture.uvsize
    middle = drop.at(0, (part - 1) * height / 2)
    shown = u, v, u + across, v + up * part
    return Patch(texture, theme.SHADOW, corners(middle, width, height * part, shown))


def _mark(card: CardItem, across: float, up: float) -> Box:
    line = max(4, card.width * 0.045)
    margin = line + 2
    size = card.width * across + 2 * margin, card.height * up + 2 * margin
    return Box(None, card.pose, *size, None, card.width * faces.CORNER + margin, card.mark, line)


def _side(card: CardItem, look: Appearance, view: Viewport, detail: float) -> Texture:
    size = view.even_pixels(card.width * detail), view.even_pixels(card.height * detail)
    if card.face and is_face_up(card, look):
        face = faces.Face(card.face, card.style, card.badge, card.symbols, card.four_colours)
        return _front(face, *size)
    is_home = dist(look.pose[:2], card.pose[:2]) < card.width / 2
    disc = max(card.width * 0.4, min(card.width * 0.75, card.tag.least if card.tag else 0))
    return _back(card.tag if is_home else None, view.even_pixels(disc * detail), *size)


@lru_cache(maxsize=160)
def _front(face: faces.Face, width: int, height: int) -> Texture:
    return printer.printed(faces.front(face, width, height), width + 2, height + 2)


@lru_cache(maxsize=64)
def _back(tag: Tag | None, disc: int, width: int, height: int) -> Texture:
    return printer.printed(faces.back(tag, disc, width, height), width + 2, height + 2)
