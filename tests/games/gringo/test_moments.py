"""What the table does while a moment is showing, on the fake clock."""

from itertools import pairwise

import pytest

from kiosk.rules.actions import Draw, Pass
from kiosk.rules.gringo.actions import Block, Discard, Look, Show, Throw, Trade
from kiosk.table import inputs
from tests.table.rig import Player

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}
LONGEST_S = {"call": 1, "tie": 1, "duel": 3, "right": 0.8, "wrong": 2.5, "block": 1.2, "count": 12}
LONGEST_S |= {"look": 1, "exchange": 1}


def showing(table):
    return [moment.name for moment in table.match.moments]


def called(table, drawn="7H 9D", **header):
    table.deal(HANDS, drawn, **header)
    table.ines.draw_and_discard()
    table.rui.press(after_ms=400)


def counting(table):
    table.deal(HANDS, "9H")
    table.ines.does(Block)
    table.rui.draw_and_discard()
    table.wait(3.1)
    assert showing(table) == ["count"]


def play_every_moment(table, seats=(1, 3)):
    """Yields when each has just begun."""
    first, second = Player(table, seats[0]), Player(table, seats[1])
    table.deal(dict.fromkeys(seats, "") | dict(zip(seats, HANDS.values(), strict=False)), "7H JD")
    first.draw_and_discard()
    second.press(after_ms=400)
    yield
    second.does(Show, 1)
    yield
    second.draw_and_discard()
    table.presses({first.seat: 400, second.seat: 400})
    yield
    first.does(Throw, "rock")
    second.does(Throw, "scissors")
    yield
    first.does(Show, 2)
    yield
    second.does(Trade, 2, first.seat, 1)
    yield
    Player(table, table.view.turn).does(Block)
    yield
    while table.view.playing:
        player = Player(table, table.view.turn)
        player.draw_and_discard()
        table.wait(3.1)
        if table.view.phase == "power":
            player.does(Pass)
    yield


@pytest.mark.parametrize("pace", ["relaxed", "normal", "quick"])
def test_no_moment_is_too_long_and_no_lamp_flashes_more_than_three_times_a_second(table, pace):
    table.send(inputs.Choose({"pace": pace}))
    seen, patterns = set(), set()
    for _ in play_every_moment(table):
        moment = table.match.moments[0]
        seen.add(moment.name)
        patterns.add((moment.name, moment.lamps))
        assert moment.span_ns[1] - moment.span_ns[0] <= LONGEST_S[moment.name] * 1e9
        lit, flashes = table.lamps, {1: [], 3: []}
        while table.match.moments:
            table.wait(ms=10)
            for seat in table.lamps - lit:
                flashes[seat].append(table.now)
            lit = table.lamps
        for times in flashes.values():
            assert all(later - earlier >= 1e9 / 3 for earlier, later in pairwise(times)), moment
    assert seen == LONGEST_S.keys() - {"look"}
    assert all(lamps for _, lamps in patterns)


def test_a_look_is_a_moment_too(table):
    table.deal(HANDS, "KS")
    table.ines.draw_and_discard()
    table.wait(3.1)
    table.ines.does(Look, 3, 2)
    assert [(moment.name, moment.seats) for moment in table.match.moments] == [("look", (1, 3))]


def test_a_quicker_pace_shortens_them(table):
    table.send(inputs.Choose({"pace": "quick"}))
    called(table)
    assert table.match.moments[0].tempo < 0.8


def test_a_move_does_not_wait_for_a_call_to_clear(table):
    called(table)
    assert showing(table) == ["call"]
    table.rui.does(Show, 1)
    assert showing(table) == ["right"]


def test_nothing_skips_a_wrong_call(table):
    called(table)
    table.rui.does(Show, 2)
    table.wait(1.6)
    table.send(inputs.SkipMoment())
    table.ines.press()
    table.rui.does(Draw)
    assert (showing(table), table.view.holding) == (["wrong"], True)


def test_no_race_opens_under_a_moment(seated):
    screen = seated(None)
    table = screen.table
    called(table)
    table.rui.does(Show, 2)
    table.rui.does(Draw)
    table.rui.does(Discard)
    screen.frame()
    assert (screen.item("pile").face, screen.scene.shown) == (None, {})
    table.wait(2.6)
    screen.frame()
    assert screen.item("pile").face == table.view.top
    assert "pile" in screen.scene.shown


def test_a_robot_waits_until_everybody_has_seen_a_wrong_call(table):
    table.deal(HANDS, "9H", bots=[3])
    table.ines.draw_and_discard()
    table.ines.press(after_ms=400)
    table.ines.does(Show, 2)
    table.wait(2.4)
    assert (table.view.turn, table.view.holding) == (3, False)
    table.wait(2)
    assert table.view.holding


def test_nothing_tells_the_winner_before_the_last_card(table):
    counting(table)
    assert (table.match.standings[1].total, table.match.story, table.lamps) == ("0", (), set())
    assert table.match.moments[0].seats == (3, 1), "the blocker is last"
    assert table.match.seats[1].offer.choices == ()
    table.wait(12)
    assert table.match.standings[1].total == "1"
    assert "Inês won" in str(table.match.story[0])


def test_a_press_skips_the_count_unless_it_is_late_for_the_race(table):
    counting(table)
    table.rui.press(after_ms=800)
    assert showing(table) == ["count"]
    table.rui.press(after_ms=1000)
    assert showing(table) == []


def test_a_tap_skips_the_count_but_not_as_the_second_half_of_a_double_tap(table):
    counting(table)
    table.send(inputs.SkipMoment())
    assert showing(table) == ["count"]
    table.wait(1)
    table.send(inputs.SkipMoment())
    assert showing(table) == []


def test_a_match_that_is_resumed_plays_no_old_moment_again(table):
    counting(table)
    assert table.restarted().match.moments == ()
