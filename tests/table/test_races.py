import pytest

from kiosk.games import GAMES
from kiosk.rules.actions import Draw, Pass, Take
from kiosk.rules.eleven.actions import Discard as DiscardCard
from kiosk.rules.gringo.actions import Block, Discard, Show, Throw
from kiosk.table import inputs, lobby
from kiosk.table.wire import Edge, Overflow, WireLost
from tests.table.rig import MS, Rig

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C", 5: "7C 9C 9D 9H"}


@pytest.fixture
def racing(table):
    table.deal(HANDS, "7H 2S 2D 2C")
    table.ines.draw_and_discard()
    return table


def test_the_first_press_wins_and_lights_its_lamp_alone(racing):
    assert racing.lamps == set()
    racing.presses({3: 400, 1: 420})
    assert (racing.view.caller, racing.lamps) == (3, {3})


def test_the_loser_of_a_close_race_is_told_by_how_much_and_loses_nothing(racing):
    racing.presses({5: 400, 3: 443})
    assert racing.match.race.after_ms == {5: 400, 3: 443}
    racing.eva.does(Show, 1)
    assert racing.view.slots[3] == (True,) * 4
    assert {"note": "behind", "seat": 3, "ms": 443} in racing.journal


def test_a_press_just_after_the_ring_has_run_out_is_told_so(racing):
    racing.eva.press(after_ms=3500)
    assert (racing.view.caller, racing.view.turn) == (None, 3)
    assert "Too late" in racing.eva.remark
    racing.ines.press(after_ms=3000)
    assert not racing.ines.remark


def test_a_button_held_for_a_look_long_after_a_race_is_not_a_late_press(racing):
    racing.eva.press(after_ms=400)
    racing.eva.does(Show, 1)
    racing.rui.does(Draw)
    racing.wait(5)
    racing.rui.hold_button()
    racing.wait(0.3)
    assert racing.rui.hand.drawn == "2S"
    assert racing.match.race.after_ms == {5: 400}
    assert "behind" not in [entry.get("note") for entry in racing.journal]


def test_the_race_opens_only_when_the_card_has_shown(table):
    table.deal(HANDS, "7H")
    table.ines.does(Draw)
    table.ines.does(Discard)
    table.rui.press(after_ms=200)
    assert "Too early" in table.rui.remark
    table.show_card()
    table.presses({3: 10, 5: 150})
    assert table.view.caller == 5
    assert table.view.slots[3] == (True,) * 4


def test_a_screen_that_never_shows_the_card_does_not_stop_the_game(table):
    table.deal(HANDS, "7H")
    table.ines.does(Draw)
    table.ines.does(Discard)
    table.wait(9)
    assert table.view.turn == 3


def test_a_held_button_does_not_win_the_race(table):
    table.deal(HANDS, "7H")
    table.rui.hold_button()
    table.ines.draw_and_discard()
    table.wait(ms=100)
    table.rui.release_button()
    table.ines.press(after_ms=400)
    assert table.view.caller == 1


def test_with_no_press_the_race_closes_when_its_time_is_up(racing):
    racing.wait(2.99)
    assert racing.view.phase == "race"
    racing.wait(0.02)
    assert (racing.done("race"), racing.view.turn) == ([{"do": "race", "seats": []}], 3)


def test_an_edge_that_waited_in_the_kernel_beats_the_deadline(racing):
    pressed_ns = racing.now + 2900 * MS
    racing.now += 4000 * MS
    racing.send(Edge(5, pressed_ns, True))
    assert racing.view.caller == 5


def test_the_next_players_tap_on_the_stock_is_kept(racing):
    racing.rui.does(Draw)
    assert (racing.rui.remark, racing.match.kept) == (None, {3})
    racing.eva.press(after_ms=500)
    racing.eva.does(Show, 1)
    assert (racing.view.turn, racing.view.holding, racing.match.kept) == (3, True, frozenset())


def test_a_tap_on_the_stock_as_the_race_closes_is_not_stale(racing):
    prompt = racing.rui.prompt
    racing.wait(3.1)
    racing.rui.does(Draw, prompt=prompt)
    assert racing.view.holding


def test_presses_at_the_same_time_go_to_rock_paper_scissors(racing):
    racing.presses({3: 400, 5: 400.5})
    assert (racing.view.tied, racing.lamps) == ((3, 5), {3, 5})
    racing.rui.does(Throw, "rock")
    racing.eva.does(Throw, "paper")
    assert racing.view.caller == 5


def test_keys_in_one_frame_tie(racing):
    racing.wait(0.5)
    frame_ns = racing.now - 12 * MS
    racing.send(inputs.Press(1, frame_ns), inputs.Press(5, frame_ns))
    racing.wait(ms=10)
    assert racing.view.tied == (1, 5)


def test_a_shed_card_opens_no_new_race(racing):
    racing.rui.press(after_ms=400)
    racing.rui.does(Show, 1)
    racing.eva.press(after_ms=300)
    assert (len(racing.done("race")), racing.view.caller, racing.view.turn) == (1, None, 3)


