"""Every ink can be read on every ground that it is written on."""

from itertools import product

import pytest

from kiosk.screen import theme
from kiosk.screen.stage.faces import FOUR_INKS


def over(ground, colour):
    return theme.mixed(ground, theme.faded(colour, 1), colour[3])


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=False))


def contrast(one, other):
    """As the Web Content Accessibility Guidelines reckon it."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


TABLE = theme.TABLE_CENTRE
PANELS = [over(TABLE, theme.PANEL), over(TABLE, theme.WELL), theme.SHEET, theme.INK]
QUIET_BUTTONS = [over(ground, theme.QUIET) for ground in (TABLE, *PANELS)]
LIGHT = [theme.PAPER, theme.MIST, theme.GOLD, theme.ALARM]
PAIRS = {
    "light words on the table": product(LIGHT, [TABLE, *PANELS]),
    "a seat's words on a panel": product(theme.SEAT.values(), PANELS),
    "a quiet button": product([theme.PAPER], QUIET_BUTTONS),
    "a greyed button on a panel": product([theme.GREYED], QUIET_BUTTONS[1:]),
    "a bright button": product([theme.INK], [*theme.SEAT.values(), *LIGHT]),
    "a card": product([*FOUR_INKS.values(), theme.BLUE], [theme.PAPER]),
}


def test_black_on_white_has_the_known_contrast():
    assert contrast(theme.rgb(0), theme.WHITE) == pytest.approx(21)


@pytest.mark.parametrize("use", PAIRS)
def test_contrast_is_at_least_four_and_a_half(use):
    assert min(contrast(ink, ground) for ink, ground in PAIRS[use]) >= 4.5
