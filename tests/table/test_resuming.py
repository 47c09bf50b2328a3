import pytest

from kiosk.controls.offer import Arrangement
from kiosk.rules.actions import Draw
from kiosk.rules.gringo.actions import Ready
from kiosk.store.records import record_of
from kiosk.table import inputs
from kiosk.table.journal import Unfinished
from tests.table.deals import stacked
from tests.table.rig import Rig

HANDS = {1: "7S 2H 3H 4H", 3: "2C 3C 7D 8C"}
REAL_CARDS = [{"format": 1, "game": "gringo-real", "seats": {"1": "", "3": ""}, "first": 1}]


def test_a_match_comes_back_paused_with_its_cards_and_names(table):
    table.deal(HANDS, "9H")
    table.ines.does(Draw)
    back = table.restarted(paused=True)
    assert (back.match.paused, back.view, back.match.players) == (
        True,
        table.view,
        table.match.players,
    )
    back.send(inputs.Pause(False), inputs.OpenHand(1))
    assert back.ines.hand.drawn == "9H"


def test_a_look_that_was_used_is_not_given_again(table):
    table.deal(HANDS, "9H", ready=False)
    table.send(inputs.OpenHand(1))
    back = table.restarted()
    back.send(inputs.OpenHand(1), inputs.OpenHand(3))
    assert (back.ines.hand.seen, len(back.rui.hand.seen)) == ((), 2)
    back.ines.does(Ready)
    back.rui.does(Ready)
    back.ines.does(Draw)
    assert back.ines.hand.drawn == "9H"


def test_a_race_that_was_open_is_run_again_after_a_countdown(table):
    table.deal(HANDS, "7H")
    table.ines.draw_and_discard()
    back = table.restarted(paused=True)
    back.wait(60)
    back.send(inputs.Pause(False))
    back.wait(2.9)
    assert back.match.race.phase == "countdown"
    back.rui.press(after_ms=500)
    assert back.view.caller == 3


def test_a_bot_remembers_its_cards_and_its_takeover(table):
    table.deal(HANDS, "7H")
    table.send(inputs.TakeOver(3, "normal"))
    back = table.restarted()
    back.ines.draw_and_discard()
    back.run_until(lambda: back.done("show"))
    assert back.done("show") == [{"do": "show", "seat": 3, "slot": 3}]


def test_the_order_of_a_hand_comes_back(table):
    table.deal({1: "2S 3S 4S", 2: "", 3: "", 4: ""}, game="eleven")
    table.send(inputs.Arrange(1, Arrangement(("4S", "2S", "3S"))))
    back = table.restarted()
    back.send(inputs.OpenHand(1))
    assert [held.card for held in back.match.hands[1].offer.hand[:3]] == ["4S", "2S", "3S"]


def test_a_stored_match_that_breaks_the_rules_is_said_and_the_lobby_works(table):
    entries = [*stacked(HANDS), {"seat": 1, "do": "discard"}]
    table.send(inputs.OfferToResume(Unfinished(1, entries)), inputs.Resume())
    assert "cannot be played" in str(table.snapshot.notices["start"])
    table.send(inputs.Join(1), inputs.Start(1))
    assert (table.view.playing, table.snapshot.notices) == (True, {})


def test_a_stored_note_that_makes_no_sense_is_passed_over(table):
    notes = [{"note": "bot", "seat": 2, "level": "easy"}, {"note": "order", "cards": 7}]
    table.send(inputs.OfferToResume(Unfinished(1, stacked(HANDS) + notes)), inputs.Resume())
    assert list(table.match.players) == [1, 3]


@pytest.mark.parametrize("entries", [REAL_CARDS, stacked(HANDS)])
def test_each_match_has_a_key_of_its_own_which_comes_back_with_it(table, entries):
    table.send(inputs.LoadRecord(entries))
    first = table.match.key
    assert table.restarted().match.key == first
    table.send(inputs.EndMatch(), inputs.LoadRecord(entries))
    twin = Rig()
    twin.send(inputs.LoadRecord(entries))
    assert len({"", first, table.match.key, twin.match.key}) == 4
    assert table.match.key not in record_of(table.journal)