def test_after_a_wrong_call_the_lamps_show_only_who_may_act(racing):
    racing.eva.press(after_ms=400)
    racing.eva.does(Show, 2)
    racing.wait(2.5)
    assert (racing.lamps, racing.match.race.phase) == ({3}, "closed")
    racing.ines.press()
    assert racing.view.caller is None


def test_the_last_discard_can_be_called_with_every_card_face_down(table):
    table.deal({1: "7S", 3: ""}, "7H")
    table.ines.does(Block)
    table.rui.draw_and_discard()
    assert (table.view.playing, table.view.seen) == (True, ())
    table.ines.press(after_ms=900)
    table.ines.does(Show, 1)
    assert (table.view.playing, table.view.slots[1][0]) == (False, False)


def test_a_choice_pending_when_the_last_race_runs_out_is_resolved_once(table):
    table.deal({1: "", 3: ""}, "QH")
    table.ines.does(Block)
    table.rui.draw_and_discard()
    table.wait(60)
    prompt = table.rui.prompt
    table.rui.does(Pass, prompt=prompt)
    table.rui.does(Pass, prompt=prompt)
    assert (len(table.done("pass")), table.view.playing, table.summary.deals) == (1, False, 1)


def test_a_race_that_lost_edges_is_said_to_be_spoiled_and_run_again(racing):
    racing.wait(0.5)
    racing.send(Edge(3, racing.now, True), Overflow(racing.now + MS))
    racing.rui.release_button()
    assert (racing.match.race.spoiled, racing.match.race.phase) == (True, "countdown")
    racing.wait(3)
    racing.eva.press(after_ms=300)
    assert racing.done("race")[0]["seats"] == [5]


def test_a_pin_pressed_from_power_on_is_named_and_its_seat_races_on_the_screen():
    table = Rig()
    table.wire(stuck={3})
    table.deal(HANDS, "7H")
    table.ines.draw_and_discard()
    table.wait(0.4)
    assert [seat for seat, button in table.snapshot.buttons.items() if button.stuck] == [3]
    table.send(inputs.Press(3, table.now))
    table.wait(ms=10)
    assert table.view.caller == 3


def test_a_button_is_trusted_once_it_has_been_pressed_and_until_its_wire_is_lost(table):
    table.rui.press()
    assert [seat for seat, button in table.snapshot.buttons.items() if button.proven] == [3]
    table.send(WireLost("gone"))
    assert (table.snapshot.buttons[3].proven, table.snapshot.notices) == (
        False,
        {"buttons": "gone"},
    )


def test_the_races_of_a_demo_are_not_in_the_buttons_figures(table):
    table.send(inputs.PlayDemo([lobby.bots_only(GAMES["gringo"], 4)]))
    table.run_until(lambda: table.view.caller)
    assert table.snapshot.finishes == ()
    assert not any(button.wins for button in table.snapshot.buttons.values())


def test_nobody_can_call_for_a_bot_with_its_button(table):
    table.deal({1: "", 3: "2S 2H 2D 2C"}, "7H", bots=[3])
    table.ines.draw_and_discard()
    table.rui.press(after_ms=300)
    table.send(inputs.Press(3, table.now))
    table.wait(ms=100)
    assert table.view.phase == "race"


@pytest.fixture
def claiming(table):
    table.deal({1: "", 2: "", 3: "", 4: ""}, "7H", game="eleven")
    table.ines.does(Draw)
    table.ines.does(DiscardCard, "7H")
    table.show_card()
    return table


def test_in_a_claim_the_lamps_show_who_is_entitled(claiming):
    assert claiming.lamps == {3, 4}


def test_a_claim_waits_on_the_next_player_and_is_dropped_if_she_takes_the_card(claiming):
    claiming.rui.press(after_ms=300)
    assert (claiming.match.race.first, claiming.match.race.waiting_on) == ((3,), 2)
    claiming.lurdes.does(Take)
    assert (claiming.view.counts[3], claiming.lamps) == (11, {2})


def test_one_tap_on_the_stock_passes_and_draws_and_nobody_waits_for_a_latched_press(claiming):
    claiming.rui.press(after_ms=300)
    claiming.lurdes.does(Draw)
    assert [entry["do"] for entry in claiming.journal[-3:]] == ["pass", "race", "draw"]


def test_a_claim_runs_past_its_time_until_the_next_player_has_chosen(claiming):
    claiming.ze.press(after_ms=20_000)
    claiming.lurdes.does(Draw)
    assert claiming.view.counts[4] == 12


def test_a_claim_gets_its_whole_time_though_the_next_player_is_quick(claiming):
    claiming.lurdes.does(Draw)
    claiming.ze.press(after_ms=2500)
    assert (claiming.view.counts[4], claiming.view.counts[2]) == (12, 12)


def test_a_mashed_claim_button_gets_one_card(claiming):
    claiming.lurdes.does(Draw)
    for _ in range(10):
        claiming.rui.press(after_ms=10)
    assert claiming.view.counts[3] == 12
