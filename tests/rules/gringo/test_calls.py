import pytest

from kiosk.rules.actions import EVERYONE, Draw, Pass, Race
from kiosk.rules.gringo.actions import Block, Show, Swap, Throw
from kiosk.rules.gringo.events import Miscalled, Penalised, Threw, ThrowsShown
from tests.rules.gringo.rig import EVA, HANDS, INES, LOW, RUI, SHEDS_LOW, Table


@pytest.fixture
def table():
    """Inês has discarded the 7 of hearts, and everybody holds a 7."""
    table = Table("7H 5H 6H")
    table.discard()
    return table


def test_a_discard_opens_a_race_for_everyone(table):
    assert table.game.race().entitled == {INES, RUI, EVA}
    assert table.refuses(Draw(RUI)) == "Wait for the race to end."
    assert "wins the race" in table.refuses(Show(RUI, 1))


def test_a_swap_opens_a_race_with_a_number_of_its_own(table):
    first = table.game.race().number
    table.nobody_calls()
    table.play(Draw(RUI), Swap(RUI, 2))
    assert table.game.race().number != first


def test_a_race_names_only_players_and_each_once(table):
    assert table.refuses(Race((3,))) == "Nobody sits at seat 3."
    assert table.refuses(Race((RUI, RUI))) == "A race names each seat once."


def test_with_no_call_the_next_turn_begins(table):
    table.nobody_calls()
    assert table.view().asks == {RUI: ("draw", "block")}


def test_a_right_call_sheds_the_card_and_leaves_a_gap(table):
    table.call(RUI, 1)
    assert (table.hand(RUI), table.view().top) == ("- 2H QC 9D", "7D")


def test_the_discarder_may_call(table):
    table.call(INES, 2)
    assert table.hand(INES) == "AS - KD 10C"


def test_only_the_caller_shows_and_nobody_plays_until_then(table):
    table.play(Race((EVA,)))
    assert "wins the race" in table.refuses(Show(RUI, 1))
    assert "must show a card" in table.refuses(Draw(RUI))
    assert "must show a card" in table.refuses(Pass(INES))
    assert "no card in slot 5" in table.refuses(Show(EVA, 5))


def test_a_shed_card_cannot_be_called_again(table):
    table.call(RUI, 1)
    assert table.game.race() is None
    assert table.refuses(Race((EVA,))) == "No race is open."


def test_a_red_king_matches_a_black_one():
    table = Table("KS")
    table.discard()
    table.call(INES, 3)
    assert table.hand(INES) == "AS 7S - 10C"


def test_a_wrong_card_is_shown_stays_and_costs_an_unseen_card(table):
    told = table.call(RUI, 2)
    assert told[1:3] == [Miscalled(RUI, 2, "2H"), Penalised(RUI, 5)]
    assert (table.hand(RUI), table.view().top) == ("7D 2H QC 9D 5H", "7H")
    assert table.view(RUI).seen == ()
    assert "5H" not in repr(told)


def test_giving_up_costs_a_card_too(table):
    table.play(Race((RUI,)), Pass(RUI))
    assert table.hand(RUI) == "7D 2H QC 9D 5H"


def test_after_a_wrong_call_nobody_else_gets_a_try(table):
    table.call(RUI, 2)
    assert table.refuses(Race((EVA,))) == "No race is open."


def test_a_penalty_card_fills_the_lowest_gap():
    table = Table("9H 7H 5H 6H")
    for slot in (4, 1, 2):
        table.discard()
        table.call(RUI, slot)
    assert table.hand(RUI) == "6H 2H QC"
    assert table.view().slots[RUI] == (True, True, True, False)


def test_a_hand_has_no_size_limit():
    table = Table()
    for _ in range(15):
        table.discard()
        table.play(Race((RUI,)), Pass(RUI))
        if table.view().phase == "power":
            table.play(Pass(table.view().turn))
    assert len(table.view().filled(RUI)) == 19


def test_a_player_with_no_cards_may_call_and_can_only_give_up():
    table = Table(f"{SHEDS_LOW} 5H 6H", LOW)
    table.shed_all(INES)
    table.discard()
    table.play(Race((INES,)))
    assert "must give up" in table.refuses(Show(INES, 1))
    table.play(Pass(INES))
    assert table.hand(INES) == "6H"


def test_the_blocker_may_call_on_every_discard_and_is_penalised_when_wrong():
    table = Table("7H 5H 6H")
    table.play(Block(INES))
    table.discard()
    table.call(INES, 2)
    table.discard()
    table.call(INES, 1)
    assert table.hand(INES) == "AS 6H KD 10C"


@pytest.mark.parametrize(
    ("shapes", "left"),
    [
        ("rock scissors scissors", [INES]),
        ("rock paper rock", [RUI]),
        ("paper paper scissors", [EVA]),
        ("rock rock scissors", [INES, RUI]),
        ("rock rock rock", [INES, RUI, EVA]),
        ("rock paper scissors", [INES, RUI, EVA]),
    ],
)
def test_with_exactly_two_shapes_the_winning_one_stays_and_otherwise_all(table, shapes, left):
    table.play(Race((EVA, INES, RUI)), *map(Throw, HANDS, shapes.split()))
    assert table.view().asks == dict.fromkeys(left, ("throw",) if left[1:] else ("show", "pass"))


def test_those_who_lose_a_tie_lose_nothing(table):
    table.play(Race((RUI, EVA)), Throw(EVA, "rock"), Throw(RUI, "paper"), Show(RUI, 1))
    assert (table.hand(EVA), table.view().stock) == (HANDS[EVA], 39)


def test_only_those_who_tied_throw_and_each_once(table):
    table.play(Race((RUI, EVA)), Throw(EVA, "rock"))
    assert "tie is being settled" in table.refuses(Throw(INES, "rock"))
    assert "already chosen" in table.refuses(Throw(EVA, "paper"))
    assert "choose rock" in table.refuses(Show(RUI, 1))
    assert "choose rock" in table.refuses(Throw(RUI, "well"))


def test_a_throw_is_secret_until_all_have_thrown(table):
    assert table.play(Race((RUI, EVA)), Throw(EVA, "rock"))[1:] == [Threw(EVA)]
    assert table.view().thrown == (EVA,)
    assert "rock" not in repr([table.view(seat) for seat in (EVERYONE, *HANDS)])
    assert ThrowsShown({RUI: "paper", EVA: "rock"}, (RUI,)) in table.play(Throw(RUI, "paper"))


@pytest.mark.parametrize(("last", "other"), [(RUI, EVA), (EVA, RUI)])
def test_throwing_again_is_a_new_question(table, last, other):
    table.play(Race((RUI, EVA)), Throw(other, "rock"))
    asked = table.game.question(last)
    table.play(Throw(last, "rock"))
    assert table.game.question(last) != asked
