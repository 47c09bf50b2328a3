"""Colours, sizes and timings. Sizes are on the table of 1920 by 1080."""

from kiosk.screen.scene import Colour


def rgb(code: int, alpha: float = 1) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], alpha


FELT_CENTRE = rgb(0x1B6B4F)
FELT_EDGE = rgb(0x0C3327)
PAPER = rgb(0xFBF7EE)
INK = rgb(0x14202B)
RED = rgb(0xC81E2E)
BLUE = rgb(0x1F4E9E)
VIOLET = rgb(0x7B3FC4)
GOLD = rgb(0xFFD166)
MIST = rgb(0xC5DDD2)
ALARM = rgb(0xFFB4A2)
PANEL = rgb(0x06211A, 0.45)
WELL = rgb(0x03140F, 0.45)
SHEET = rgb(0x0A2E23)
VEIL = rgb(0x04150F, 0.86)
NIGHT = rgb(0x000000, 0.94)
QUIET = rgb(0xFFFFFF, 0.16)
OUTLINE = rgb(0xFFFFFF, 0.28)
SEAT = {
    1: rgb(0xFF6B6B),
    2: rgb(0xFFD166),
    3: rgb(0x6EE7A0),
    4: rgb(0x6CB6FF),
    5: rgb(0xFFFFFF),
    6: rgb(0xD2A0FF),
}

SMALL, BODY, LARGE, TITLE = 20, 24, 30, 56
TOUCH = 36
"""The least width and height of anything that can be touched."""
CARD_SHAPE = 1.4
"""A card's height over its width."""

FLIGHT_S = 0.45
GLIDE_S = 0.18
TURN_OVER_S = 0.14
HOLD_S = 0.7
TAP_S = 4
"""A contact that rests for longer is a hand, and no tap."""
DRAG_START = 22
MARGINS_S = 6
CLICKED_LOOK_S = 3
"""How long a look lasts when the pad is clicked, and not held."""
