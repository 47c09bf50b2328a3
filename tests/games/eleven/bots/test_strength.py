"""Matches end, and the levels are in order. No seed here was used for tuning."""

from itertools import product

import pytest

from kiosk.bots.arena import Results, play_deal
from kiosk.games import RULEBOOKS
from kiosk.games.eleven.bots import BOTS
from kiosk.rules.actions import EVERYONE
from tests.games.eleven.bots.matches import all_of, play_match
from tests.rules.eleven.rig import header as seated

SEED = 2026


@pytest.mark.parametrize("seats", [4, 5, 6])
def test_every_match_of_normal_bots_ends_and_someone_nearly_always_goes_out(seats, times):
    header, levels = seated(tuple(range(1, seats + 1))), []
    matches = times(4, 1000)
    for number in range(matches):
        game, _ = play_match(header, all_of("normal", header), f"{SEED} {seats} {number}")
        levels += game.view(EVERYONE).sheet
    nobody_out = sum(level.out is None for level in levels)
    print(f"{seats} seats: nobody went out in {nobody_out} of {len(levels)} levels")
    assert len(levels) == 5 * matches
    assert nobody_out < 0.01 * len(levels)


@pytest.mark.parametrize(("penalty", "swap"), list(product([False, True], repeat=2)))
def test_every_bot_plays_under_every_house_rule(penalty, swap, times):
    for number in range(times(5, 50)):
        jokers, level = number % 5, (number + number // 5 + penalty + 2 * swap) % 5 + 1
        names = [*BOTS, "expert"]
        header = seated(
            (1, 2, 3, 4, 5, 6),
            claim_penalty=penalty,
            joker_swap=swap,
            jokers=jokers,
            levels=[level],
        )
        bots = {seat: BOTS[name](seat, header) for seat, name in enumerate(names, 1)}
        game, _ = play_match(header, bots, number)
        assert [row.level for row in game.view(EVERYONE).sheet] == [level]


@pytest.mark.parametrize("name", ["easy", "expert"])
def test_a_table_of_one_level_goes_out(name, times):
    header, levels = seated(), []
    for number in range(times(1, 100)):
        levels += play_match(header, all_of(name, header), number)[0].view(EVERYONE).sheet
    assert sum(level.out is None for level in levels) < 0.02 * len(levels)


@pytest.mark.long
@pytest.mark.parametrize(
    ("one", "three", "target"),
    [("expert", "simple", 0.35), ("expert", "normal", 0.30), ("normal", "easy", 0.30)],
)
def test_one_bot_beats_three_weaker_ones(one, three, target):
    entrants = [(name, BOTS[name]) for name in (one, three, three, three)]
    tally, others = Results(), 0
    for number in range(2000):
        points = play_deal(RULEBOOKS["eleven"], entrants, SEED, number).points
        tally.add(points[0], points)
        others += sum(points[1:]) / 3 / 2000
    print(f"{one} against {three}: {tally.win_share:.1%}, {tally.mean_points:.1f} to {others:.1f}")
    assert tally.win_share >= target
    # A match goes to the fewest points, so deals must not be won at their cost.
    assert tally.mean_points < others
