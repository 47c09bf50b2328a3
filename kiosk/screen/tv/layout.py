"""Where things lie during a match: the seats down both sides, and three things between them."""

from collections.abc import Collection
from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.screen.places import Panel
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Pose

Spot = tuple[Pose, float, float]

MARGIN, GAP = 24, 16
"""Many televisions crop the very edge of the picture."""
CAPTION: Spot = CENTRE.at(0, 372), 672, 288
"""Where it says whose move it is."""
MIDDLE: Spot = CENTRE.at(0, 12), 672, 412
"""The piles, or the scores."""
OVERLAY: Spot = CENTRE.at(0, -364), 688, 304
"""The last move. It never has a card that matters, so a code or a notice may cover it."""
PILE_WIDTH = 210
USUAL_DEPTH, DEEPEST = 508, 860

_WIDTH, _INSET, _COLUMN = 576, 14, 232


def tv_panels(seats: Collection[Seat], deepest: float) -> dict[Seat, Panel]:
    """Up the left and down the right, so that play goes clockwise."""
    order, most = sorted(seats), -(-len(seats) // 2)
    depth = min(deepest, (HEIGHT - 2 * MARGIN + GAP) / most - GAP)
    panels = {}
    for outward, column in (-1, order[:most]), (1, order[most:]):
        x = CENTRE.x + outward * ((WIDTH - _WIDTH) / 2 - MARGIN)
        for index, seat in enumerate(column):
            y = CENTRE.y + outward * ((len(column) - 1) / 2 - index) * (depth + GAP)
            panels[seat] = Panel(Pose(x, y), _WIDTH, depth, outward, 0)
    return panels


class PanelParts(NamedTuple):
    """The parts of a seat's panel. A pose of words is their left end, unless they are centred."""

    panel: Panel
    emblem: tuple[Pose, float]
    name: Pose
    score: Pose
    words_width: float
    is_centred: bool
    side: Spot
    """By the player: for a card in their hand, or their sum."""
    room: Spot
    """For their cards."""


def player_above(panel: Panel, side_width: float = 0) -> PanelParts:
    """It leaves the whole width to the cards."""
    size = min(190, max(104, panel.depth * 0.27))
    inner, top = panel.width - 2 * _INSET, panel.pose.at(0, (panel.depth - size) / 2 - _INSET)
    words, height = top.at(size + 36 - inner / 2, 0), panel.depth - size - 3 * _INSET
    return PanelParts(
        panel,
        emblem=(top.at((size - inner) / 2 + 12, 0), size),
        name=words.at(0, size * 0.2),
        score=words.at(0, -size * 0.22),
        words_width=inner - size - 36 - side_width,
        is_centred=False,
        side=(top.at((inner - side_width) / 2, 0), side_width, size),
        room=(panel.pose.at(0, _INSET + (height - panel.depth) / 2), inner, height),
    )


def player_beside(panel: Panel) -> PanelParts:
    """It leaves the whole height to the cards."""
    size, inner = min(190, panel.depth * 0.41), panel.depth - 2 * _INSET
    top, width = panel.across(6 + _COLUMN / 2, inner / 2), panel.width - _COLUMN - 12 - _INSET
    foot = min(170, inner - size - 60)
    return PanelParts(
        panel,
        emblem=(top.at(0, -size / 2), size),
        name=top.at(0, -size - 34),
        score=top.at(0, -size - 84),
        words_width=_COLUMN - 8,
        is_centred=True,
        side=(top.at(0, foot / 2 - inner), _COLUMN, foot),
        room=(panel.across(panel.width - _INSET - width / 2, 0), width, inner),
    )


def player_alone(panel: Panel) -> PanelParts:
    """With no cards to show, the emblem is as large as can be."""
    size, inner = min(300, panel.depth - 140), panel.width - 2 * _INSET
    middle, foot = panel.pose.at(0, 52), panel.pose.at(0, 10 - size / 2)
    side = min(150, (inner - size) / 2)
    return PanelParts(
        panel,
        emblem=(middle, size),
        name=foot,
        score=foot.at(0, -48),
        words_width=inner,
        is_centred=True,
        side=(middle.at((inner - side) / 2, -28), side, side),
        room=(panel.pose, 0, 0),
    )
