"""With a dealer, the table deals and follows the turn."""

from kiosk.rules.actions import Draw, Take
from kiosk.rules.gringo.actions import Block
from kiosk.rules.real.actions import Load, Manual, Penalty, Right, Skip, Undo, Wrong
from tests.games.real.rig import RealRig, dealt

FOUR = [1, 2, 3, 4]


def draws(table, *seats):
    for seat in seats:
        table.player(seat).does(Draw)
        table.lands()


def test_nothing_is_thrown_until_the_pack_is_in():
    table = RealRig(dealer=True).start("gringo", [3, 6, 1])
    table.wait(seconds=60)
    assert table.throws == []
    table.ines.does(Load)
    table.all_land()
    assert table.thrown_to == [3, 6, 1] * 4
    assert (table.view.stock, table.view.turn) == (40, 3)


def test_eleven_is_dealt_from_the_whole_pack():
    table = RealRig(dealer=True).start("eleven", FOUR, jokers=2)
    table.ines.does(Load)
    table.all_land()
    assert (table.thrown_to, table.view.stock) == (FOUR * 11, 106 - 44)


def test_the_family_may_leave_the_dealer_out():
    table = RealRig(dealer=True).start("gringo", [1, 3])
    table.ines.does(Manual)
    table.rui.press()
    table.rui.does(Wrong)
    assert table.throws == []
    assert "load" not in table.view.moves[1]


def test_each_draw_sends_a_card_and_moves_the_turn_on():
    table = dealt("gringo", [1, 3, 6])
    table.rui.does(Draw)
    assert table.rui.remark == "It is not your turn."
    draws(table, 1, 3, 6, 1)
    assert (table.thrown_to, table.view.stock, table.view.turn) == ([1, 3, 6, 1], 36, 3)


def test_no_second_card_is_asked_for_while_one_flies():
    table = dealt("gringo", [1, 3])
    table.ines.does(Draw)
    table.rui.does(Draw)
    assert (table.thrown_to, table.rui.remark) == ([1], "Wait for the dealer.")


def test_two_who_skip_a_seat_at_once_skip_only_that_one():
    table = dealt("gringo", FOUR)
    late = table.ze.prompt
    table.rui.does(Skip)
    table.ze.does(Skip, prompt=late)
    assert (table.view.turn, table.told, table.throws) == (2, "Inês was skipped.", [])


def test_after_a_block_everyone_else_has_one_turn_and_the_last_discard_its_call():
    table = dealt("gringo", [1, 3, 6])
    draws(table, 1)
    table.rui.does(Block)
    assert "block" not in table.view.moves[6]
    draws(table, 6, 1)
    table.rui.does(Draw)
    assert (table.thrown_to, table.view.turn) == ([1, 6, 1], None)
    table.rui.press()
    table.rui.does(Wrong)
    assert table.thrown_to == [1, 6, 1, 3]


def test_a_wrong_call_sends_the_penalty_card_and_keeps_the_turn():
    table = dealt("gringo", [1, 3, 6])
    draws(table, 1)
    table.joao.press()
    table.joao.does(Wrong)
    table.lands()
    assert (table.thrown_to, table.view.turn, table.view.stock) == ([1, 6], 3, 38)


def test_a_call_can_be_made_while_a_card_flies():
    table = dealt("gringo", [1, 3])
    draws(table, 1)
    table.rui.does(Draw)
    table.ines.press()
    table.lands()
    table.ines.does(Wrong)
    assert table.thrown_to == [1, 3, 1]


def test_nothing_is_taken_or_raced_for_before_anybody_can_have_discarded():
    for table in dealt("gringo", FOUR, take_discard=True), dealt("eleven", FOUR):
        table.rui.press()
        assert (table.view.callers, "take" in table.view.moves[1]) == ((), False)
        draws(table, 1)
        assert (table.match.race.phase, "take" in table.view.moves[2]) == ("open", True)
        table.ines.does(Undo)
        assert not table.view.armed


def test_undoing_a_draw_asks_for_the_card_back():
    table = dealt("gringo", [1, 3])
    table.ines.does(Draw)
    table.rui.does(Undo)
    assert table.rui.remark == "Wait for the dealer."
    table.lands()
    table.rui.does(Undo)
    assert table.told == "Undone: Inês drew from the stock. Put the card back in the dealer."
    assert (table.view.turn, table.view.stock, table.thrown_to) == (1, 44, [1])


def test_a_block_can_be_undone():
    table = dealt("gringo", [1, 3])
    table.ines.does(Block)
    table.ines.does(Undo)
    assert (table.view.blocker, table.view.turn) == (None, 1)


def test_one_call_a_lap_lasts_until_the_starter_draws():
    table = dealt("gringo", [1, 3], calls="lap")
    draws(table, 1)
    table.rui.press()
    table.rui.does(Right)
    draws(table, 3)
    table.rui.press(after_ms=100)
    assert table.view.callers == ()
    draws(table, 1)
    table.rui.press(after_ms=100)
    assert table.view.callers == (3,)


def test_taking_the_discard_is_a_house_rule_in_gringo_and_the_rule_in_eleven():
    table = dealt("gringo", [1, 3])
    draws(table, 1)
    assert "take" not in table.view.moves[3]
    for table in dealt("gringo", FOUR, take_discard=True), dealt("eleven", FOUR):
        draws(table, 1)
        table.lurdes.does(Take)
        assert (table.view.turn, table.thrown_to) == (3, [1])


def test_a_tied_claim_goes_to_who_plays_sooner():
    table = dealt("eleven", FOUR)
    draws(table, 1, 2)
    table.presses({1: 5, 4: 5})
    assert table.told == "A tie goes to who plays sooner. Zé claimed the discard!"
    draws(table, 3)
    assert table.match.race.phase == "open"


def test_a_claims_penalty_card_waits_for_the_claimer_until_the_next_draw():
    table = dealt("eleven", FOUR, claim_penalty=True)
    draws(table, 1)
    table.ze.press()
    table.wait(seconds=10)
    table.ze.does(Penalty)
    table.lands()
    table.ze.press()
    draws(table, 2)
    assert table.thrown_to == [1, 4, 2]
    assert "penalty" not in table.view.moves[4]
