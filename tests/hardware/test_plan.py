"""At every size of screen, buttons meet their seats, nothing overlaps, and throws are clear."""

import math
import re
from itertools import accumulate, combinations

import pytest

from kiosk.games.eleven.screen.layout import COVER as ELEVEN_COVER
from kiosk.games.gringo.screen.layout import COVER, MARGIN
from kiosk.games.gringo.screen.secrets import CARD, FINGER
from kiosk.screen.pages import calibration
from kiosk.screen.places import PLACES
from kiosk.screen.theme import CARD_SHAPE
from kiosk.settings import DealerSettings
from kiosk.settings.limits import MOST_DEGREES
from tests.hardware.files import DRAWN, SCATTER, TABLES, read, words_in

BUTTON_FROM_EDGE = 50
SHIELD_WALL = 1.6

every_size = pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table['inches']}in")


def box(centre, size, turn=0):
    """Left, bottom, right and top."""
    width, depth = (size[1], size[0]) if turn % 180 else size[:2]
    x, y = centre
    return x - width / 2, y - depth / 2, x + width / 2, y + depth / 2


def gap(one, other):
    across = max(one[0] - other[2], other[0] - one[2], 0)
    along = max(one[1] - other[3], other[1] - one[3], 0)
    return math.hypot(across, along)


def at_each_seat(table, key, size):
    places = zip(table[key], table["turns"], strict=True)
    return {f"{key} {seat}": box(at, size, turn) for seat, (at, turn) in enumerate(places, 1)}


def obstacles(table):
    return {
        **at_each_seat(table, "buttons", [table["button_bezel"]] * 2),
        **at_each_seat(table, "shields", table["shield"]),
        "stock": box(table["stock_at"], table["card"]),
        "pile": box(table["pile_at"], table["card"]),
    }


def everything(table):
    return {
        **obstacles(table),
        **at_each_seat(table, "mats", table["mat"]),
        "dealer": box(table["dealer_at"], [2 * table["dealer_sweep"]] * 2),
        "screen": (*table["cut_out"][0], *table["cut_out"][1]),
    }


def hit_by_throw(table, landing):
    """What a card meets on its way, if it strays by SCATTER."""
    (x, y), length = table["dealer_at"], math.dist(table["dealer_at"], landing)
    things, hit = obstacles(table), set()
    for travelled in range(0, math.ceil(length), 5):
        share = travelled / length
        card = box((x + (landing[0] - x) * share, y + (landing[1] - y) * share), (0, 0))
        reach = table["card"][0] / 2 + travelled * math.tan(SCATTER)
        hit |= {name for name, thing in things.items() if gap(card, thing) < reach}
    return hit


@every_size
def test_each_button_is_in_line_with_its_seat_on_the_screen(table):
    assert len(table["buttons"]) == len(PLACES)
    mm_per_pixel = table["inches"] * 25.4 / math.hypot(1920, 1080)
    for seat, (x, y) in enumerate(table["buttons"], 1):
        place = PLACES[seat]
        behind = place.at(0, -(table["rim"] - BUTTON_FROM_EDGE) / mm_per_pixel)
        assert (x, y) == pytest.approx(
            ((behind.x - 960) * mm_per_pixel, (behind.y - 540) * mm_per_pixel), abs=0.1
        ), f"seat {seat}"


def test_the_design_is_checked_from_21_to_27_inches():
    assert {21, 24, 27} <= {table["inches"] for table in TABLES}


def test_the_cutting_file_has_a_hole_for_each_button_and_the_screen():
    outlines = []
    for outline in read("table/top.svg").split("M ")[1:]:
        points = [(float(x), -float(y)) for x, y in re.findall(r"(-?[\d.]+),(-?[\d.]+)", outline)]
        xs, ys = zip(*points, strict=True)
        outlines.append((min(xs), min(ys), max(xs), max(ys)))
    holes = at_each_seat(DRAWN, "buttons", [DRAWN["button_hole"]] * 2).values()
    for wanted in [*holes, everything(DRAWN)["screen"], box((0, 0), DRAWN["top"])]:
        assert pytest.approx(wanted, abs=0.1) in outlines


@every_size
def test_nothing_on_the_table_overlaps(table):
    pairs = combinations(everything(table).items(), 2)
    assert [(a, b) for (a, one), (b, other) in pairs if gap(one, other) < 5] == []


