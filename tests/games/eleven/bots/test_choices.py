"""Inês is the bot. Zé plays before her, and Eva before him."""

from random import Random

import pytest

from kiosk.bots.bot import LEVELS, Adviser
from kiosk.games import RULEBOOKS
from kiosk.games.eleven.bots import BOTS
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Move, Pass, Take
from kiosk.rules.eleven.actions import Add, Discard, Lay, Redeem
from tests.games.eleven.bots.matches import all_of, play_match, told
from tests.rules.eleven.rig import EVA, INES, READY, RUI, ZE, Match
from tests.rules.eleven.rig import header as seated

NEARLY = "5S 5H 5D 7H 8H 9H KS 2D 3C JD QC"
"""Lacks the 6 or the 10 of hearts."""


def bot(name, match):
    return told(name, INES, match.header, match.events)


def move(name, match, seed=0):
    return bot(name, match).decide(match.view(INES), Random(seed))


def presses(name, match, seed=0):
    return bot(name, match).presses(match.view(INES), Random(seed))


def hint(match):
    return str(bot("expert", match).explain(match.view(INES), move("expert", match), {}))


def thrown(card, by, hand=NEARLY, **rules):
    match = Match(first=by, **rules).deal(ines=hand, stock=card)
    match.draw(by)
    match.discard(by)
    return match


def drawn(hand, stock, **rules):
    match = Match(**rules).deal(ines=hand, stock=stock)
    match.draw(INES)
    return match


def play_the_turn(name, match):
    moves = []
    while match.view().turn == INES:
        moves.append(move(name, match))
        match.do(moves[-1])
    return moves


def test_there_are_three_levels_and_two_baselines_and_the_expert_advises():
    assert set(BOTS) == {*LEVELS, "random", "simple"}
    assert isinstance(BOTS["expert"](INES, seated()), Adviser)


@pytest.mark.parametrize("name", ["simple", "normal", "expert"])
def test_it_takes_and_claims_what_it_needs_and_leaves_the_rest(name):
    assert move(name, thrown("10H", by=ZE)) == Take(INES)
    assert move(name, thrown("9S", by=ZE)) == Pass(INES)
    assert presses(name, thrown("10H", by=EVA))
    assert not presses(name, thrown("9S", by=EVA))


def test_easy_sometimes_misses_a_card_that_it_needs():
    match = thrown("10H", by=EVA)
    assert {presses("easy", match, seed) for seed in range(20)} == {True, False}


def test_random_never_races_and_takes_or_passes_by_chance():
    assert not any(presses("random", thrown("10H", by=EVA), seed) for seed in range(20))
    match = thrown("10H", by=ZE)
    assert {move("random", match, seed) for seed in range(20)} == {Take(INES), Pass(INES)}


def test_random_lays_down_and_adds_whenever_it_can():
    match = drawn(f"{READY} KS 2D 3C QC", stock="JK")
    assert [type(each) for each in play_the_turn("random", match)] == [Lay, Add, Discard]


def test_simple_discards_its_highest_card_that_the_contract_does_not_need():
    match = drawn("KS KH KD JH QH 10H 9S 2D 3C 4S 6D", stock="7C")
    assert move("simple", match) == Discard(INES, "9S")


@pytest.mark.parametrize("name", ["normal", "expert"])
def test_a_joker_is_wanted_except_on_the_level_with_no_runs(name):
    assert presses(name, thrown("JK", by=EVA))
    assert not presses(name, thrown("JK", by=EVA, levels=[3]))
    match = drawn("2S 2H 3S 3H 4S 4H 5S 5H 6S 6H 6D", stock="JK", levels=[3])
    assert move(name, match) == Discard(INES, "JK")


@pytest.mark.parametrize("name", ["easy", "normal", "expert", "simple"])
def test_a_joker_bridges_a_gap_and_the_bot_goes_out(name):
    match = drawn(f"{READY} JK QH KH 5C", stock="2D")
    play_the_turn(name, match)
    assert match.view().sheet[0].out == INES


