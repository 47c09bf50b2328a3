"""Whatever becomes of the dealer, no card is dealt twice and the match goes on."""

import pytest

from kiosk.rules.actions import Draw
from kiosk.rules.real.actions import Arrived, Give, Load, Manual, Retry, Right, Stop, Undo
from kiosk.table import inputs
from kiosk.table.dealing import SetAngles, ThrowCard, Thrown
from kiosk.table.effects import Append
from tests.games.real.rig import RealRig, dealt


def dealing():
    """Inês has her first card, and Rui's is in flight."""
    table = RealRig(dealer=True).start("gringo", [1, 3])
    table.ines.does(Load)
    table.lands()
    return table


def draw(table, outcome="dealt"):
    table.player(table.view.turn).does(Draw)
    table.lands(outcome)


@pytest.mark.parametrize("fault", ["jam", "no_home", "empty"])
def test_after_a_fault_the_deal_waits_and_then_goes_on_from_the_same_card(fault):
    table = dealing()
    table.lands(fault)
    table.wait(seconds=60)
    assert (table.thrown_to, table.view.hopper.trouble) == ([1, 3], fault)
    table.rui.does(Retry)
    table.all_land()
    assert (table.thrown_to, table.view.stock) == ([1, 3, 3, *[1, 3] * 3], 44)


def test_a_card_given_by_hand_keeps_the_count_and_the_turn():
    table = dealt("gringo", [1, 3])
    draw(table, "jam")
    table.ines.does(Give)
    draw(table)
    assert (table.thrown_to, table.view.stock, table.view.turn) == ([1, 3], 42, 1)


def test_an_unplugged_dealer_can_be_done_without():
    table = dealing()
    table.unplug()
    table.lands("absent")
    table.ines.does(Manual)
    assert table.told == "Give by hand: 3 cards (Inês) and 4 cards (Rui)."
    table.rui.press()
    table.rui.does(Right)
    table.score({1: 3, 3: 8})
    assert table.view.totals == {1: "1", 3: "0"}


def test_a_dealer_that_comes_back_throws_only_when_it_is_told():
    table = dealt("gringo", [1, 3])
    table.unplug()
    table.ines.does(Draw)
    table.plug_in()
    assert (table.throws, table.view.hopper.trouble) == ([], "absent")
    table.ines.does(Retry)
    assert table.thrown_to == [1]


def test_a_call_is_heard_while_the_dealer_is_jammed():
    table = dealt("gringo", [1, 3])
    draw(table, "jam")
    table.rui.press()
    table.rui.does(Right)
    assert "retry" in table.view.moves[1]


@pytest.mark.parametrize(("answer", "then"), [(Arrived, 1), (Retry, 3)])
def test_after_a_reset_in_mid_card_it_asks(answer, then):
    table = dealing()
    table.lands("unknown")
    assert table.view.moves[1] == ("arrived", "retry", "undo")
    table.ines.does(answer)
    assert table.thrown_to == [1, 3, then]


@pytest.mark.parametrize(("answer", "then"), [(Arrived, 1), (Retry, 3)])
def test_after_a_power_cut_in_mid_card_it_asks(answer, then):
    table = dealing().restarted().restarted()
    table.wait(seconds=60)
    assert (table.throws, table.view.hopper.trouble) == ([], "unknown")
    table.ines.does(answer)
    assert table.thrown_to == [then]


def test_every_throw_is_in_the_journal_before_it_is_ordered():
    table = dealing()
    table.all_land()
    launches = throws = 0
    for effect in table.effects:
        if isinstance(effect, Append):
            launches += sum(entry.get("do") == "launch" for entry in effect.entries)
        elif isinstance(effect, ThrowCard):
            throws += 1
            assert throws == launches
    assert throws == 8


def test_a_pause_holds_the_dealer_and_loses_no_card():
    table = dealing()
    table.send(inputs.Pause(True))
    table.lands()
    assert table.thrown_to == [1, 3]
    table.send(inputs.Pause(False))
    table.all_land()
    assert table.thrown_to == [1, 3] * 4


def test_a_deal_begun_by_mistake_can_be_stopped_and_undone():
    table = dealing()
    table.rui.does(Stop)
    table.lands()
    table.rui.does(Undo)
    assert table.told.endswith("Put 2 cards back in the dealer.")
    assert (table.thrown_to, table.view.hopper) == ([1, 3], None)


def test_an_answer_from_the_last_match_is_not_taken_for_this_ones():
    table = dealing()
    stale = table.throws[-1].ticket
    table.send(inputs.EndMatch())
    table.start("gringo", [1, 3]).ines.does(Load)
    table.send(Thrown(stale, "dealt"))
    assert table.view.stock == 52


def test_an_empty_hopper_is_filled_with_all_the_discards_but_one():
    table = dealt("gringo", [1, 3])
    for _ in range(44):
        draw(table)
    table.rui.press()
    table.rui.does(Right)
    draw(table, "empty")
    assert table.view.hopper.needs_discards
    table.ines.does(Retry)
    table.lands("empty")
    table.ines.does(Retry)
    table.lands()
    # Seven cards are in the hands, one is on the pile and one has just been drawn.
    assert (table.view.stock, table.view.hopper.rebuilds) == (52 - 9, 1)


@pytest.mark.parametrize("answer", [Retry, Give])
def test_a_false_empty_costs_neither_the_count_nor_a_rebuild(answer):
    table = dealt("eleven", [1, 2, 3, 4])
    full = table.view.stock
    for _ in range(3):
        draw(table, "empty")
        assert not table.view.hopper.needs_discards
        table.ines.does(answer)
        table.all_land()
    assert (table.view.stock, table.view.hopper.rebuilds) == (full - 3, 0)


def test_a_hopper_that_is_still_empty_at_the_second_try_is_believed():
    table = dealt("gringo", [1, 3])
    draw(table)
    draw(table)
    draw(table, "empty")
    table.ines.does(Retry)
    table.lands("empty")
    assert (table.view.stock, table.view.hopper.needs_discards) == (0, True)


def test_after_double_feeds_a_hopper_is_empty_a_few_cards_early():
    table = dealt("gringo", [1, 3])
    for _ in range(41):
        draw(table)
    draw(table, "empty")
    assert (table.view.stock, table.view.hopper.needs_discards) == (0, True)


def test_discards_that_are_put_in_before_the_dealer_asks_are_counted():
    table = dealt("gringo", [1, 3])
    for _ in range(45):
        draw(table)
    assert table.view.stock == 52 - 10


def test_elevens_stock_is_rebuilt_only_twice():
    table = dealt("eleven", [1, 2, 3, 4])
    for _ in range(table.view.stock):
        draw(table)
    for _ in range(2):
        draw(table, "empty")
        assert not table.view.has_run_out
        table.ines.does(Retry)
        table.lands()
    draw(table, "empty")
    assert table.view.has_run_out
    assert "count" in table.view.moves[1]


def test_calibrating_throws_one_card_at_a_time():
    table = RealRig(dealer=True)
    table.send(inputs.TryThrow(2, 90, 40), inputs.TryThrow(3, 10, 40))
    assert [(throw.seat, throw.angle, throw.strength) for throw in table.throws] == [(2, 90, 40)]
    table.lands("jam")
    assert table.snapshot.dealer.trial == "jam"
    table.send(inputs.Calibrate((9,) * 6, (50,) * 6))
    assert SetAngles((9,) * 6, (50,) * 6) in table.effects
