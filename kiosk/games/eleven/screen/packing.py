"""Finds room for the melds: each as near to its owner as it can be, and all as large."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from kiosk.screen.board.board import Spot
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Pose

TRAY = 12
"""How much wider and higher than its cards a meld is."""
BETWEEN_CARDS = 1

_SHAPE = 1.3
_APART = 6, 2
"""The least gap between two trays, end to end and side by side."""
_LARGE_CARDS, _USUAL_CARD = (88, 78), 68
_NEAR = 130
"""Cards are larger than usual only while no meld strays farther than this."""
_FAR = 400
"""A seat's melds would rather part than move so far together."""
_TURNING = 260
"""A meld would rather stray so far than face away from its owner."""


class Wish(NamedTuple):
    """A seat's melds, and where they would best lie."""

    sizes: tuple[int, ...]
    rim: Pose
    """The middle of the line that they lie along, with its top towards the rest of the table."""
    angle: float
    """Which way up they are read."""


class _Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


@lru_cache(maxsize=8)
def pack(wishes: tuple[Wish, ...], taken: tuple[Spot, ...]) -> list[list[Spot]]:
    """The whole of each meld, with its tray, for each wish. Nothing lies on what is `taken`."""
    for card in _LARGE_CARDS:
        if melds := _attempt(wishes, taken, card, _NEAR, may_turn=True):
            return melds
    # Long melds in the middle of a free strip may leave no room, where from one end they would.
    from_one_end = [wish._replace(rim=wish.rim._replace(x=0)) for wish in wishes]
    attempts = (
        _attempt(wanted, taken, _USUAL_CARD * 0.92**step, math.inf, may_turn=may_turn)
        for step in count()
        for wanted, may_turn in ((wishes, True), (wishes, False), (from_one_end, False))
    )
    return next(filter(None, attempts)) if wishes else []


def cards_of(meld: Spot, cards: int) -> list[Spot]:
    pose, width, height = meld
    step = (width - TRAY + BETWEEN_CARDS) / cards
    size = step - BETWEEN_CARDS, height - TRAY
    return [(pose.at((index - (cards - 1) / 2) * step, 0), *size) for index in range(cards)]


def _attempt(
    wishes: Sequence[Wish], taken: Sequence[Spot], card: float, farthest: float, *, may_turn: bool
) -> list[list[Spot]] | None:
    """The longest go first. Unless they `may_turn`, all lie along the table, which packs best."""
    wanted = {
        (owner, index): spot
        for owner, wish in enumerate(wishes)
        for index, spot in enumerate(_shifted(list(_in_a_row(wish, card)), taken))
    }
    found: dict[tuple[int, int], Spot] = {}
    for key, (pose, width, height) in sorted(wanted.items(), key=lambda each: -each[1][1]):
        along = pose._replace(angle=pose.angle if pose.angle % 180 == 0 else 0)
        ways = {along: _TURNING * (along != pose)} | ({pose: 0} if may_turn else {})
        others = [*taken, *found.values()]
        places = [
            (math.dist(place[:2], pose[:2]) + cost, place)
            for way, cost in ways.items()
            for place in _free_places((way, width, height), others)
        ]
        if not places or min(places)[0] > farthest:
            return None
        found[key] = min(places)[1], width, height
    return [[found[n, i] for i in range(len(wish.sizes))] for n, wish in enumerate(wishes)]


def _in_a_row(wish: Wish, card: float) -> Iterator[Spot]:
    widths = [size * (card + BETWEEN_CARDS) - BETWEEN_CARDS + TRAY for size in wish.sizes]
    height, gap = card * _SHAPE + TRAY, _APART[0] + 1
    is_across = (wish.angle - wish.rim.angle) % 180
    middle = wish.rim.at(0, (max(widths) if is_across else height) / 2 + 8)
    middle = middle._replace(angle=wish.angle)
    x = -(sum(widths) + gap * (len(widths) - 1)) / 2
    for index, width in enumerate(widths):
        row = ((len(widths) - 1) / 2 - index) * (height + _APART[1] + 1)
        yield (middle.at(0, row) if is_across else middle.at(x + width / 2, 0)), width, height
        x += width + gap


def _shifted(row: Sequence[Spot], taken: Sequence[Spot]) -> Sequence[Spot]:
    """A seat's melds move along together, if that frees them all."""
    (first, width, height), (last, last_width, _) = row[0], row[-1]
    length = first.local(last.x, last.y)[0] + (width + last_width) / 2
    middle = first.at((length - width) / 2, 0)
    moves = [middle.local(*place[:2]) for place in _free_places((middle, length, height), taken)]
    shift = min((x for x, y in moves if abs(y) < 1 and abs(x) < _FAR), key=abs, default=0)
    return [(pose.at(shift, 0), wide, high) for pose, wide, high in row]


def _free_places(wanted: Spot, others: Sequence[Spot]) -> Iterator[Pose]:
    """In each line that touches something, the free places nearest to the wanted one."""
    pose, width, height = wanted
    table = _seen_from(pose, (CENTRE, WIDTH, HEIGHT), -width / 2 - 4, -height / 2 - 4)
    grow = width / 2 + _APART[0], height / 2 + _APART[1]
    barred = sorted(_seen_from(pose, other, *grow) for other in others)
    for y in {0, *(edge for area in barred for edge in (area.bottom, area.top))}:
        if not table.bottom <= y <= table.top:
            continue
        start = table.left
        in_line = [(each.left, each.right) for each in barred if each.bottom < y < each.top]
        for left, right in (*in_line, (table.right, table.right)):
            if start <= (end := min(left, table.right)):
                yield pose.at(min(max(0, start), end), y)
            start = max(start, right)


def _seen_from(pose: Pose, spot: Spot, wider: float, higher: float) -> _Area:
    """The spot in the pose's own axes, grown on every side."""
    other, width, height = spot
    if (other.angle - pose.angle) % 180:
        width, height = height, width
    (x, y), dx, dy = pose.local(other.x, other.y), width / 2 + wider, height / 2 + higher
    return _Area(round(x - dx, 3), round(y - dy, 3), round(x + dx, 3), round(y + dy, 3))
