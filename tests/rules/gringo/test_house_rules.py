import pytest

from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Draw, Pass, Race, Take
from kiosk.rules.game import Refused
from kiosk.rules.gringo import RULEBOOK
from kiosk.rules.gringo.actions import Block, Discard, Keep, Show, Swap
from kiosk.rules.gringo.events import MatchWon
from tests.rules.gringo.rig import EVA, INES, LOW, RUI, SHEDS_LOW, Table, stacked


@pytest.mark.parametrize(
    "rules",
    [{"target": 21}, {"target": True}, {"powers": "none"}, {"take_discard": 1}, {"jokers": 2}],
)
def test_an_unknown_rule_or_value_is_refused(rules):
    with pytest.raises(Refused, match="house rule"):
        Table(**rules)


def test_every_value_has_words_of_its_own():
    for rule in RULEBOOK.house_rules:
        assert len({Translator("pt")(rule.describe(v)) for v in rule.values}) == len(rule.values)


def test_the_match_is_over_at_the_target():
    table = Table(target=2)
    table.block_and_finish()
    assert not table.view().over
    table.deal()
    table.block_and_finish()
    assert table.view().over
    assert table.events[-1] == MatchWon((INES,))
    assert table.game.chance(list) is None
    assert table.refuses(stacked()) == "The match is over."


def test_split_points_count_towards_the_target_and_may_pass_it():
    level = {INES: "AS 2S 3S 4S", RUI: "AH 2H 3H 4H"}
    table = Table(hands=level, target=1)
    table.block_and_finish()
    assert not table.view().over
    table.deal(hands=LOW)
    table.block_and_finish()
    assert (table.view().over, table.view().totals) == (True, {INES: "3/2", RUI: "1/2"})


def test_with_drawn_powers_a_replaced_card_has_none():
    table = Table("5H QH", first=RUI, powers="drawn")
    table.play(Draw(RUI), Swap(RUI, 3), Race(()))
    table.discard()
    table.nobody_calls()
    assert table.view().asks == {EVA: ("look", "pass")}


@pytest.mark.parametrize("call", [Show(EVA, 1), Show(EVA, 2), Pass(EVA)])
def test_with_one_call_a_lap_no_race_opens_until_the_starter_plays_again(call):
    table = Table("7H 2S 3S 4S 5S", first=RUI, calls="lap")
    table.discard()
    table.play(Race((EVA,)), call)
    for _ in (EVA, INES):
        table.discard()
        assert table.refuses(Race(())) == "No race is open."
    table.discard()
    assert (table.view().turn, table.view().phase) == (RUI, "race")


def test_a_race_with_no_call_does_not_use_up_the_lap():
    table = Table(calls="lap")
    table.quiet_turn()
    table.discard()
    assert table.game.race()


def test_a_discard_with_no_race_still_has_its_power():
    table = Table("7H QH", calls="lap")
    table.discard()
    table.call(RUI, 1)
    table.discard()
    assert table.view().asks == {RUI: ("look", "pass")}


def test_the_starter_who_blocks_begins_a_lap_too():
    table = Table("7H", calls="lap")
    table.discard()
    table.call(RUI, 1)
    table.quiet_turn()
    table.quiet_turn()
    table.play(Block(INES))
    table.discard()
    assert table.game.race()


def test_a_taken_discard_is_seen_by_all_and_must_be_swapped_in():
    table = Table("AH", take_discard=True)
    assert table.refuses(Take(INES)) == "There is no discard to take."
    table.quiet_turn()
    table.play(Take(RUI))
    assert (table.view().drawn, table.view().top) == ("AH", None)
    assert "must go into your hand" in table.refuses(Discard(RUI))
    assert "already hold" in table.refuses(Draw(RUI))
    table.play(Swap(RUI, 4))
    assert (table.hand(RUI), table.view().top, table.view().drawn) == ("7D 2H QC AH", "9D", None)
    assert table.game.race()


def test_with_no_cards_a_taken_discard_is_kept():
    table = Table(SHEDS_LOW, LOW, take_discard=True)
    table.shed_all(INES)
    table.play(Take(INES))
    assert table.view().asks == {INES: ("keep",)}
    table.play(Keep(INES))
    assert (table.hand(INES), table.view().top) == ("4S", "4H")
