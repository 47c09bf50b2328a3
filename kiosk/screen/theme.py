"""Colours, sizes and timings. Sizes are on the table of 1920 by 1080."""

from kiosk.screen.scene import Colour


def rgb(code: int, alpha: float = 1) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def mixed(colour: Colour, other: Colour, part: float) -> Colour:
    """So much of the way from one colour to the other."""
    red, green, blue, alpha = (a + (b - a) * part for a, b in zip(colour, other, strict=True))
    return red, green, blue, alpha


def deepened(colour: Colour) -> Colour:
    """A darker and richer shade."""
    red, green, blue = (0.96 * part**1.8 for part in colour[:3])
    return red, green, blue, colour[3]


TABLE_CENTRE = rgb(0x1F4290)
TABLE_EDGE = rgb(0x08142F)
WHITE = rgb(0xFFFFFF)
PAPER = rgb(0xFFF8E7)
INK = rgb(0x14213D)
RED = rgb(0xD02828)
BLUE = rgb(0x1F4FB2)
GREEN = rgb(0x157A43)
ORANGE = rgb(0xB85400)
GOLD = rgb(0xFFC93C)
MIST = rgb(0xCBD8F3)
ALARM = rgb(0xFFB4A2)
PANEL = rgb(0x07132F, 0.66)
WELL = rgb(0x030918, 0.55)
SHEET = rgb(0x0B1A3D)
VEIL = rgb(0x040A1C, 0.84)
NIGHT = rgb(0x000000, 0.94)
SHADOW = rgb(0x020614, 0.4)
QUIET = rgb(0xFFFFFF, 0.15)
OUTLINE = rgb(0xFFFFFF, 0.3)
GREYED = rgb(0xAFBBD6)
SEAT = {
    1: rgb(0xFF6B6B),
    2: rgb(0xFFC93C),
    3: rgb(0x5FE0A0),
    4: rgb(0x6CB6FF),
    5: rgb(0xE3E9F7),
    6: rgb(0xD2A0FF),
}

SMALL, BODY, LARGE, TITLE = 22, 26, 34, 60
"""Sizes of text. None is smaller than `SMALL`."""
SOFA = 34
"""The smallest text on a television."""
TOUCH = 48
"""The least width and height of anything that can be touched."""
CARD_SHAPE = 1.4
"""A card's height over its width."""

FLIGHT_S = 0.45
GLIDE_S = 0.24
TURN_OVER_S = 0.2
HOLD_S = 0.7
TAP_S = 4
"""A contact that rests for longer is a hand, and no tap."""
DRAG_START = 22
MARGINS_S = 6
CLICKED_LOOK_S = 3
"""How long a look lasts when the pad is clicked, and not held."""
