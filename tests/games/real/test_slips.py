"""Undo goes all the way back, and says which cards must go back with it."""

import pytest

from kiosk.rules.actions import Draw
from kiosk.rules.real.actions import Accident, Arrived, Give, Load, Manual, Right, Undo, Win, Wrong
from tests.games.real.rig import RealRig, dealt

IN_DOUBT = "If the card in doubt came out, put it back in the dealer."


def drawn(outcome="dealt"):
    table = dealt("gringo", [1, 3])
    table.ines.does(Draw)
    table.lands(outcome)
    return table


@pytest.mark.parametrize(
    ("fault", "answer"), [("unknown", Arrived), ("jam", Give), ("absent", Manual)]
)
def test_a_card_that_the_players_settled_is_asked_back_too(fault, answer):
    table = drawn(fault)
    table.ines.does(answer)
    table.ines.does(Undo)
    assert table.told.endswith("Put the card back in the dealer.")
    assert (table.view.stock, table.view.hopper.owed) == (44, (1,))


def test_hands_that_were_finished_by_hand_are_asked_back_card_for_card():
    table = RealRig(dealer=True).start("gringo", [1, 3])
    table.ines.does(Load)
    table.lands()
    table.lands()
    table.lands("jam")
    table.ines.does(Give)
    for cards in 6, 2:
        table.ines.does(Undo)
        assert table.told.endswith(f"Put {cards} cards back in the dealer.")


def test_undoing_a_draw_whose_card_is_in_doubt_says_so():
    table = drawn()
    table.rui.does(Draw)
    table.lands("unknown")
    table.rui.press()
    table.rui.does(Right)
    table.ines.does(Undo)
    assert table.told == "Undone: Right! Rui got rid of a card."
    table.ines.does(Undo)
    assert table.told == f"Undone: Rui drew from the stock. {IN_DOUBT}"


@pytest.mark.parametrize("verdict", [Accident, Right, Wrong])
def test_undo_goes_back_past_a_press(verdict):
    table = drawn()
    table.rui.does(Draw)
    table.lands()
    table.rui.press()
    table.rui.does(verdict)
    table.all_land()
    table.ines.does(Undo)
    assert table.view.callers == (3,)
    table = table.restarted()
    table.ines.does(Undo)
    assert table.told == "Undone: Rui drew from the stock. Put the card back in the dealer."
    assert (table.view.turn, table.view.stock, table.match.race.phase) == (3, 43, "open")


def test_undo_goes_back_past_a_tie():
    table = drawn()
    table.presses({1: 10, 3: 10})
    table.rui.does(Win)
    table.rui.does(Accident)
    table.ines.does(Accident)
    for phase in "call", "call", "tie", "play":
        table.ines.does(Undo)
        assert table.view.phase == phase
    assert table.view.turn == 1


def test_a_new_press_must_be_answered_and_cannot_be_undone():
    table = drawn()
    table.rui.does(Draw)
    table.lands()
    table.ines.does(Undo)
    table.rui.press(after_ms=100)
    table.ines.does(Undo)
    assert (table.view.callers, table.ines.remark) == ((3,), "The call must be settled first.")
