"""A card's patches: its shadow, its mark, and the side that is up."""

from functools import lru_cache
from math import ceil, cos, pi

from kiosk.screen import theme
from kiosk.screen.scene import Box, CardItem, Colour, Pose, Tag
from kiosk.screen.stage import faces, printer
from kiosk.screen.stage.drawing import patches
from kiosk.screen.stage.shapes import Patch, Texture, quad
from kiosk.screen.stage.tweens import Look
from kiosk.screen.stage.viewport import Viewport

DIMMED: Colour = (0.56, 0.6, 0.72, 1)
LEGIBLE = 0.6
"""A face is never drawn narrower than this, so the first frame that has it can be read."""
SMALLEST_TAG = 36
LIFTED_SCALE = 0.2
"""How much larger a card looks at the top of a flight."""


def is_face_up(card: CardItem, look: Look) -> bool:
    return card.face is not None and look.turn < 0.5


@patches.register
def _card(card: CardItem, look: Look, view: Viewport) -> list[Patch]:
    width, height = view.even_pixels(card.width), view.even_pixels(card.height)
    # A card that is shown far larger than it will lie is printed larger too.
    detail = min(max(1, ceil(look.scale - 0.3)), (printer.LARGEST - 2) / max(width, height))
    size = 2 * int(width * detail / 2), 2 * int(height * detail / 2)
    seen = abs(cos(pi * look.turn))
    if card.face and is_face_up(card, look):
        face = faces.Face(
            card.face, card.style == "tile", card.badge, card.symbols, card.four_colours
        )
        texture, seen = _front(face, *size), max(seen, LEGIBLE)
    else:
        disc = max(card.width * 0.4, min(card.width * 0.75, SMALLEST_TAG))
        texture = _back(None if look.lift else card.tag, view.even_pixels(disc * detail), *size)
    zoom = (1 + LIFTED_SCALE * look.lift) / detail
    across, up = texture.width * zoom * seen, texture.height * zoom
    drop = Pose(width * 0.1 * look.lift, -width * (0.035 + 0.2 * look.lift))
    shadow = quad(texture, theme.SHADOW, across, up, drop)
    paper = quad(texture, DIMMED if card.dim else theme.WHITE, across, up)
    if card.mark is None:
        return [shadow, paper]
    gap, line = 2, max(4, card.width * 0.045)
    grown = 1 + LIFTED_SCALE * look.lift
    outer = card.width * grown * seen + 2 * (gap + line), card.height * grown + 2 * (gap + line)
    mark = Box(
        None, card.pose, *outer, None, card.width * faces.CORNER + gap + line, card.mark, line
    )
    return [shadow, *patches(mark, look, view), paper]


@lru_cache(maxsize=160)
def _front(face: faces.Face, width: int, height: int) -> Texture:
    return printer.printed(faces.front(face, width, height), width + 2, height + 2)


@lru_cache(maxsize=64)
def _back(tag: Tag | None, disc: int, width: int, height: int) -> Texture:
    return printer.printed(faces.back(tag, disc, width, height), width + 2, height + 2)
