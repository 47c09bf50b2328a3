"""Between deals each person says when they are ready, and whoever dawdles is only nudged."""

import pytest

from kiosk.controls.offer import NEXT, WITHOUT_THEM
from kiosk.rules.actions import Draw
from kiosk.rules.gringo.actions import Block
from kiosk.table import inputs

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}


def tap(table, seat, tap):
    table.wait(0.4)
    table.send(inputs.Tapped(seat, (tap,), table.match.prompts[seat]))


@pytest.fixture
def ended(table):
    table.deal(HANDS, "9H")
    table.ines.does(Block)
    table.rui.draw_and_discard()
    table.wait(15)
    assert (table.view.playing, table.lamps) == (False, {1, 3})
    return table


def test_the_deal_waits_for_a_press_or_a_tap_of_each_and_another_changes_nothing(ended):
    for _ in range(3):
        ended.ines.press()
        ended.wait(1)
        assert (ended.view.deal, ended.lamps) == (1, {3})
    tap(ended, 1, NEXT)
    assert str(ended.match.seats[1].offer.prompt) == "Waiting for Rui"
    tap(ended, 3, NEXT)
    assert (ended.view.deal, ended.view.playing) == (2, True)


def test_a_hold_goes_on_without_somebody_who_is_away(ended):
    tap(ended, 1, WITHOUT_THEM)
    assert ended.view.deal == 1, "only somebody who is ready is offered it"
    tap(ended, 1, NEXT)
    assert [choice.hold for choice in ended.match.seats[1].offer.choices] == [True]
    tap(ended, 1, WITHOUT_THEM)
    assert ended.view.deal == 2


def test_the_press_that_skips_the_count_does_not_also_say_ready(table):
    table.deal(HANDS, "9H")
    table.ines.does(Block)
    table.rui.draw_and_discard()
    table.wait(5)
    table.ines.press()
    assert (table.match.moments, table.match.awaited) == ((), {1, 3})


def test_a_child_who_mashes_as_the_deal_ends_does_not_skip_the_count(table):
    table.deal(HANDS, "9H")
    table.ines.does(Block)
    table.rui.draw_and_discard()
    while table.view.playing:
        table.wait(0.1)
    for _ in range(10):
        table.ines.press(after_ms=200)
    assert ([each.name for each in table.match.moments], table.match.awaited) == (["count"], {1, 3})


def test_somebody_who_keeps_the_others_waiting_is_nudged_and_loses_nothing(table):
    table.deal(HANDS, "9H")
    table.wait(20)
    assert not table.match.seats[1].is_nudged
    table.wait(600)
    assert [state.is_nudged for state in table.match.seats.values()] == [True, False]
    table.ines.does(Draw)
    assert (table.view.holding, table.match.seats[1].is_nudged) == (True, False)


def test_robots_nudge_nobody(table):
    table.deal(HANDS, bots=[3])
    table.wait(600)
    assert not table.match.seats[1].is_nudged
