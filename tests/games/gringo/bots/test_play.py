from random import Random

import pytest

from kiosk.bots.bot import LEVELS
from kiosk.games import GAMES
from kiosk.rules.actions import Draw, Pass, Race, Take
from kiosk.rules.cards import DECK, rank
from kiosk.rules.gringo.actions import Block, Discard, Look, Show, Swap, Trade
from kiosk.rules.gringo.events import TurnBegan
from tests.rules.gringo.rig import EVA, HANDS, INES, RUI, Table


def bot_at(table, seat, level):
    bot = GAMES[table.header.game].bots[level](seat, table.header)
    for event in table.events:
        if event.is_for(seat):
            bot.observe(event)
    return bot


def move(table, seat, level):
    return bot_at(table, seat, level).decide(table.view(seat), Random(0))


def ever_presses(table, seat, level):
    bot = bot_at(table, seat, level)
    return any(bot.presses(table.view(seat), Random(seed)) for seed in range(20))


def hint(table, seat):
    bot, best = bot_at(table, seat, "expert"), move(table, seat, "expert")
    return str(bot.explain(table.view(seat), best, table.header.seats))


@pytest.mark.parametrize("level", [*LEVELS, "simple"])
def test_it_calls_on_a_card_that_it_has_seen_and_not_on_one_that_it_has_not(level):
    table = Table("9H")
    table.discard()
    assert ever_presses(table, RUI, level)
    table.play(Race((RUI,)))
    assert move(table, RUI, level) == Show(RUI, 4)
    table = Table("7H")
    table.discard()
    assert not ever_presses(table, RUI, level)


@pytest.mark.parametrize("level", [*LEVELS, "simple"])
def test_it_does_not_call_on_a_card_that_a_jack_took_away(level):
    table = Table("JH 8H")
    table.discard()
    table.play(Race(()), Trade(INES, 1, EVA, 4))
    table.discard()
    assert not ever_presses(table, EVA, level)


@pytest.mark.parametrize(("level", "follows"), [("normal", 1), ("expert", 1), ("simple", 0)])
def test_it_follows_a_card_from_a_wrong_call_through_an_exchange(level, follows):
    table = Table("JH 5S 7H")
    table.discard()
    table.call(INES, 2)
    table.play(Trade(INES, 2, EVA, 2))
    table.discard()
    assert ever_presses(table, EVA, level) == follows


def easy_a_turn_later():
    """Easy, as Rui, saw a 9 in slot 4 beside all sorts of cards. Now a 9 has been discarded."""
    for other in (card for card in DECK if rank(card) not in "A79"):
        table = Table("9H 7H 9S", {INES: "AS AH AD AC", RUI: f"7D 7S {other} 9D"})
        table.events.append(TurnBegan(RUI))
        table.discard()
        yield table


def test_easy_sometimes_forgets_a_card():
    calls = [ever_presses(table, RUI, "easy") for table in easy_a_turn_later()]
    assert 0 < calls.count(False) < calls.count(True)


def test_easy_sometimes_muddles_its_slots_and_does_not_repeat_the_wrong_call():
    wrong = 0
    for table in easy_a_turn_later():
        table.play(Race((RUI,)))
        if move(table, RUI, "easy") == Show(RUI, 3):
            wrong += 1
            table.play(Show(RUI, 3))
            table.discard()
            assert not ever_presses(table, RUI, "easy")
    assert wrong


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_keeps_its_red_king(level):
    table = Table("KS", first=RUI)
    table.discard()
    assert not ever_presses(table, INES, level)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_takes_a_red_king_from_the_pile_when_the_house_allows(level):
    table = Table("KH", take_discard=True)
    table.quiet_turn()
    assert move(table, RUI, level) == Take(RUI)


@pytest.mark.parametrize(
    ("near", "drawn", "choice"),
    [("QC 9D", "JH", Swap(RUI, 3)), ("2C 3D", "6H", Swap(RUI, 1)), ("2C 3D", "7H", Discard(RUI))],
)
def test_simple_swaps_out_its_highest_counting_an_unknown_card_as_6_4(near, drawn, choice):
    table = Table(drawn, {**HANDS, RUI: f"7D 2H {near}"}, first=RUI)
    table.play(Draw(RUI))
    assert move(table, RUI, "simple") == choice


@pytest.mark.parametrize(("near", "choice"), [("KH KD", Block(INES)), ("KH AD", Draw(INES))])
def test_simple_blocks_at_an_estimated_10_or_less(near, choice):
    assert move(Table(hands={**HANDS, INES: f"AS 7S {near}"}), INES, "simple") == choice


def test_simple_uses_no_power():
    table = Table("QH")
    table.discard()
    table.nobody_calls()
    assert move(table, INES, "simple") == Pass(INES)


def test_random_blocks_one_turn_in_ten_and_never_races():
    table, rng = Table("10H"), Random(0)
    bot = bot_at(table, INES, "random")
    assert 160 < sum(bot.decide(table.view(INES), rng) == Block(INES) for _ in range(2000)) < 240
    table.discard()
    assert not ever_presses(table, INES, "random")


def test_the_expert_swaps_out_one_of_a_pair_to_shed_the_other():
    table = Table("AH 10H 2S 10S 8H", {INES: "5S 4S 7D 7C", RUI: "9S 9H 9C 9D"})
    for slot in (1, 2):
        table.play(Draw(INES), Swap(INES, slot), Race(()))
        table.quiet_turn()
    table.play(Draw(INES))
    assert move(table, INES, "normal") == Discard(INES)
    assert move(table, INES, "expert") in (Swap(INES, 3), Swap(INES, 4))
    assert "Gringo" in hint(table, INES)


def test_the_expert_aims_a_jack_at_a_card_that_its_owner_chose_to_keep():
    table = Table("AH JH", first=EVA)
    table.play(Draw(EVA), Swap(EVA, 3), Race(()))
    table.discard()
    table.nobody_calls()
    trade = move(table, INES, "expert")
    assert (trade.owner, trade.owner_slot) == (EVA, 3)
    assert "Eva" in hint(table, INES)


def test_the_expert_looks_at_a_card_that_it_does_not_know():
    table = Table("QH")
    table.discard()
    table.nobody_calls()
    assert move(table, INES, "expert") in (Look(INES, INES, 1), Look(INES, INES, 2))


def test_the_expert_counts_the_cards_that_have_gone():
    table = Table("AH AD")
    table.quiet_turn()
    table.quiet_turn()
    unseen = bot_at(table, INES, "expert").memory.unseen(None)
    assert (unseen[1], unseen[-3], unseen[10], sum(unseen.values())) == (2, 1, 3, 48)


def test_the_expert_blocks_on_its_chance_and_not_on_its_total():
    def after_rui_calls_on(stock, slots):
        table = Table(stock, {INES: "AS 7S 10D 8C", RUI: "9S 9H 9C 9D"})
        for slot in slots:
            table.discard()
            table.call(RUI, slot)
        return move(table, INES, "expert")

    assert after_rui_calls_on("4H 5H 6H 8H 4D 5D 6D 8D", [1, 2, 3, 4]) == Block(INES)
    assert after_rui_calls_on("", []) == Draw(INES)