@every_size
def test_nothing_hangs_over_the_edge(table):
    half_width, half_depth = (side / 2 for side in table["top"])
    for name, (left, bottom, right, top) in everything(table).items():
        assert max(-left, right) < half_width, name
        assert max(-bottom, top) < half_depth, name


def test_a_seat_has_room_for_four_real_cards():
    assert DRAWN["mat"][0] > 2 * DRAWN["card"][0]
    assert DRAWN["mat"][1] > 2 * DRAWN["card"][1]


@every_size
def test_each_throw_lands_on_its_own_seat_and_hits_nothing(table):
    mats = at_each_seat(table, "mats", table["mat"]).values()
    for seat, (landing, mat) in enumerate(zip(table["landings"], mats, strict=True), 1):
        assert gap(box(landing, (0, 0)), mat) == 0, f"seat {seat}"
        assert hit_by_throw(table, landing) == set(), f"seat {seat}"


def test_a_throw_across_the_pile_would_be_noticed():
    assert "pile" in hit_by_throw(DRAWN, DRAWN["buttons"][0])


@every_size
def test_the_angles_point_at_the_landings_clockwise_from_home(table):
    x, y = table["dealer_at"]
    for angle, landing in zip(table["angles"], table["landings"], strict=True):
        heading, length = math.radians(table["home"] - angle), math.dist((x, y), landing)
        reached = x + length * math.cos(heading), y + length * math.sin(heading)
        assert reached == pytest.approx(landing, abs=0.1)
        assert 15 < angle < 180, "the home switch and the turret's wires allow no more"


def test_calibration_stops_just_short_of_the_turrets_stop():
    assert calibration.MOST_DEGREES == MOST_DEGREES
    assert 0 < DRAWN["travel"] - MOST_DEGREES < 5


@every_size
def test_every_hole_lies_inside_the_frame(table):
    holes = [
        *((at, table["button_bezel"]) for at in table["buttons"]),
        *((at, table["pilot_hole"]) for at in table["pilots"]),
        (table["dealer_at"], table["motor_hole"]),
        (table["cable_at"], table["cable_hole"]),
    ]
    for at, size in holes:
        for middle, side in zip(at, table["frame"], strict=True):
            assert abs(middle) + size / 2 < side / 2 - table["timber"][0]


def test_the_plan_places_each_of_the_dealers_small_holes():
    words, (width, depth) = " ".join(words_in("table/plan.svg")), DRAWN["top"]
    for x, y in [DRAWN["cable_at"], *DRAWN["pilots"]]:
        assert f"{width / 2 - x:.1f} {depth / 2 - y:.1f}" in words


@pytest.mark.parametrize("table", TABLES)
def test_one_shield_covers_the_cards_of_a_look(table):
    mm_per_pixel, (width, depth, *_) = table["picture"][0] / 1920, table["shield"]
    assert COVER * mm_per_pixel < width - 2 * SHIELD_WALL
    assert (MARGIN + FINGER + CARD * CARD_SHAPE) * mm_per_pixel < depth - SHIELD_WALL


@pytest.mark.parametrize("table", TABLES)
def test_one_shield_covers_all_that_is_secret_in_eleven(table):
    mm_per_pixel, (width, depth, *_) = table["picture"][0] / 1920, table["shield"]
    assert ELEVEN_COVER[0] * mm_per_pixel < width - 2 * SHIELD_WALL
    assert ELEVEN_COVER[1] * mm_per_pixel < depth - SHIELD_WALL


def test_the_default_angles_are_those_of_a_24_inch_table():
    table = next(table for table in TABLES if table["inches"] == 24)
    assert DealerSettings().angles == pytest.approx(table["angles"], abs=0.51)


def test_each_chain_of_the_plan_adds_up_to_the_whole_side():
    words = words_in("table/plan.svg")
    drawn = words[: words.index("The table from above, in millimetres")]
    # The chains are drawn last, after the number on seat 6's button.
    links = map(int, drawn[len(drawn) - drawn[::-1].index("shield") + 1 :])
    width, depth = map(round, DRAWN["top"])
    for side in [width] * 4 + [depth] * 4:
        assert next(total for total in accumulate(links) if total > side - 10) == side
