import pytest

from kiosk.rules.actions import Draw, Pass, Take
from kiosk.rules.eleven.events import Claimed
from tests.rules.eleven.rig import EVA, INES, READY, RUI, ZE, Match

SPADES = ("6S 6H 6D", "9S 10S JS QS")


@pytest.fixture
def match():
    """Inês has just discarded the King of hearts."""
    match = Match().deal(stock="KH")
    match.idle_turn()
    return match


def test_the_next_player_takes_the_discard_in_place_of_the_draw(match):
    match.take(RUI)
    assert match.view(RUI).new == ("KH",)
    assert match.game.race() is None
    with match.refuses("already have your card"):
        match.draw(RUI)
    with match.refuses("no discard to race for"):
        match.race(EVA)


def test_the_next_player_has_priority_however_fast_the_others_were(match):
    assert match.game.race().waiting_on == RUI
    with match.refuses("has priority"):
        match.race(EVA)
    with match.refuses("not your turn"):
        match.take(EVA)


def test_the_next_player_chooses_and_the_race_closes_before_the_draw(match):
    with match.refuses("take the discard, or pass"):
        match.draw(RUI)
    match.passes(RUI)
    assert match.game.race().waiting_on is None
    with match.refuses("others may still claim"):
        match.draw(RUI)
    with match.refuses("can no longer be taken"):
        match.take(RUI)
    with match.refuses("No discard is being offered"):
        match.passes(RUI)


@pytest.mark.parametrize("seat", [INES, RUI, 5, 0])
def test_neither_the_discarder_nor_who_passed_nor_an_empty_seat_may_race(match, seat):
    assert match.game.race().entitled == {EVA, ZE}
    match.passes(RUI)
    with match.refuses("may not race"):
        match.race(seat)
    with match.refuses("may not race"):
        match.race(EVA, seat)


def test_the_first_gets_an_extra_card_with_no_penalty_and_the_turns_stay_in_order(match):
    match.passes(RUI)
    match.race(ZE)
    assert match.view(ZE).new == ("KH",)
    assert match.view().counts == {INES: 11, RUI: 11, EVA: 11, ZE: 12}
    assert match.view().asks == {RUI: ("draw",)}
    with match.refuses("not your turn"):
        match.discard(ZE)


def test_a_mashed_claim_gets_one_card(match):
    match.passes(RUI)
    with match.refuses("each seat once"):
        match.race(ZE, ZE)
    match.race(ZE)
    with match.refuses("no discard to race for"):
        match.race(ZE)


def test_a_tie_goes_to_the_seat_that_plays_soonest():
    match = Match(first=RUI).deal(stock="KH")
    match.idle_turn()
    match.passes(EVA)
    match.race(INES, ZE)
    assert match.events[-1] == Claimed(ZE, "KH", tied=True)


def test_an_unclaimed_card_is_dead(match):
    assert match.view().live
    match.decline()
    assert (match.view().top, match.view().live) == ("KH", False)
    with match.refuses("can no longer be taken"):
        match.take(RUI)


def test_the_card_that_a_claim_uncovers_is_dead(match):
    match.idle_turn()
    match.passes(EVA)
    match.race(INES)
    assert (match.view().top, match.view().live, match.game.race()) == ("KH", False, None)
    with match.refuses("can no longer be taken"):
        match.take(EVA)


def test_a_player_who_is_down_does_not_race():
    match = Match().deal(ines=READY)
    match.goes_down(INES)
    match.discard(INES)
    match.idle_turn()
    match.passes(EVA)
    with match.refuses("may not race"):
        match.race(INES)


def test_a_next_player_who_is_down_has_no_priority():
    match = Match().deal(ines=READY)
    match.goes_down(INES)
    match.discard(INES)
    match.idle_until(lambda view: view.turn == INES)
    assert (match.game.race().entitled, match.game.race().waiting_on) == ({RUI, EVA}, None)
    with match.refuses("You are down"):
        match.take(INES)
    with match.refuses("No discard is being offered"):
        match.passes(INES)


def test_there_is_no_race_when_nobody_is_entitled():
    match = Match().deal(ines=READY, rui=" ".join(SPADES), ze=READY)
    match.goes_down(INES)
    match.discard(INES)
    match.goes_down(RUI, *SPADES)
    match.discard(RUI)
    match.idle_turn()
    assert (match.view().phase, match.game.race()) == ("offer", None)
    match.goes_down(ZE)
    match.discard(ZE)
    match.reach(EVA)
    match.discard(EVA)
    assert (match.view().asks, match.view().live) == ({ZE: ("draw",)}, False)
    with match.refuses("no discard to race for"):
        match.race()


def test_one_tap_on_the_stock_passes_and_is_kept_until_the_race_closes(match):
    game, question = match.game, match.game.question(RUI)
    assert game.ahead(Draw(RUI)) == (Pass(RUI),)
    assert [game.ahead(Draw(EVA)), game.ahead(Take(RUI))] == [None, None]
    match.passes(RUI)
    assert (game.ahead(Draw(RUI)), game.question(RUI)) == ((), question)
    match.race(EVA)
    assert (game.ahead(Draw(RUI)), game.question(RUI)) == (None, question)
    match.draw(RUI)
    assert game.question(RUI) != question


def test_each_race_of_a_match_has_its_own_number():
    match = Match(levels=[1, 2])
    numbers = []
    for _ in range(2):
        match.deal()
        for _ in range(3):
            match.idle_turn()
            numbers.append(match.game.race().number)
            match.passes(match.view().turn)
            assert match.game.race().number == numbers[-1]
        match.run_out()
    assert len(set(numbers)) == 6
