import pytest

from kiosk.rules.eleven import RULEBOOK
from kiosk.rules.eleven.melds import read_meld
from kiosk.rules.game import Refused
from tests.rules.eleven.rig import EVA, INES, READY, RUI, RUN, TRIO, ZE, Match, cards, stacked


@pytest.mark.parametrize(
    "rules",
    [
        {"levels": []},
        {"levels": [2, 1]},
        {"levels": [1, 1]},
        {"levels": [6]},
        {"levels": 1},
        {"jokers": 5},
        {"jokers": -1},
        {"jokers": True},
        {"claim_penalty": 1},
        {"joker_swap": "true"},
        {"target": 3},
    ],
)
def test_a_house_rule_out_of_range_is_refused(rules):
    with pytest.raises(Refused):
        Match(**rules)


def test_each_value_has_its_own_words():
    for rule in RULEBOOK.house_rules:
        assert len({str(rule.describe(value)) for value in rule.values}) == len(rule.values)


def test_a_shorter_match_plays_only_its_levels():
    match = Match(levels=[2, 5])
    played = []
    while not match.view().over:
        view = match.deal().view()
        played.append((view.level, view.turn))
        match.run_out()
    assert played == [(2, INES), (5, RUI)]


@pytest.mark.parametrize("jokers", range(4))
def test_fewer_jokers_make_a_smaller_pack(jokers):
    match = Match(jokers=jokers)
    with match.refuses("one too many"):
        match.do(stacked((1, 2, 3, 4), {}))
    match.do(match.game.chance(list))
    assert match.view().stock == 60 + jokers


def test_with_the_claim_penalty_a_race_also_brings_a_secret_card():
    match = Match(claim_penalty=True).deal(stock="KH QH")
    match.idle_turn()
    match.passes(RUI)
    match.race(ZE)
    assert match.view(ZE).new == ("KH", "QH")
    assert "QH" not in repr([event for event in match.events if event.is_for(EVA)])


def test_taking_with_priority_has_no_penalty():
    match = Match(claim_penalty=True).deal(stock="KH")
    match.idle_turn()
    match.take(RUI)
    assert match.view(RUI).new == ("KH",)


def claim(match):
    match.passes(match.view().turn)
    winner = match.view().racers[0]
    match.race(winner)
    return winner


def test_a_penalty_that_empties_the_stock_is_followed_by_a_shuffle():
    match = Match(claim_penalty=True).deal()
    match.idle_until(lambda view: view.stock == 1)
    claim(match)
    with match.refuses("shuffled first"):
        match.draw(match.view().turn)


@pytest.mark.parametrize(("stock", "held"), [(1, 13), (0, 12)])
def test_the_penalty_is_given_only_if_the_stock_has_a_card(stock, held):
    match = Match(claim_penalty=True).deal()
    match.idle_until(lambda view: view.stock == stock and not view.rebuilds)
    winner = claim(match)
    assert (match.view().counts[winner], match.view().playing) == (held, False)


def test_with_the_swap_a_player_who_is_down_redeems_a_joker_from_any_run():
    match = Match(joker_swap=True).deal(ines=f"{TRIO} 2S JK 4S 5S", rui=f"{READY[3:]} 5C 3S 3H")
    match.goes_down(INES, TRIO, "2S JK 4S 5S")
    match.discard(INES)
    match.reach(RUI)
    with match.refuses("Lay down your own melds first"):
        match.redeem(RUI, "3S", 2)
    match.lay(RUI, "5H 5D 5C", RUN)
    with match.refuses("No joker there"):
        match.redeem(RUI, "3H", 2)
    with match.refuses("No joker there"):
        match.redeem(RUI, "3S", 1)
    match.redeem(RUI, "3S", 2)
    assert match.meld(2) == "2S 3S 4S 5S"
    assert "JK" in match.view(RUI).new
    match.add(RUI, "JK", 4, "high")


def test_of_two_jokers_that_stand_for_an_ace_the_low_one_is_redeemed():
    meld = read_meld(1, cards("JK 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS JK")).with_redeemed("AS")
    assert (meld.cards[0], meld.cards[-1]) == ("AS", "JK")
