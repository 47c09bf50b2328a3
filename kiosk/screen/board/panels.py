"""Where each seat's panel lies during a match: as large as the others leave room for."""

from collections.abc import Collection

from kiosk.rules.actions import Seat
from kiosk.screen.places import NEIGHBOUR, PLACES, Panel
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Pose

WIDEST = 860
GAP = 14
_TAB = 28
"""How far a seat's line reaches beyond its panel."""
_ROWS = {1: (1, 6, 5), -1: (2, 3, 4)}
"""From left to right, along the bottom and along the top. Play still goes clockwise."""


def seat_panels(seats: Collection[Seat], upright: bool, depth: float) -> dict[Seat, Panel]:
    place = _in_a_row if upright else _at_its_edge
    return {seat: place(seat, seats, depth) for seat in sorted(seats)}


def _at_its_edge(seat: Seat, seats: Collection[Seat], depth: float) -> Panel:
    """By its arcade button. Two who share a long side get its corners, if the other is empty."""
    edge, reach = PLACES[seat], depth + _TAB
    along = [each for each in seats if each in NEIGHBOUR]
    has_the_corners = len(along) == 2 and NEIGHBOUR[along[0]] == along[1]
    if seat not in NEIGHBOUR:
        length = HEIGHT - reach - GAP if has_the_corners else WIDEST
        away = (reach - GAP) / 2 * (1 if 1 in seats else -1) if has_the_corners else 0
        return Panel(edge._replace(y=edge.y + away).at(0, depth / 2), length, depth, -1, 1)
    left, right = (reach if end in seats and not has_the_corners else GAP for end in (2, 5))
    on_left, on_top = edge.x < CENTRE.x, edge.y > CENTRE.y
    if NEIGHBOUR[seat] in seats:
        width = min(WIDEST, (WIDTH - left - right - GAP) / 2)
        x = (left + WIDTH - right) / 2 + (width + GAP) / (-2 if on_left else 2)
    else:
        width = WIDEST
        x = min(max(edge.x, left + width / 2), WIDTH - right - width / 2)
    outward = -1 if on_left != on_top else 1
    return Panel(edge._replace(x=x).at(0, depth / 2), width, depth, outward, 1)


def _in_a_row(seat: Seat, seats: Collection[Seat], depth: float) -> Panel:
    """Nothing is turned, so the ends' seats join the top and the bottom."""
    inward = 1 if seat in _ROWS[1] else -1
    row = [each for each in _ROWS[inward] if each in seats]
    width = min(WIDEST, (WIDTH - GAP) / len(row) - GAP)
    x = CENTRE.x + (row.index(seat) - (len(row) - 1) / 2) * (width + GAP)
    pose = Pose(x, depth / 2 if inward > 0 else HEIGHT - depth / 2)
    return Panel(pose, width, depth, -1 if x <= CENTRE.x else 1, inward)
