import pytest

from kiosk.rules.actions import EVERYONE, Draw, Pass
from kiosk.rules.game import Secret
from kiosk.rules.gringo.actions import Block, Look, Swap, Trade
from tests.rules.gringo.rig import EVA, HANDS, INES, LOW, RUI, SHEDS_LOW, Table


def with_power(card):
    table = Table(card)
    table.discard()
    table.nobody_calls()
    return table


def test_the_power_comes_after_the_race():
    table = Table("QH")
    table.discard()
    assert table.refuses(Look(INES, INES, 1)) == "Wait for the race to end."
    table.nobody_calls()
    assert table.view().asks == {INES: ("look", "pass")}
    assert table.refuses(Look(RUI, RUI, 1)) == "It is not your turn."


def test_a_replaced_card_has_its_power():
    table = Table("5H", first=RUI)
    table.play(Draw(RUI), Swap(RUI, 3))
    table.nobody_calls()
    assert (table.view().phase, table.view().power) == ("power", "queen")


def test_a_power_card_swapped_into_the_hand_gives_nothing():
    table = Table("QH")
    table.play(Draw(INES), Swap(INES, 1))
    table.nobody_calls()
    assert table.view().turn == RUI


@pytest.mark.parametrize("first", [INES, RUI])
def test_a_covered_card_keeps_its_power_and_the_shed_one_has_none(first):
    table = Table("QH", first=first)
    table.discard()
    table.call(RUI, 3)
    assert table.view().asks == {first: ("look", "pass")}
    table.play(Pass(first))
    assert table.view().phase == "draw"


@pytest.mark.parametrize("card", ["JH", "QH", "KS"])
def test_a_power_can_be_declined(card):
    table = with_power(card)
    table.play(Pass(INES))
    assert (table.view().turn, table.hand(INES)) == (RUI, HANDS[INES])


def test_a_jack_exchanges_two_cards_that_nobody_sees():
    table = with_power("JH")
    told = table.play(Trade(INES, 4, EVA, 2))
    assert (table.hand(INES), table.hand(EVA)) == ("AS 7S KD 3H", "7C 10C 3C 8D")
    assert not any(isinstance(event, Secret) for event in told)
    assert table.view().turn == RUI


def test_a_jack_needs_one_own_card_and_one_of_another_and_gives_no_look():
    table = with_power("JH")
    assert "another player" in table.refuses(Trade(INES, 1, INES, 2))
    assert "no card in slot 5" in table.refuses(Trade(INES, 5, RUI, 1))
    assert "no card in slot 0" in table.refuses(Trade(INES, 1, RUI, 0))
    assert "Nobody sits" in table.refuses(Trade(INES, 1, 3, 1))
    assert "unseen" in table.refuses(Look(INES, RUI, 1))


def test_a_queen_shows_one_own_card_until_it_is_put_back():
    table = with_power("QH")
    assert "your own" in table.refuses(Look(INES, RUI, 1))
    table.play(Look(INES, INES, 2))
    assert table.view(INES).seen == ((INES, 2, "7S"),)
    assert (table.game.is_looking(INES), table.game.is_looking(RUI)) == (True, False)
    assert "only one card" in table.refuses(Look(INES, INES, 1))
    assert "Put back" in table.refuses(Trade(INES, 1, RUI, 1))
    table.play(Pass(INES))
    assert (table.view(INES).seen, table.view().turn) == ((), RUI)


@pytest.mark.parametrize("king", ["KS", "KH"])
def test_a_king_of_either_colour_looks_and_may_exchange(king):
    table = with_power(king)
    table.play(Look(INES, RUI, 2))
    assert table.view(INES).seen == ((RUI, 2, "2H"),)
    table.play(Trade(INES, 4, RUI, 2))
    assert (table.hand(INES), table.hand(RUI)) == ("AS 7S KD 2H", "7D 10C QC 9D")


def test_everyone_knows_where_a_king_looks_and_not_even_the_owner_what_at():
    table = with_power("KS")
    table.play(Look(INES, RUI, 2))
    for seat in (EVERYONE, RUI):
        assert (table.view(seat).looking_at, table.view(seat).seen) == ((RUI, 2), ())


def test_a_king_looks_first_at_another_player_and_exchanges_only_that_card():
    table = with_power("KS")
    assert "first looks" in table.refuses(Trade(INES, 1, RUI, 2))
    assert "another player" in table.refuses(Look(INES, INES, 1))
    table.play(Look(INES, RUI, 2))
    assert "that you looked at" in table.refuses(Trade(INES, 1, RUI, 3))
    assert "that you looked at" in table.refuses(Trade(INES, 1, EVA, 2))
    table.play(Pass(INES))
    assert table.hand(RUI) == HANDS[RUI]


@pytest.mark.parametrize("card", ["JH", "QH"])
def test_with_no_cards_a_jack_or_a_queen_is_not_offered(card):
    table = Table(f"{SHEDS_LOW} {card}", LOW)
    table.shed_all(INES)
    table.discard()
    table.nobody_calls()
    assert table.view().asks == {RUI: ("draw", "block")}


def test_with_no_cards_a_king_looks_but_has_nothing_to_exchange():
    table = Table(f"{SHEDS_LOW} KS", LOW)
    table.shed_all(INES)
    table.discard()
    table.nobody_calls()
    table.play(Look(INES, RUI, 1))
    assert "no card to give" in table.refuses(Trade(INES, 1, RUI, 1))


@pytest.mark.parametrize("card", ["JH", "KS"])
def test_a_jack_or_a_king_is_not_offered_when_the_others_have_no_cards(card):
    table = Table(f"{SHEDS_LOW} {card}", LOW, first=RUI)
    table.shed_all(INES)
    table.discard()
    table.nobody_calls()
    assert table.view().turn == INES


@pytest.mark.parametrize(
    ("card", "move"), [("JH", Trade(RUI, 1, INES, 1)), ("KS", Look(RUI, INES, 1))]
)
def test_the_blocker_is_safe_from_jacks_and_kings(card, move):
    table = Table(card)
    table.play(Block(INES))
    table.discard()
    table.nobody_calls()
    assert "safe" in table.refuses(move)
    assert {owner for owner, _ in table.view().targets()} == {EVA}


@pytest.mark.parametrize("card", ["JH", "KS"])
def test_with_only_the_blocker_to_aim_at_the_power_is_not_offered(card):
    table = Table(card, LOW)
    table.play(Block(INES))
    table.discard()
    table.nobody_calls()
    assert table.view().phase == "ended"
