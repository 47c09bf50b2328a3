"""The first page's prices are those of the parts list, and the box and the frame can be built."""

import json
import math
import re
from collections import Counter
from itertools import combinations

import pytest

from tests.hardware.files import DRAWN, TABLES, read, rows, words_in

BOX = json.loads(read("box/measures.json"))
PRICE = "estimated euros in all"
HAND = 100
"""So far apart, two hands can each slap a button."""


def cells(title):
    (row,) = re.findall(rf"^\| {title} \|(.*)\|$", read("README.md"), re.MULTILINE)
    return row.split("|")


def prices():
    totals = Counter()
    for part in rows("parts.csv"):
        totals[part["step"]] += float(part[PRICE])
    return totals


def priced(cell):
    return {step: int(euros) for step, euros in re.findall(r"`(.+?)` €(\d+)", cell)}


def test_each_step_is_in_some_build_at_the_price_of_its_parts():
    named = [item for cell in cells("Parts, estimated") for item in priced(cell).items()]
    assert set(named) == {(step, round(euros)) for step, euros in prices().items()}


def test_each_of_the_three_builds_costs_the_sum_of_its_steps():
    builds = list(zip(cells("Parts, estimated"), cells("In all, estimated"), strict=True))
    assert len(builds) == 3
    for parts, total in builds:
        always, _, choices = map(priced, parts.partition("either"))
        wanted = [sum(always.values()) + choice for choice in choices.values() or [0]]
        assert list(map(int, re.findall(r"€(\d+)", total))) == wanted


def test_the_boxs_buttons_are_a_hand_apart_and_fit_inside_it():
    assert len(BOX["buttons"]) == 6
    assert min(math.dist(*pair) for pair in combinations(BOX["buttons"], 2)) >= HAND
    assert BOX["button_depth"] + 10 < BOX["sheet"] + BOX["wall"][1]
    nut = BOX["button_bezel"] / 2
    for x, y in BOX["buttons"]:
        assert abs(x) + nut < BOX["inside"][0] / 2
        assert abs(y) + nut < BOX["inside"][1] / 2
        assert abs(x) - nut > BOX["encoder"][0] / 2 or abs(y) - nut > BOX["encoder"][1] / 2


@pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table['inches']}in")
def test_the_cradle_is_under_the_monitor_within_the_rails_and_clear_of_the_buttons(table):
    thickness, width = table["timber"]
    assert table["batten_x"] + width / 2 < table["picture"][0] / 2
    assert table["thickness"] <= table["cradle_depth"] <= table["thickness"] + width - thickness
    for x, _ in table["buttons"]:
        assert abs(abs(x) - table["batten_x"]) > (width + table["button_bezel"]) / 2


def test_the_frames_cut_list_makes_the_frame():
    (length, width), thickness = DRAWN["frame"], DRAWN["timber"][0]
    long, short = f"{length:.0f}", f"{width - 2 * thickness:.0f}"
    cut_list = f"Long rails 2 {long} End rails 2 {short} Cradle battens 2 {short}"
    assert cut_list in " ".join(words_in("table/frame.svg"))


@pytest.mark.parametrize(
    ("step", "needed"),
    [
        ("button box", 2 * BOX["size"][0] + 2 * BOX["inside"][1]),
        ("1 frame", max(2 * table["frame"][0] + 4 * table["frame"][1] for table in TABLES)),
    ],
)
def test_the_list_buys_enough_timber(step, needed):
    (timber,) = (p for p in rows("parts.csv") if p["step"] == step and "Timber" in p["part"])
    assert float(re.search(r"([\d.]+) m$", timber["rating"])[1]) * 1000 > needed
