"""Where each seat's panel lies."""

from collections.abc import Collection
from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Pose

PLACES: dict[Seat, Pose] = {
    1: Pose(660, 0, 0),
    2: Pose(0, HEIGHT / 2, -90),
    3: Pose(660, HEIGHT, 180),
    4: Pose(1260, HEIGHT, 180),
    5: Pose(WIDTH, HEIGHT / 2, 90),
    6: Pose(1260, 0, 0),
}
"""The middle of each seat's edge, turned to face its player. The arcade buttons line up with it."""

SIDE_SEATS = 1, 4
"""A seat on each of the long sides, in the order of `sides`."""

DEPTH = 310
_GAP = 16
NEIGHBOUR = {1: 6, 6: 1, 3: 4, 4: 3}


class Panel(NamedTuple):
    pose: Pose
    """Its centre, turned as its text is."""
    width: float
    depth: float
    outward: int
    """-1 or 1: whether its left or its right end is the farther from the next player."""
    inward: int
    """1 if the rest of the table lies beyond its top, and -1 if beyond its bottom.

    0 on a television, where it stands clear of the edge."""

    def across(self, from_outer_end: float, y: float) -> Pose:
        """A point of a layout that is mirrored to keep secrets at the outer end."""
        return self.pose.at(self.outward * (self.width / 2 - from_outer_end), y)


def sides(upright: bool) -> tuple[Pose, ...]:
    """The centre, as it is read from each long side."""
    return (CENTRE,) if upright else (CENTRE, CENTRE.at(0, 0, 180))


def facing(seat: Seat, upright: bool, height: float) -> Pose:
    """The centre of a sheet within this seat's reach. It may be up to 1000 by 1000."""
    if upright:
        return CENTRE
    place = PLACES[seat]
    edge = place._replace(x=CENTRE.x) if seat in NEIGHBOUR else place
    return edge.at(0, 2 * _GAP + height / 2)


def notice_spots(seats: Collection[Seat], upright: bool) -> tuple[Pose, ...]:
    """Where a note 300 wide and 180 high can lie clear of the panels, one for each long side."""
    near = Pose(162, 98) if 2 in seats else Pose(170, CENTRE.y)
    far = Pose(WIDTH - 162, HEIGHT - 98, 180) if 5 in seats else Pose(WIDTH - 170, CENTRE.y, 180)
    return (near,) if upright else (near, far)
