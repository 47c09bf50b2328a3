"""With no dealer, the table is a buzzer."""

import pytest

from kiosk.rules.actions import Draw
from kiosk.rules.real.actions import Accident, Right, Undo, Win, Wrong
from kiosk.table import inputs
from kiosk.table.effects import ShowSnapshot
from kiosk.table.wire import Overflow
from tests.games.real.rig import by_hand
from tests.table.rig import MS, USB


def test_the_buttons_arm_themselves_and_wait_for_ever():
    table = by_hand("gringo", [1, 3])
    assert table.match.race.phase == "open"
    assert table.table.due_ns is None
    table.wait(seconds=100)
    table.rui.press()
    assert (table.view.callers, table.lamps) == ((3,), {3})


def test_the_first_press_is_latched_with_its_margins():
    table = by_hand("gringo", [1, 2, 3])
    table.wait(seconds=40)
    table.presses({3: 0, 1: 43})
    table.wait(seconds=5)
    assert table.match.race.after_ms == {3: 0, 1: 43}
    assert (table.told, table.lamps) == ("Rui called Gringo!", {3})
    table.ines.does(Right)
    assert table.ines.remark == "The call must be settled first."


def test_every_verdict_arms_the_buttons_again():
    table = by_hand("gringo", [1, 3])
    for verdict in Right, Wrong, Wrong, Accident:
        table.rui.press(after_ms=500)
        table.rui.does(verdict)
        assert table.match.race.phase == "open"
        table.wait(seconds=1.5)
        assert table.lamps == set()
    table.score({1: 4, 3: 9})
    rui = table.summary.standings[3]
    assert (rui.right_calls, rui.wrong_calls) == (1, 2)
    assert table.throws == []


def test_a_button_that_is_still_held_does_not_call_again():
    table = by_hand("gringo", [1, 3])
    table.rui.hold_button()
    table.rui.does(Accident)
    table.wait(seconds=1)
    table.rui.release_button()
    assert table.view.callers == ()


def test_a_tie_goes_to_rock_paper_scissors():
    table = by_hand("gringo", [1, 2, 3])
    table.presses({1: 10, 3: 10.5, 2: 90})
    assert (table.view.phase, table.lamps) == ("tie", {1, 3})
    table.lurdes.does(Win)
    assert table.view.phase == "tie"
    table.rui.does(Win)
    assert table.view.asks == {3: ("right", "wrong", "accident")}


def test_a_tie_with_an_accident_leaves_the_other_the_call():
    table = by_hand("gringo", [1, 3])
    table.presses({1: 10, 3: 10})
    table.ines.does(Accident)
    assert (table.view.phase, table.view.callers) == ("call", (3,))


@pytest.mark.parametrize("game", ["gringo", "eleven"])
@pytest.mark.parametrize("is_restarted", [False, True])
def test_after_an_accident_the_next_press_has_the_call(game, is_restarted):
    table = by_hand(game, [1, 2, 3, 4])
    table.presses({4: 100, 1: 400, 2: 450})
    table = table.restarted() if is_restarted else table
    table.effects.clear()
    table.ze.does(Accident)
    assert (table.view.callers, table.lamps) == ((1,), {1})
    assert table.done("race")[-1] == {"do": "race", "seats": [1], "ms": {"1": 0, "2": 50}}
    shows = [effect for effect in table.effects if isinstance(effect, ShowSnapshot)]
    assert [show.snapshot.match.view.callers for show in shows] == [(1,)]


def test_the_call_goes_down_the_line_until_every_press_was_an_accident():
    table = by_hand("gringo", [1, 2, 3, 4])
    table.presses({4: 0, 1: 300})
    table.ze.does(Accident)
    table.lurdes.press(after_ms=1000)
    assert table.match.race.after_ms == {1: 0, 2: 1110}
    table.ines.does(Accident)
    assert table.view.callers == (2,)
    table.lurdes.does(Accident)
    assert (table.view.callers, table.match.race.phase) == ((), "open")


def test_those_next_in_line_tie_as_they_would_have():
    table = by_hand("gringo", [1, 2, 3, 4])
    table.presses({4: 0, 1: 300})
    table.send(inputs.Press(3, table.now - 103 * MS, source=USB))
    table.ze.does(Accident)
    assert (table.view.phase, table.view.callers) == ("tie", (1, 3))


def test_who_lost_rock_paper_scissors_to_an_accident_has_the_call():
    table = by_hand("gringo", [1, 3])
    table.presses({1: 10, 3: 10})
    table.rui.does(Win)
    table.rui.does(Accident)
    assert table.view.callers == (1,)


def test_a_verdict_uses_up_every_press_unless_it_is_undone():
    table = by_hand("gringo", [1, 4])
    table.presses({4: 40_000, 1: 40_300})
    table.ze.does(Wrong)
    assert table.view.callers == ()
    table.ines.does(Undo)
    table.ze.does(Accident)
    assert table.view.callers == (1,)


def test_taps_before_the_buttons_arm_again_put_nobody_out():
    table = by_hand("gringo", [1, 3])
    for _ in range(5):
        table.rui.press()
    table.rui.does(Right)
    table.rui.press()
    assert table.view.callers == (3,)


def test_a_wrong_verdict_can_be_undone():
    table = by_hand("gringo", [1, 3])
    table.rui.press()
    table.rui.does(Wrong)
    table.ines.does(Undo)
    assert table.told == "Undone: Wrong! Rui got a penalty card."
    table.rui.does(Right)
    table.score({1: 4, 3: 9})
    assert table.summary.standings[3].wrong_calls == 0


def test_a_claim_in_eleven_asks_nothing():
    table = by_hand("eleven", [1, 2, 3, 4])
    table.presses({4: 0, 2: 80})
    table.wait(seconds=2.5)
    assert (table.told, table.lamps) == ("Zé claimed the discard!", {4})
    table.wait(seconds=1)
    assert (table.match.race.phase, table.lamps) == ("open", set())
    table.presses({1: 5, 2: 5})
    assert table.told == "Inês and Avó Lurdes tied: it goes to who plays sooner."


def test_a_pause_stops_a_claims_clock_and_the_buttons():
    table = by_hand("eleven", [1, 2, 3, 4])
    table.ze.press()
    table.send(inputs.Pause(True))
    table.wait(seconds=4)
    assert (table.view.callers, table.table.due_ns) == ((4,), None)
    table.send(inputs.Pause(False))
    table.wait(seconds=4)
    table.send(inputs.Pause(True))
    table.rui.press()
    table.send(inputs.Pause(False))
    assert (table.view.callers, table.match.race.phase) == ((), "open")


def test_lost_edges_do_not_leave_the_buttons_dead():
    table = by_hand("gringo", [1, 3])
    table.wait(seconds=1)
    table.send(Overflow(table.now))
    table.wait(seconds=4)
    table.rui.press()
    assert table.view.callers == (3,)


def test_a_press_with_real_cards_is_no_reaction_time():
    table = by_hand("gringo", [1, 3])
    table.presses({1: 200, 3: 200.5})
    assert table.done("race")[0]["ms"] == {"1": 0, "3": 0.5}
    assert table.summary.best_ms == {}


def test_there_is_no_turn_to_follow():
    table = by_hand("gringo", [1, 3])
    table.ines.does(Draw)
    assert (table.view.turn, table.ines.remark) == (None, "That cannot be done now.")


def test_a_call_outlasts_a_power_cut():
    table = by_hand("gringo", [1, 3])
    table.rui.press()
    table = table.restarted()
    assert table.lamps == {3}
    table.rui.does(Right)
    table.ines.press(after_ms=100)
    assert table.view.callers == (1,)
