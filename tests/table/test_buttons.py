"""USB and on-screen buttons beside the GPIO ones, and hammering on any of them."""

import pytest

from kiosk.rules.actions import SEATS, Draw, Pass
from kiosk.rules.eleven.actions import Discard as DiscardCard
from kiosk.rules.gringo.actions import Discard
from kiosk.table import inputs
from kiosk.table.wire import Overflow
from tests.table.rig import BUTTONS, USB, WINDOW

HANDS = {1: "", 3: "", 5: ""}
OUT = "Too many presses! Wait for the next card."


@pytest.fixture
def dealt(table):
    table.send(inputs.Plugged(3, USB), inputs.Plugged(5, USB))
    table.deal(HANDS, "7H 2S")
    return table


def hammer(player, button, taps):
    """Eight times a second."""
    for _ in range(taps):
        player.push(button, for_ms=60)
        player.rig.wait(ms=65)


def test_two_presses_in_one_usb_report_tie_and_the_record_says_how_far_off_they_may_be(dealt):
    dealt.ines.draw_and_discard()
    dealt.wait(ms=500)
    dealt.send(inputs.Press(5, dealt.now, True, USB), inputs.Press(3, dealt.now, True, USB))
    dealt.wait(ms=100)
    dealt.ines.push("key")
    assert dealt.view.tied == (3, 5)
    assert dealt.done("race")[0]["off_ms"] == {"3": 8, "5": 8}
    assert dealt.journal[-1] == {"note": "behind", "seat": 1, "ms": 600, "off_ms": 17}


@pytest.mark.parametrize(("proven", "waits_ms"), [((1, 3, 5), 4), ((1, 3), 20)])
def test_a_race_waits_for_the_screen_only_while_a_seat_plays_on_it(table, proven, waits_ms):
    table.send(*(inputs.Plugged(seat, WINDOW) for seat in SEATS))
    table.deal(HANDS, "7H")
    table.presses(dict.fromkeys(proven, 0))
    table.ines.draw_and_discard()
    table.wait(ms=500)
    table.rui.push("gpio")
    table.wait(ms=3)
    assert table.lamps == {3}
    table.wait(ms=waits_ms - 3.001)
    assert table.view.caller is None
    table.wait(ms=0.001)
    assert table.view.caller == 3


def test_a_lost_usb_button_is_said_and_its_seat_races_on_the_screen(dealt):
    dealt.rui.push("usb")
    dealt.wait(1)
    assert dealt.rui.hand
    assert dealt.snapshot.buttons[3].proven
    dealt.ines.draw_and_discard()
    dealt.send(inputs.Unplugged(3))
    dealt.wait(ms=400)
    assert (dealt.snapshot.buttons[3].proven, dealt.rui.hand) == (False, None)
    assert [str(words) for words in dealt.snapshot.notices.values()] == [
        "Button 3 is unplugged. That seat can use the one on the screen."
    ]
    dealt.rui.push("on-screen", for_ms=50)
    dealt.send(inputs.Plugged(3, USB))
    assert (dealt.view.caller, dealt.snapshot.notices) == (3, {})


@pytest.mark.parametrize("button", ["gpio", "usb"])
def test_a_jammed_button_stays_stuck_while_its_seat_plays_on_a_key(dealt, button):
    dealt.rui.push(button)
    dealt.wait(12)
    dealt.ines.draw_and_discard()
    dealt.wait(ms=400)
    hammer(dealt.rui, "key", 1)
    assert (dealt.view.caller, dealt.snapshot.buttons[3].stuck) == (3, True)


def test_dropped_usb_events_have_the_race_run_again(dealt):
    dealt.ines.draw_and_discard()
    dealt.wait(ms=500)
    dealt.send(inputs.Press(3, dealt.now, True, USB), Overflow(dealt.now))
    assert (dealt.match.race.spoiled, dealt.lamps) == (True, set())
    dealt.wait(3.4)
    dealt.eva.push("usb", for_ms=50)
    assert dealt.view.caller == 5


def test_a_usb_switch_that_bounces_makes_one_press(dealt):
    for _ in range(4):
        dealt.rui.push("usb", for_ms=8)
        dealt.wait(ms=8)
    assert dealt.snapshot.buttons[3].presses == 1


@pytest.mark.parametrize("button", BUTTONS)
def test_hammering_from_before_the_discard_never_wins_and_the_seat_is_told_why(dealt, button):
    dealt.ines.does(Draw)
    hammer(dealt.rui, button, 2)
    dealt.ines.does(Discard)
    hammer(dealt.rui, button, 1)
    dealt.show_card()
    assert (dealt.match.race.out, dealt.rui.remark) == ({3}, OUT)
    hammer(dealt.rui, button, 30)
    assert (dealt.done("race"), dealt.rui.remark) == ([{"do": "race", "seats": []}], OUT)
    dealt.wait(3)
    dealt.rui.draw_and_discard()
    dealt.wait(ms=400)
    hammer(dealt.rui, button, 1)
    assert dealt.view.caller == 3


@pytest.mark.parametrize("button", BUTTONS)
@pytest.mark.parametrize(("first_ms", "caller"), [(3000, None), (3001, 3)])
def test_only_the_taps_of_the_last_3_s_count(dealt, button, first_ms, caller):
    hammer(dealt.rui, button, 3)
    dealt.wait(ms=first_ms - 375)
    dealt.ines.draw_and_discard()
    dealt.wait(ms=400)
    hammer(dealt.rui, button, 1)
    assert dealt.view.caller == caller


@pytest.mark.parametrize("button", ["gpio", "usb", "key"])
def test_a_hold_is_no_tap(dealt, button):
    for _ in range(4):
        dealt.rui.push(button, for_ms=260)
        dealt.wait(ms=100)
    hammer(dealt.rui, button, 2)
    dealt.ines.draw_and_discard()
    dealt.wait(ms=400)
    hammer(dealt.rui, button, 1)
    assert dealt.view.caller == 3


@pytest.mark.parametrize("button", BUTTONS)
def test_a_third_tap_that_is_still_down_when_the_card_shows_counts(dealt, button):
    hammer(dealt.rui, button, 2)
    dealt.rui.push(button)
    dealt.wait(ms=20)
    dealt.ines.draw_and_discard()
    dealt.wait(ms=40)
    dealt.rui.let_go(button)
    dealt.wait(ms=400)
    hammer(dealt.rui, button, 1)
    assert (dealt.view.caller, dealt.rui.remark) == (None, OUT)


@pytest.mark.parametrize("button", BUTTONS)
def test_one_early_press_costs_300_ms(dealt, button):
    dealt.ines.does(Draw)
    dealt.ines.does(Discard)
    hammer(dealt.rui, button, 1)
    dealt.show_card()
    hammer(dealt.rui, button, 3)
    assert dealt.match.race.after_ms == {3: 250}


def test_a_seat_that_is_out_of_a_claim_has_no_lamp(table):
    table.deal({1: "", 2: "", 3: "", 4: ""}, "7H", game="eleven")
    table.ines.does(Draw)
    hammer(table.rui, "gpio", 3)
    table.ines.does(DiscardCard, "7H")
    table.show_card()
    assert table.lamps == {4}


def test_a_press_in_one_race_is_not_held_against_its_seat_in_the_next(dealt):
    dealt.ines.draw_and_discard()
    dealt.wait(ms=400)
    hammer(dealt.rui, "usb", 3)
    dealt.rui.does(Pass)
    dealt.rui.draw_and_discard()
    assert (dealt.match.race.phase, dealt.match.race.out) == ("open", set())
