"""However crowded the table gets, everything stays on it and can be hit."""

from itertools import combinations

import pytest

from kiosk.games.eleven.screen.layout import REACH, TRAY, Layout
from kiosk.screen import theme
from kiosk.screen.places import arrange
from kiosk.screen.scene import HEIGHT, WIDTH
from tests.games.eleven.screen.positions import SIX, full_table, hand_of, record
from tests.rules.eleven.rig import INES

SHIELD = 386, 175
"""Inside a card shield, 106.8 by 48.4 mm, on a 24-inch screen that is 531 mm wide."""

facings = pytest.mark.parametrize("upright", [False, True])


def bounds(pose, width, height):
    corners = [pose.at(x * width / 2, y * height / 2) for x in (-1, 1) for y in (-1, 1)]
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    return min(xs), min(ys), max(xs), max(ys)


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1


def check_apart_and_on_the_table(spots):
    boxes = {key: bounds(*spot) for key, spot in spots.items()}
    outside = [k for k, b in boxes.items() if min(b) < -0.5 or b[2] > WIDTH or b[3] > HEIGHT]
    assert outside == []
    assert [(a, b) for a, b in combinations(boxes, 2) if overlap(boxes[a], boxes[b])] == []


def check_every_target(table):
    zones = [zone for zone in table.scene.zones if zone.tap or zone.key[1] == "race"]
    assert [zone.key for zone in zones if min(zone.width, zone.height) < theme.TOUCH] == []
    assert [zone.key for zone in zones if table.touches.zone_at(zone.pose) is not zone] == []
    check_apart_and_on_the_table({z.key: (z.pose, z.width, z.height) for z in zones})


@facings
@pytest.mark.parametrize("seats", [SIX, (1, 2, 4, 5)])
def test_each_of_32_cards_can_be_hit(seated, seats, upright):
    table = seated(record(hand_of(32, seats, levels=[5])), upright)
    table.open(INES)
    assert sum(zone.key[:2] == (INES, "card") for zone in table.scene.zones) == 32
    check_every_target(table)
    table.choose(INES, "propose")
    assert len(table.hand(INES)) == 32
    check_every_target(table)


@facings
def test_each_of_18_melds_with_75_cards_can_be_hit(seated, upright):
    table = seated(record(full_table()), upright)
    for seat in SIX:
        table.open(seat)
    table.pick(INES, "JK")
    laid = {i.key: (i.pose, i.width, i.height) for i in table.cards() if i.key[0] == "laid"}
    assert len(laid) == 75
    assert len({zone.key[1] for zone in table.scene.zones if zone.key[0] == "meld"}) == 18
    check_apart_and_on_the_table(laid)
    check_every_target(table)


@facings
@pytest.mark.parametrize("seats", [SIX, (1, 3, 4, 6), (1, 2, 4, 5), (2, 3, 4, 5, 6)])
@pytest.mark.parametrize(
    ("cards", "melds"),
    [(1, (14, 11, 8)), (1, (8, 8, 8)), (11, (8, 8, 8)), (21, (3, 4, 4)), (32, ()), (60, ())],
)
@pytest.mark.parametrize("is_alone", [False, True])
def test_no_seat_runs_into_another(seats, upright, cards, melds, is_alone):
    spots = {}
    for seat, panel in arrange(seats, upright, REACH).items():
        layout = Layout(panel, cards, is_person=True, laid=sum(melds), is_alone=is_alone)
        ground = layout.ground(with_tab=True)
        spots[seat] = ground.pose, ground.width, ground.depth
        assert min(min(cell[1:]) for cell in layout.cells) >= theme.TOUCH
        for number, meld in enumerate(layout.melds(melds) if melds else ()):
            spots |= {(seat, number, index): spot for index, spot in enumerate(meld)}
            assert min(2 * meld[0][1], meld[0][2] + TRAY) >= theme.TOUCH
    check_apart_and_on_the_table(spots)


@pytest.mark.parametrize("seats", [SIX, (1, 3, 4, 6), (1, 2, 4, 5)])
@pytest.mark.parametrize(("laid", "most"), [(0, 30), (7, 20)])
def test_a_hand_among_people_fits_in_a_shield_at_the_outer_end(seats, laid, most):
    for panel in arrange(seats, False, REACH).values():
        for cards in range(1, most + 1):
            layout = Layout(panel, cards, is_person=True, laid=laid)
            corner = layout.at(panel.outward * layout.width / 2, 0)
            for pose, width, height in layout.cells:
                x, y = corner.local(pose.x, pose.y)
                assert abs(x) + width / 2 <= SHIELD[0]
                assert y + height / 2 <= SHIELD[1]


@pytest.mark.parametrize("is_alone", [False, True])
def test_cards_keep_their_size_on_laying_down(is_alone):
    panel = arrange((1, 3, 4, 6), False, REACH)[1]
    before, after = Layout(panel, 12, True, 0, is_alone), Layout(panel, 3, True, 9, is_alone)
    assert before.cells[0][1:] == after.cells[0][1:]
