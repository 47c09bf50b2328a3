"""Where each seat's panel lies during a match: as large as the others leave room for."""

from collections.abc import Collection

from kiosk.rules.actions import Seat
from kiosk.screen.places import NEIGHBOUR, PLACES, Panel
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Pose

WIDEST = 860
GAP = 14
_ROWS = {1: (1, 6, 5), -1: (2, 3, 4)}
"""From left to right, along the bottom and along the top. Play still goes clockwise."""


def seat_panels(seats: Collection[Seat], upright: bool, depth: float) -> dict[Seat, Panel]:
    place = _in_a_row if upright else _at_its_edge
    return {seat: place(seat, seats, depth) for seat in sorted(seats)}


def _at_its_edge(seat: Seat, seats: Collection[Seat], depth: float) -> Panel:
    """By its arcade button."""
    edge = PLACES[seat]
    if seat not in NEIGHBOUR:
        return Panel(edge.at(0, depth / 2), WIDEST, depth, -1, 1)
    on_left, on_top = edge.x < CENTRE.x, edge.y > CENTRE.y
    margin = GAP + (depth if (2 if on_left else 5) in seats else 0)
    if NEIGHBOUR[seat] in seats:
        width = min(WIDEST, CENTRE.x - GAP / 2 - margin)
        from_end = CENTRE.x - GAP / 2 - width / 2
    else:
        width, from_end = WIDEST, max(PLACES[1].x, margin + WIDEST / 2)
    edge = edge._replace(x=from_end if on_left else WIDTH - from_end)
    return Panel(edge.at(0, depth / 2), width, depth, -1 if on_left != on_top else 1, 1)


def _in_a_row(seat: Seat, seats: Collection[Seat], depth: float) -> Panel:
    """Nothing is turned, so the ends' seats join the top and the bottom."""
    inward = 1 if seat in _ROWS[1] else -1
    row = [each for each in _ROWS[inward] if each in seats]
    width = min(WIDEST, (WIDTH - GAP) / len(row) - GAP)
    x = CENTRE.x + (row.index(seat) - (len(row) - 1) / 2) * (width + GAP)
    pose = Pose(x, depth / 2 if inward > 0 else HEIGHT - depth / 2)
    return Panel(pose, width, depth, -1 if x <= CENTRE.x else 1, inward)