def test_a_joker_is_redeemed_when_the_house_allows_it():
    match = Match(first=ZE, joker_swap=True)
    match.deal(ze="9S 9H 9D 2S 3S JK 5S", ines=f"{READY} 4S KS 2D QD", stock="AH KD")
    match.goes_down(ZE, "9S 9H 9D", "2S 3S JK 5S")
    match.discard(ZE)
    match.reach(INES)
    assert Redeem(INES, "4S", 2) in play_the_turn("normal", match)


def test_the_expert_gives_up_the_pair_whose_outs_it_saw_go():
    def discard_after(stock):
        match = Match(first=RUI, levels=[3])
        match.deal(ines="2S 2H 2D 3S 3H 3D 8S 8H 9S 9H 2S", stock=f"{stock} 3S")
        match.reach(INES)
        return move("expert", match).card[0]

    assert discard_after("8D 8D 8C") == "8"
    assert discard_after("9D 9D 9C") == "9"


def test_the_expert_does_not_feed_a_rival_what_they_collect():
    def discard_after_rui_claims(card):
        match = Match(first=EVA, levels=[3])
        match.deal(ines="2S 2H 2D 3S 3H 3D 4S 4H 2S KS QS", stock=f"{card} 7D 3S")
        match.draw(EVA)
        match.discard(EVA)
        match.passes(ZE)
        match.race(RUI)
        match.reach(INES)
        return move("expert", match).card

    assert discard_after_rui_claims("KD") == "QS"
    assert discard_after_rui_claims("QD") == "KS"


def test_the_expert_claims_less_when_a_claim_costs_a_card():
    hand = "2S 2H 5S 5H 9S 9H KS QD 3C 7D JH"
    assert presses("expert", thrown("KD", by=EVA, hand=hand, levels=[3]))
    assert not presses("expert", thrown("KD", by=EVA, hand=hand, levels=[3], claim_penalty=True))


def test_the_expert_waits_to_lay_down_until_a_rival_is_nearly_out():
    hand = f"{READY} KS 2D 3C QD"
    assert "wait to lay down" in hint(drawn(hand, stock="AS"))

    match = Match(first=ZE).deal(ze="JS JS JD JC JC 4D 5D 6D 7D 4C 6C", ines=hand, stock="AH AS")
    match.goes_down(ZE, "JS JS JD JC JC", "4D 5D 6D 7D")
    match.discard(ZE)
    match.reach(INES)
    assert isinstance(move("expert", match), Lay)
    assert hint(match) == "Lay down now: this level may soon end."


def test_a_hint_names_the_card_and_the_reason_in_both_languages():
    match = thrown("10H", by=ZE)
    phrase = bot("expert", match).explain(match.view(INES), Take(INES), {})
    assert str(phrase) == "Take the 10 of hearts: with it you have all that this level needs."
    assert (
        Translator("pt")(phrase) == "Levanta o 10 de copas: ficas com tudo o que este nível pede."
    )


def test_every_move_of_a_match_has_a_hint_of_one_line(times):
    english, portuguese, kinds = Translator("en"), Translator("pt"), set()
    for seed in range(times(1, 30)):
        header = seated(joker_swap=True)
        _, actions = play_match(header, all_of("expert", header), seed)
        game, experts = RULEBOOKS.start(header), all_of("expert", header)
        for action in actions:
            if isinstance(action, Move):
                phrase = experts[action.seat].explain(game.view(action.seat), action, {})
                assert english(phrase) != portuguese(phrase)
                assert max(len(english(phrase)), len(portuguese(phrase))) <= 90
                kinds.add(type(action).__name__)
            for event in game.apply(action):
                for seat in filter(event.is_for, experts):
                    experts[seat].observe(event)
    assert kinds >= {"Draw", "Take", "Pass", "Lay", "Add", "Discard"}
