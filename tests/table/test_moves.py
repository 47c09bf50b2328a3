import pytest

from kiosk.rules.actions import Draw
from kiosk.rules.gringo.actions import Block, Discard, Ready, Show
from kiosk.table import effects, inputs
from tests.table.deals import stacked
from tests.table.rig import Rig

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}


def test_six_people_can_say_ready_at_once(table):
    table.deal(dict.fromkeys(range(1, 7), ""), ready=False)
    table.send(*(inputs.Act(Ready(seat), prompt) for seat, prompt in table.match.prompts.items()))
    assert table.view.phase == "draw"


def test_a_double_tap_is_one_move(table):
    table.deal(HANDS)
    table.send(*[inputs.Act(Draw(1), table.ines.prompt)] * 2)
    assert len(table.done("draw")) == 1
    assert "moved on" in table.ines.remark


def test_an_illegal_move_gets_a_reason_and_changes_nothing(table):
    table.deal(HANDS)
    before = list(table.journal), table.view, table.match.prompts
    table.rui.does(Block)
    assert table.rui.remark == "It is not your turn."
    assert (table.journal, table.view, table.match.prompts) == before


def test_a_move_is_written_before_it_is_shown(table):
    table.deal(HANDS)
    table.effects.clear()
    table.ines.does(Draw)
    assert [type(effect) for effect in table.effects] == [effects.Append, effects.ShowSnapshot]


def test_a_table_that_waits_for_a_person_does_nothing_after_its_nudge(table):
    table.deal(HANDS)
    table.wait(60)
    table.effects.clear()
    table.wait(3600)
    assert (table.table.due_ns, table.effects) == (None, [])


def test_the_lamp_shows_whose_turn_it_is(table):
    table.deal(HANDS, "9H")
    assert table.lamps == {1}
    table.ines.draw_and_discard()
    table.wait(3.1)
    assert table.lamps == {3}


def test_a_double_tap_on_next_game_deals_once(table):
    table.deal(HANDS, "9H")
    table.ines.does(Block)
    table.rui.draw_and_discard()
    table.wait(600)
    assert (table.view.playing, table.view.deal) == (False, 1)
    table.send(inputs.NextDeal(1), inputs.NextDeal(1))
    assert (table.view.playing, len(table.done("deal"))) == (True, 2)


def test_a_pause_freezes_the_bots_and_refuses_moves(table):
    table.deal({1: "", 3: ""}, bots=[3], first=3)
    table.send(inputs.Pause(True))
    table.wait(600)
    table.ines.does(Draw)
    assert (table.done("draw"), table.ines.remark) == ([], "The game is paused.")
    table.send(inputs.Pause(False))
    table.wait(2)
    assert table.done("draw") == [{"do": "draw", "seat": 3}]


def test_a_paused_race_takes_no_press_and_is_run_again_after_a_countdown(table):
    table.deal(HANDS, "7H")
    table.ines.draw_and_discard()
    table.wait(2.9)
    table.send(inputs.Pause(True))
    table.rui.press(after_ms=60_000)
    table.send(inputs.Pause(False))
    table.rui.press(after_ms=1000)
    assert (table.match.race.phase, table.view.caller) == ("countdown", None)
    table.ines.press(after_ms=4000)
    assert table.view.caller == 1


def test_a_bot_takes_over_with_what_the_seat_has_seen_and_gives_it_back(table):
    table.deal({1: "", 3: "2C 3C 7D 8C"}, "7H")
    table.send(inputs.TakeOver(3, "normal"))
    table.ines.draw_and_discard()
    table.run_until(lambda: table.done("show"))
    assert table.done("show") == [{"do": "show", "seat": 3, "slot": 3}]
    table.send(inputs.TakeOver(3, None))
    table.wait(60)
    assert (table.view.turn, table.view.phase) == (3, "draw")


def test_a_bots_own_seat_cannot_be_taken_to_see_its_cards(table):
    table.deal(HANDS, bots=[3], ready=False)
    table.send(inputs.TakeOver(3, None), inputs.OpenHand(3), inputs.OnPhone(3, True))
    assert (table.rui.hand, table.phones) == (None, {})


@pytest.mark.parametrize("pace", ["relaxed", "normal", "quick"])
@pytest.mark.parametrize("seconds", [1, 3])
def test_a_bot_never_gets_faster_than_a_person(pace, seconds, times):
    table = Rig()
    header = stacked({1: "", 3: "", 5: ""}, race={"seconds": seconds, "tie_ms": 1})[0]
    header["bots"] = {"1": "easy", "3": "normal", "5": "expert"}
    table.send(inputs.Choose({"pace": pace}), inputs.LoadRecord([header]))
    table.run_until(lambda: table.view.deal > times(4, 100))
    reactions = [ms for race in table.done("race") for ms in race.get("ms", {}).values()]
    assert len(reactions) > 5
    assert 700 <= min(reactions) <= max(reactions) < seconds * 1000


def test_the_plain_bot_calls_in_one_and_a_half_to_two_and_a_half_seconds(table):
    table.send(inputs.LoadRecord(stacked({1: "", 3: "", 5: ""}, bots=[1, 3, 5])[:1]))
    table.run_until(lambda: table.view.deal > 5)
    reactions = [ms for race in table.done("race") for ms in race.get("ms", {}).values()]
    assert 1500 <= min(reactions) < 1800 < 2200 < max(reactions) <= 2500


def test_only_a_persons_winning_press_counts_as_a_reaction_time(table):
    table.deal(HANDS, "7H")
    table.ines.draw_and_discard()
    table.presses({3: 412, 1: 413.5})
    table.rui.does(Show, 1)
    assert table.summary.best_ms == {3: 412}


def test_a_records_extra_keys_may_hold_anything(table):
    header, deal = stacked(HANDS, race=[1, 2])
    table.send(inputs.LoadRecord([header | {"bots": {"3": "chess", "9": "easy"}}, deal]))
    assert (table.match.race_seconds, table.match.players[3].bot) == (3, None)


def test_a_rehearsal_stores_nothing(table):
    table.send(inputs.PlayDemo(stacked(HANDS)))
    table.ines.does(Ready)
    table.ines.does(Discard)
    table.send(inputs.EndMatch())
    assert (table.journal, table.match) == ([], None)
