import pytest

from kiosk.rules.actions import Draw
from kiosk.rules.gringo.actions import Look, Ready
from kiosk.table import inputs
from kiosk.table.journal import Unfinished
from kiosk.table.people import Person

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}


def cards(view):
    return [seen.card for seen in view.seen]


@pytest.fixture
def opening(table):
    table.deal(HANDS, "9H", ready=False)
    return table


def test_the_screen_gets_a_seats_view_only_while_its_hand_is_open(opening):
    assert "3H" not in repr(opening.snapshot)
    opening.send(inputs.OpenHand(1))
    assert cards(opening.ines.hand) == ["3H", "4H"]
    assert "6C" not in repr(opening.snapshot)
    opening.send(inputs.CloseHand(1))
    assert "3H" not in repr(opening.snapshot)


def test_a_click_opens_a_hand_for_a_few_seconds(opening):
    opening.send(inputs.OpenHand(1, 3))
    opening.wait(2.9)
    assert opening.ines.hand
    opening.wait(0.2)
    assert opening.ines.hand is None


def test_holding_the_arcade_button_opens_the_hand_and_a_tap_does_not(opening):
    opening.ines.press()
    opening.wait(1)
    assert "3H" not in repr(opening.effects[1:]).replace(repr(opening.journal[1]), "")
    opening.ines.hold_button()
    opening.wait(0.3)
    assert cards(opening.ines.hand) == ["3H", "4H"]
    opening.ines.release_button()
    assert opening.ines.hand is None


@pytest.mark.parametrize("button", ["gpio", "usb", "key"])
@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_a_button_that_jams_closes_its_hand_within_12_s_and_the_seat_is_told(table, game, button):
    table.deal(dict.fromkeys((1, 2, 3, 4), ""), game=game, ready=False)
    table.ines.push(button)
    table.wait(10)
    assert table.ines.hand
    table.wait(2)
    assert (table.snapshot.buttons[1].stuck, table.ines.hand) == (True, None)
    assert table.ines.remark == "Button down too long. Press again to look."
    table.ines.let_go(button)
    table.wait(1)
    table.ines.push(button)
    table.wait(1)
    assert table.ines.hand
    assert not table.snapshot.buttons[1].stuck


def test_a_press_in_a_race_or_just_too_late_for_one_opens_no_hand(table):
    table.deal(HANDS, "7H")
    table.ines.draw_and_discard()
    table.wait(3.1)
    table.ines.hold_button()
    table.wait(5)
    assert table.match.hands == {}


def test_a_pause_hides_every_secret(opening):
    opening.send(inputs.OpenHand(1), inputs.OnPhone(3, True))
    opening.send(inputs.Pause(True), inputs.OpenHand(1))
    assert (opening.match.hands, opening.phones) == ({}, {})
    opening.send(inputs.Pause(False))
    assert opening.match.hands == {}


def test_one_person_among_bots_needs_no_cupping_but_the_cards_turn_back_down(table):
    table.deal(HANDS, ready=False, bots=[3])
    assert cards(table.ines.hand) == ["3H", "4H"]
    table.ines.does(Ready)
    assert cards(table.ines.hand) == []


def test_a_bot_standing_in_does_not_leave_the_other_person_alone(opening):
    opening.send(inputs.TakeOver(3, "easy"))
    assert opening.match.hands == {}


def test_a_hand_on_a_phone_never_opens_on_the_screen(opening):
    opening.send(inputs.OnPhone(1, True), inputs.OpenHand(1))
    assert "3H" not in repr(opening.snapshot)
    assert {seat: cards(hand.view) for seat, hand in opening.phones.items()} == {1: ["3H", "4H"]}


def test_a_hint_is_private_and_lasts_as_long_as_its_question(table):
    table.deal(HANDS, "AH")
    table.ines.does(Draw)
    table.send(inputs.AskHint(1))
    assert table.match.hands == {}
    table.send(inputs.OpenHand(1))
    assert "wap" in str(table.match.hands[1].hint)


def test_a_click_does_not_go_on_to_show_a_card_that_is_drawn_after_it(table):
    table.deal(HANDS, "9H")
    table.send(inputs.OpenHand(1, 3), inputs.OpenHand(3, 3))
    table.ines.does(Draw)
    assert list(table.match.hands) == [3]
    table.send(inputs.OpenHand(1, 3))
    assert table.ines.hand.drawn == "9H"


def test_following_advice_does_not_show_the_card_that_a_king_spies(table):
    table.deal(HANDS, "KS")
    table.ines.draw_and_discard()
    table.wait(4)
    table.send(inputs.AskHint(1), inputs.OpenHand(1, 6))
    table.ines.does(Look, 3, 1)
    assert (table.view.phase, table.match.hands, table.match.unseen) == ("look", {}, {1})


def test_a_pad_that_is_held_shows_what_comes(table):
    table.deal(HANDS, "9H")
    table.send(inputs.OpenHand(1))
    table.ines.does(Draw)
    assert table.ines.hand.drawn == "9H"


@pytest.mark.parametrize(("new", "called"), [("", "Player 3"), ("Ruizinho", "Ruizinho")])
def test_a_hint_calls_a_player_what_the_table_does(table, new, called):
    table.deal(HANDS, "KS")
    table.ines.draw_and_discard()
    table.wait(4)
    stored = Unfinished(1, list(table.journal))
    table.send(
        inputs.EndMatch(),
        inputs.OfferToResume(stored),
        inputs.Rename(Person("Rui"), Person(new) if new else None),
    )
    table.send(inputs.Resume(), inputs.AskHint(1), inputs.OpenHand(1))
    assert str(table.match.hands[1].hint).startswith(f"Look at {called}'s card")
