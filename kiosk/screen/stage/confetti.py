"""Confetti, as one mesh. Where a piece is depends only on the seed and on how far it has got."""

from functools import cache, lru_cache
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.effects import Confetti
from kiosk.screen.scene import Box, Item, Picture, Pose
from kiosk.screen.stage import printer, shapes
from kiosk.screen.stage.drawing import patches
from kiosk.screen.stage.shapes import Patch, Texture
from kiosk.screen.stage.tweens import Appearance
from kiosk.screen.stage.viewport import Viewport

CELL = 64
CELLS = 1 + len(theme.SEAT)
"""The texture is a row of cells: a tile, and then a strip of paper in each seat's colour."""


class Piece(NamedTuple):
    cell: int
    size: float
    way: float
    """Its direction in a burst, or its column in a rain, from 0 to 1."""
    speed: float
    spin: float
    phase: float


@patches.register
def _confetti(confetti: Confetti, look: Appearance, view: Viewport) -> list[Patch]:
    if not 0 < look.part < 1:
        return []
    fly = _burst if confetti.kind == "burst" else _rain
    reach = confetti.reach * view.scale
    vertices: list[float] = []
    for piece in _pieces(confetti.seed, confetti.count, confetti.tiles):
        x, y, left = fly(piece, look.part)
        size, turns = piece.size * left * view.scale, piece.phase + piece.spin * look.part
        flutter = 0.3 + 0.7 * abs(cos(tau * turns)) if piece.cell else 1
        cell = piece.cell / CELLS, 0, (piece.cell + 1) / CELLS, 1
        at = Pose(x * reach, y * reach, 360 * turns)
        vertices += shapes.corners(at, size, size * flutter, cell)
    indices = [4 * n + index for n in range(confetti.count) for index in shapes.QUAD]
    return [Patch(_texture(), theme.WHITE, vertices, indices)]


def _burst(piece: Piece, part: float) -> tuple[float, float, float]:
    """Where it is, in reaches, and how much of its size is left."""
    far = (0.25 + 0.75 * piece.speed) * (1 - (1 - part) ** 4)
    left = min(1, part * 12, (1 - part) * (2.5 + 3 * piece.phase))
    return far * cos(tau * piece.way), far * sin(tau * piece.way), left


def _rain(piece: Piece, part: float) -> tuple[float, float, float]:
    lasts = 0.7 - 0.3 * piece.speed
    fallen = (part - piece.phase * (1 - lasts)) / lasts
    sway = 0.03 * sin(tau * (piece.phase + 2 * fallen))
    return 2 * piece.way - 1 + sway, 1 - 2 * fallen, max(0, min(1, 12 * fallen, 12 * (1 - fallen)))


@lru_cache(maxsize=8)
def _pieces(seed: int, count: int, tiles: float) -> list[Piece]:
    dice, pieces = Random(seed), []
    for n in range(count):
        cell = 0 if dice.random() < tiles else dice.randrange(1, CELLS)
        size = dice.uniform(28, 52) if cell else dice.uniform(34, 68)
        way, speed, spin = (n + dice.random()) / count, dice.random(), dice.uniform(-2, 2)
        pieces.append(Piece(cell, size, way, speed, spin, dice.random()))
    return pieces


@cache
def _texture() -> Texture:
    tile, *papers = (Pose(CELL * (n - (CELLS - 1) / 2), 0) for n in range(CELLS))
    items: list[Item] = [Picture(None, tile, "ornaments/tile", CELL - 4)]
    for spot, colour in zip(papers, theme.SEAT.values(), strict=True):
        items.append(Box(None, spot, CELL - 4, CELL / 2, colour, 8))
    return printer.printed(items, CELL * CELLS, CELL)
