"""A moment with real cards is seen and lit, and holds nothing up."""

import pytest

from kiosk.games.real.moments import steps_to
from kiosk.rules.actions import Draw
from kiosk.rules.gringo.actions import Block
from kiosk.rules.real.actions import Right, Win, Wrong
from tests.games.real.rig import by_hand, dealt


def showing(table):
    return [(moment.name, *moment.seats) for moment in table.match.moments]


def test_each_thing_that_the_table_knows_of_has_its_moment():
    table = dealt("gringo", [1, 3, 5])
    table.ines.does(Draw)
    assert (showing(table), table.lamps) == ([("turn", 3)], {3})
    table.lands()
    table.presses({1: 500, 5: 500})
    assert (showing(table), table.lamps) == ([("tie", 1, 5)], {1, 5})
    table.eva.does(Win)
    assert (showing(table), table.lamps) == ([("call", 5)], {5})
    table.eva.does(Right)
    assert (showing(table), table.lamps) == ([("right", 5)], {5})
    table.rui.does(Block)
    assert (showing(table), table.lamps) == ([("block", 3)], {3})


def test_a_claim_has_its_moment():
    table = by_hand("eleven", [1, 2, 3, 4])
    table.ze.press()
    assert (showing(table), table.lamps) == ([("claim", 4)], {4})


@pytest.mark.parametrize("verdict", [Right, Wrong])
@pytest.mark.parametrize("after_ms", [50, 300, 700])
def test_a_press_under_a_moment_wins_and_takes_its_place(verdict, after_ms):
    table = by_hand("gringo", [1, 3])
    table.rui.press()
    table.rui.does(verdict)
    table.wait(ms=after_ms)
    assert showing(table)
    table.ines.press()
    assert (table.view.callers, showing(table), table.lamps) == ((1,), [("call", 1)], {1})


def test_the_dealer_does_not_wait_for_a_moment():
    table = dealt("gringo", [1, 3])
    table.ines.does(Draw)
    table.lands()
    table.rui.press()
    table.rui.does(Wrong)
    assert (showing(table), table.thrown_to) == ([("wrong", 3)], [1, 3])


def test_the_sums_are_counted_seat_by_seat_before_the_score_moves():
    table = by_hand("gringo", [1, 3, 5])
    table.score({1: 9, 3: 2, 5: 30})
    lit = []
    while table.match.moments:
        assert table.match.standings[3].total == "0"
        lit += [table.lamps] * (table.lamps not in [set(), *lit[-1:]])
        table.wait(ms=50)
    assert (lit, table.match.standings[3].total) == ([{1}, {3}, {5}, {3}], "1")


def test_a_sum_climbs_to_itself():
    assert all(sum(steps_to(points)) == points for points in range(-6, 400))
