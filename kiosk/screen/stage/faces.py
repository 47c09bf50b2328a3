"""What is printed on a card, as items in pixels round its centre."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.rules.cards import JOKER, Card, is_red, rank, suit
from kiosk.screen import theme
from kiosk.screen.scene import Box, Colour, Icon, Item, Picture, Pose, Style, Tag, Text

CORNER = 0.08
"""The radius of a card's corners, over its width."""
SUITS = {"S": "suits/spades", "H": "suits/hearts", "D": "suits/diamonds", "C": "suits/clubs"}
COURTS = {"J": "jack", "Q": "queen", "K": "king"}
TWO_INKS = {"S": theme.INK, "H": theme.RED, "D": theme.RED, "C": theme.INK}
FOUR_INKS = TWO_INKS | {"D": theme.ORANGE, "C": theme.GREEN}
MIDDLE = Pose(0, 0)
_TILES = {"tile": (0.62, 0.53, 0.36), "large tile": (0.81, 0.6, 0.385)}
"""The size of the rank and of the suit, and how low the suit lies, over the tile's width."""


class Face(NamedTuple):
    card: Card
    style: Style = "plain"
    badge: str = ""
    symbols: tuple[str, ...] = ()
    four_colours: bool = False

    @property
    def ink(self) -> Colour:
        if self.card == JOKER:
            return theme.BLUE
        return (FOUR_INKS if self.four_colours else TWO_INKS)[suit(self.card)]


def back(tag: Tag | None, disc: int, width: float, height: float) -> Iterator[Item]:
    """`disc` is the size of the tag."""
    yield _paper(width, height)
    yield Picture(None, MIDDLE, "ornaments/back", min(height, width * theme.CARD_SHAPE) - 1)
    if tag:
        yield Box(None, MIDDLE, disc, disc, tag.fill, disc, theme.GOLD, max(1, disc * 0.05))
        yield Text(None, MIDDLE, str(tag.number), disc * 0.62, tag.ink, True)


def front(face: Face, width: float, height: float) -> Iterator[Item]:
    yield _paper(width, height)
    if face.card == JOKER:
        yield from _joker(face, width, height)
    elif face.style in _TILES:
        unit, (letters, sign, foot) = min(height / 1.4, width * 1.1), _TILES[face.style]
        size = min(unit * letters, width * 1.7 / len(rank(face.card)))
        yield from _rank(face, Pose(0, unit * 0.34), size)
        yield Picture(None, Pose(0, -unit * foot), SUITS[suit(face.card)], unit * sign, face.ink)
    else:
        half = list(_half(face, width, height))
        yield from half
        yield from (replace(item, pose=Pose(0, 0, 180).at(*item.pose)) for item in half)
        yield from _middle(face, width)


def _paper(width: float, height: float) -> Box:
    """Its faint edge sets it off from a card that it lies on."""
    edge = theme.mixed(theme.PAPER, theme.INK, 0.22)
    return Box(None, MIDDLE, width, height, theme.PAPER, width * CORNER, edge, 1)


def _half(face: Face, width: float, height: float) -> Iterator[Item]:
    """What is shown twice, once each way up."""
    figure = COURTS.get(rank(face.card))
    if figure:
        size = min(width * 0.68, height * 0.48)
        name = f"courts/{figure}-{'red' if is_red(face.card) else 'black'}"
        yield Picture(None, Pose(0, size / 2 - 0.5), name, size)
    size = width * (0.25 if figure else 0.33)
    inset = width * 0.03 + size * (0.6 if rank(face.card) == "10" else 0.44)
    index = Pose(inset - width / 2, height / 2 - width * 0.03 - size * 0.52)
    yield from _rank(face, index, size)
    pip = Pose(width * 0.03 + size * 0.44 - width / 2, index.y - size * 0.88)
    yield Picture(None, pip, SUITS[suit(face.card)], size * 0.62, face.ink)
    if face.badge:
        size = 2 * round(width * 0.125)
        spot = Pose(width * 0.475 - size / 2, height / 2 - width * 0.025 - size / 2)
        yield Box(None, spot, size, size, face.ink, size)
        yield Text(None, spot, face.badge, size * 0.62, theme.PAPER, True)


def _middle(face: Face, width: float) -> Iterator[Item]:
    if rank(face.card) not in COURTS:
        size = width * (0.56 if rank(face.card) == "A" else 0.46)
        yield Picture(None, MIDDLE, SUITS[suit(face.card)], size, face.ink)
    if face.symbols:
        size, count = width * 0.22, len(face.symbols)
        band = size * (count + 0.6), size * 1.1
        yield Box(None, MIDDLE, *band, theme.INK, size, theme.GOLD, max(1, width * 0.012))
        for n, name in enumerate(face.symbols):
            yield Icon(None, Pose((n - (count - 1) / 2) * size, 0), name, size * 0.86, theme.PAPER)


def _joker(face: Face, width: float, height: float) -> Iterator[Item]:
    size = min(width, height) * 0.96
    yield Picture(None, Pose(0, (size - height) / 2 + 1), "courts/joker", size)
    star = min(width * 0.3, height - size)
    x = 0 if face.style in _TILES else width * -0.31
    yield Icon(None, Pose(x, height / 2 - width * 0.05 - star / 2), "star", star, face.ink)


def _rank(face: Face, pose: Pose, size: float) -> Iterator[Item]:
    """A 6 or a 9 stands on a line."""
    letters = rank(face.card)
    yield Text(None, pose, letters, size, face.ink, True)
    if letters in ("6", "9"):
        yield Box(None, pose.at(0, -size * 0.47), size * 0.52, size * 0.07, face.ink, size)
