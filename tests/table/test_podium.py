"""The end of a match, as the table keeps it."""

from itertools import pairwise

import pytest

from kiosk.controls.offer import NEXT
from kiosk.games import GAMES
from kiosk.table import inputs, lobby
from kiosk.table.podium import READY_S
from tests.games.real.rig import by_hand
from tests.table.rig import Rig
from tests.table.test_awards import played


def ended(game="gringo", points=None, **rules):
    points = points or {1: 9, 3: 2, 5: 30}
    table = by_hand(game, sorted(points), **rules)
    table.score(points)
    table.send(inputs.EndMatch())
    return table


def places(table):
    return [(each.seat, each.place, each.total) for each in table.snapshot.ending.finishers]


def test_those_who_are_level_share_a_place_whichever_way_the_game_counts():
    assert places(ended(points={1: 9, 3: 2, 5: 2})) == [(3, 1, "1/2"), (5, 1, "1/2"), (1, 3, "0")]
    eleven = ended("eleven", {1: 40, 2: 0, 4: 7, 6: 7})
    assert places(eleven) == [(2, 1, "0"), (4, 2, "7"), (6, 2, "7"), (1, 4, "40")]


def test_a_restart_changes_no_award():
    table = Rig()
    table.send(inputs.LoadRecord(played("gringo", 4, 2, seed=3)))
    again = table.restarted()
    for each in table, again:
        each.send(inputs.EndMatch())
    assert again.snapshot.ending.finishers == table.snapshot.ending.finishers


@pytest.mark.parametrize("kind", ["no finished deal", "lesson", "idle demo", "robots alone"])
def test_some_matches_have_no_ending(kind):
    table, robots = Rig(), [lobby.bots_only(GAMES["gringo"], 2)]
    if kind == "no finished deal":
        table.send(inputs.Join(1), inputs.Start(1))
    elif kind == "lesson":
        table.send(inputs.Learn("gringo", 1))
    else:
        table.send(inputs.PlayDemo(robots) if kind == "idle demo" else inputs.LoadRecord(robots))
        table.run_until(lambda: table.view.deal == 2)
    assert table.match
    table.send(inputs.EndMatch())
    assert (table.match, table.snapshot.ending) == (None, None)


def test_a_rematch_has_the_same_players_and_rules_and_the_last_starts():
    table, (header, *rest) = Rig(), played("gringo", 3, 1, seed=0)
    robot = max(header["seats"])
    header |= {"bots": {robot: "expert"}, "rules": {"target": 7}}
    table.send(
        inputs.Choose({"game": "eleven"}), inputs.LoadRecord([header, *rest]), inputs.EndMatch()
    )
    last = table.snapshot.ending.finishers[-1].seat
    table.wait(seconds=READY_S)
    table.send(inputs.Rematch())
    (again, *_), same = table.journal, ("game", "seats", "bots", "rules", "race")
    assert [again[key] for key in same] == [header.get(key, again[key]) for key in same]
    assert (again["first"], table.view.deal, table.snapshot.ending) == (last, 1, None)
    assert {each.total for each in table.match.standings.values()} == {"0"}


@pytest.mark.parametrize("second", [inputs.Rematch(), inputs.LeavePodium()])
def test_a_second_tap_on_finish_does_nothing_more(second):
    table = by_hand("gringo", [1, 3], target=1)
    table.score({1: 2, 3: 9})
    table.wait(seconds=12)
    table.wait(seconds=1)
    table.send(inputs.Tapped(1, (NEXT,), table.ines.prompt))
    table.wait(ms=2500)
    table.send(second)
    assert table.match is None
    assert table.snapshot.ending


def test_it_stays_through_presses_and_the_idle_demo_until_somebody_chooses():
    table = ended()
    table.wait(seconds=READY_S)
    ending = table.snapshot.ending
    table.wait(seconds=60)
    table.lurdes.press()
    table.send(inputs.PlayDemo([lobby.bots_only(GAMES["gringo"], 4)]))
    assert table.match
    assert not table.snapshot.ending
    table.send(inputs.EndMatch())
    assert table.snapshot.ending == ending
    table.send(inputs.LeavePodium())
    assert (table.snapshot.ending, list(table.snapshot.lobby)) == (None, [1, 3, 5])


def test_the_lamps_run_round_and_leave_the_winner_lit():
    table, lit = ended(), []
    while table.table.due_ns is not None:
        lit.append((table.now, *table.lamps))
        table.wait(ms=(table.table.due_ns - table.now) / 1e6)
    assert ([seat for _, seat in lit], table.lamps) == ([3, 4, 5, 6, 1, 2] * 3 + [3], {3})
    assert min(b - a for a, b in pairwise(ns for ns, seat in lit if seat == 3)) > 1e9 / 3
