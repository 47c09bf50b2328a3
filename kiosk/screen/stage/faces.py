"""A card's picture, as SVG in pixels with y down."""

import json
from functools import cache
from math import ceil

from kiosk.rules.cards import JOKER, RANKS, Card, is_red, rank, suit
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.assets import FOLDER
from kiosk.screen.scene import Colour
from kiosk.screen.stage.symbols import STAR, SUITS, icon, placed, solid

POWERS = {"J": ("exchange",), "Q": ("eye",), "K": ("eye", "exchange")}
GLAZE = "#e4eefc"


def margin(width: int) -> int:
    """The room round a card for its shadow and its mark."""
    return 3 + width // 22


def corner(width: int) -> int:
    """So far from a corner, the edges are straight."""
    return ceil(_radius(width)) + 1


def blank(width: int, height: int, whole_width: int, mark: Colour | None) -> str:
    """A piece of paper with the corners of a whole card, one of them at the origin.

    Its shadow and its mark reach `margin` beyond.
    """
    radius, reach = _radius(whole_width), margin(whole_width)
    coats = [(reach * part, 'fill="#000" opacity=".11"') for part in (0.7, 0.45, 0.22)]
    if mark:
        # A dark line sets off even a white mark from the paper.
        coats += [(reach, f'fill="{_ink(mark)}"'), (reach * 0.22, f'fill="{_ink(theme.INK)}"')]
    coats.append((0, f'fill="{_ink(theme.PAPER)}"'))
    return "".join(_outline(width, height, radius, beyond, paint) for beyond, paint in coats)


def inset(width: int) -> int:
    """So far in from its edges a card is plain paper, and nothing is printed outside that."""
    return ceil(_radius(width) * 0.3)


def printed(face: Card | None, style: str, width: int, height: int) -> str:
    """What is printed on it, over the square-cornered paper within `inset`."""
    paper = _outline(width, height, inset(width), -inset(width), f'fill="{_ink(theme.PAPER)}"')
    if face is None:
        return paper + _back(width, height, _radius(width))
    tall = 100 * height / width
    drawing = _tile(face, tall) if style == "tile" else _face(face, tall, style == "powers")
    return f'{paper}<g transform="scale({width / 100})">{drawing}</g>'


def _radius(width: int) -> float:
    return width * 0.09 + 1


def _ink(colour: Colour) -> str:
    return "#" + bytes(round(part * 255) for part in colour[:3]).hex()


def _ink_of(face: Card) -> str:
    return _ink(theme.VIOLET if face == JOKER else theme.RED if is_red(face) else theme.INK)


def _outline(width: int, height: int, radius: float, beyond: float, paint: str) -> str:
    size = f'width="{width + 2 * beyond}" height="{height + 2 * beyond}"'
    return f'<rect x="{-beyond}" y="{-beyond}" {size} rx="{radius + beyond}" {paint}/>'


def _back(width: int, height: int, radius: float) -> str:
    """Azulejos: a white star in each tile, and a lozenge where four tiles meet."""
    border = max(2, round(width * 0.055))
    edge = border + width * 0.035
    columns = 2 if width < 44 else 3 if width < 100 else 4
    across = (width - 2 * edge) / columns
    rows = max(1, round((height - 2 * edge) / across))
    down = (height - 2 * edge) / rows
    stars = "".join(
        f"M{x + 0.5} {y}q.06 .44 .5 .5q-.44 .06-.5 .5q-.06-.44-.5-.5q.44-.06 .5-.5z"
        f"M{x + 0.5} {y + 0.4}l-.1 .1l.1 .1l.1-.1z"
        for x in range(columns)
        for y in range(rows)
    )
    lozenges = "".join(
        f"M{x} {y - 0.2}l.2 .2l-.2 .2l-.2-.2zM{x} {y - 0.1}l-.1 .1l.1 .1l.1-.1z"
        for x in range(1, columns)
        for y in range(1, rows)
    )
    blue = _outline(width, height, radius + border / 2, -border, f'fill="{_ink(theme.BLUE)}"')
    tiles = solid(stars, GLAZE) + solid(lozenges, "#8fb8f2")
    return f'{blue}<g transform="translate({edge} {edge}) scale({across} {down})">{tiles}</g>'


def _tile(face: Card, tall: float) -> str:
    """On a card 100 wide, as are the drawings below."""
    ink = _ink_of(face)
    if face == JOKER:
        return placed(solid(STAR, ink), 50, tall / 2, 80)
    unit = min(tall, 160) / 100
    return _rank(rank(face), ink, 50, tall / 2 - 23.5 * unit, 33 * unit, 82) + placed(
        solid(SUITS[suit(face)], ink), 50, tall / 2 + 24.5 * unit, 39 * unit
    )


def _face(face: Card, tall: float, with_powers: bool) -> str:
    ink = _ink_of(face)
    pip = solid(STAR if face == JOKER else SUITS[suit(face)], ink)
    if face == JOKER:
        return _both_ways(placed(pip, 18, 18, 22), tall) + placed(pip, 50, tall / 2, 66)
    if with_powers and rank(face) in POWERS:
        return _power(face, pip, tall)
    x = 25 if rank(face) == "10" else 19
    index = _rank(rank(face), ink, x, 20.5, 25, 40) + placed(pip, 17, 51, 19)
    return _both_ways(index, tall) + placed(pip, 50, tall / 2, 44)


def _power(face: Card, pip: str, tall: float) -> str:
    """The indices lie along the ends, to leave the whole middle to the power."""
    ink, names = _ink_of(face), POWERS[rank(face)]
    index = _rank(rank(face), ink, 18, 19, 23, 26) + placed(pip, 41, 19, 19)
    # Small, so that nobody takes it for the rank; but nobody must miss a red King's.
    points = -3 if rank(face) == "K" and is_red(face) else RANKS.index(rank(face)) + 1
    index += _rank(signed(points), ink, 76, 19, 21 if points < 0 else 15, 37)
    band = f'<rect x="6" y="{tall / 2 - 27}" width="88" height="54" rx="9" fill="{ink}"/>'
    spots = [(50, 48)] if len(names) == 1 else [(29, 38), (72, 37)]
    return (
        _both_ways(index, tall)
        + band
        + "".join(
            placed(icon(name, _ink(theme.PAPER), 2.4), x, tall / 2, size)
            for name, (x, size) in zip(names, spots, strict=True)
        )
    )


def _both_ways(drawing: str, tall: float) -> str:
    return f'{drawing}<g transform="rotate(180 50 {tall / 2})">{drawing}</g>'


def _rank(text: str, ink: str, x: float, y: float, height: float, widest: float) -> str:
    """Centred there, and narrowed to fit. A 6 or a 9 stands on a line."""
    letters, length = [], 0.0
    for letter in text:
        advance, path = _outlines()[letter]
        letters.append(f'<g transform="translate({length} 0)">{solid(path, ink)}</g>')
        length += advance - 6
    length += 6
    if text in ("6", "9"):
        letters.append(solid(f"M8 60h{length - 16}v12H8z", ink))
        y, height = y - height * 0.06, height * 0.92
    scale = min(height / 100, widest / length)
    transform = f"translate({x - length * scale / 2} {y}) scale({scale} {height / 100})"
    return f'<g transform="{transform}">{"".join(letters)}</g>'


@cache
def _outlines() -> dict[str, tuple[float, str]]:
    return dict(json.loads((FOLDER / "ranks.json").read_text()))
