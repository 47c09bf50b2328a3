import pytest

from kiosk.rules.actions import Draw, Pass, Race, Shuffle
from kiosk.rules.cards import DECK
from kiosk.rules.game import Standing
from kiosk.rules.gringo.actions import Block, Discard, Look
from kiosk.rules.gringo.values import POINTS
from tests.rules.gringo.rig import EVA, HANDS, INES, LOW, RUI, Table, stacked

LEVEL = {INES: "AS 2S 3S 4S", RUI: "AH 2H 3H 4H", EVA: "AD 2D 3D 4D"}


def test_cards_score_as_the_table_says():
    assert [POINTS[card] for card in DECK[:13]] == list(range(1, 14))
    assert [POINTS[king] for king in ("KS", "KC", "KH", "KD")] == [13, 13, -3, -3]


def test_a_block_takes_the_place_of_drawing():
    table = Table()
    table.play(Draw(INES))
    assert "instead of drawing" in table.refuses(Block(INES))


def test_only_one_player_blocks():
    table = Table()
    table.play(Block(INES))
    assert "already blocked" in table.refuses(Block(RUI))


def test_after_a_block_each_other_player_has_one_turn_with_race_and_power():
    table = Table("5H QH", first=RUI)
    table.play(Block(RUI))
    table.quiet_turn()
    table.discard()
    table.nobody_calls()
    table.play(Look(INES, INES, 1))
    assert table.view().playing
    table.play(Pass(INES))
    assert not table.view().playing
    assert table.refuses(Draw(RUI)) == "This game has ended."


def test_the_last_discard_can_be_called_with_every_card_still_face_down():
    table = Table("5H 7H")
    table.play(Block(INES))
    table.quiet_turn()
    table.discard()
    assert table.game.race()
    assert not any(table.view(seat).seen or table.view(seat).points for seat in HANDS)
    table.call(RUI, 1)
    assert table.view().points[RUI] == 2 + 12 + 9


def test_at_the_end_all_cards_are_turned_up_and_the_lowest_total_gets_a_point():
    table = Table()
    table.block_and_finish()
    view = table.view()
    assert " ".join(card for _, _, card in view.seen) == " ".join(HANDS.values())
    assert (view.points, view.winners) == ({INES: 15, RUI: 30, EVA: 21}, (INES,))
    assert view.totals == {INES: "1", RUI: "0", EVA: "0"}
    assert not table.game.is_looking(INES)


def test_a_blocker_who_is_not_lowest_suffers_no_penalty():
    table = Table(first=RUI)
    table.block_and_finish()
    assert (table.view().points[RUI], table.view().totals[RUI]) == (30, "0")


def test_those_who_tie_split_the_point_exactly():
    table = Table(hands=LEVEL)
    totals = []
    for _ in range(3):
        table.block_and_finish()
        totals.append(set(table.view().totals.values()))
        table.deal(hands=LEVEL)
    assert totals == [{"1/3"}, {"2/3"}, {"1"}]


def test_the_winner_starts_the_next_game_and_the_match_goes_on():
    table = Table(first=EVA)
    table.block_and_finish()
    assert not table.view().over
    table.play(table.game.chance(list))
    assert (table.view().turn, table.view().deal, table.view().blocker) == (INES, 2, None)


@pytest.mark.parametrize(("first", "then"), [(INES, INES), (RUI, EVA), (EVA, EVA)])
def test_of_tied_winners_the_first_clockwise_from_the_last_starter_starts(first, then):
    table = Table(hands={**LEVEL, RUI: "9D 9H 9C 9S"}, first=first)
    table.block_and_finish()
    table.deal()
    assert table.view().turn == then


def test_standings_count_the_calls_of_finished_games():
    table = Table("7H 5H")
    for seat in (RUI, INES):
        table.discard()
        table.call(seat, 1)
    assert table.game.standings() == dict.fromkeys(HANDS, Standing())
    table.block_and_finish()
    assert table.game.standings() == {
        INES: Standing("1", leads=True, wins=1, wrong_calls=1),
        RUI: Standing(right_calls=1),
        EVA: Standing(),
    }


def with_stock_of(cards):
    table = Table(hands=LOW)
    while table.view().stock > cards:
        table.quiet_turn()
    return table


def test_the_moment_the_stock_is_empty_the_pile_is_shuffled_less_its_top():
    table = with_stock_of(1)
    assert table.refuses(Shuffle(())) == "No shuffle is due."
    table.play(Draw(RUI))
    *under, top, _ = stacked(hands=LOW).stock
    assert table.view().asks == {}
    assert "shuffled first" in table.refuses(Discard(RUI))
    assert f"{top} is one too many" in table.refuses(Shuffle((*under, top)))
    assert "is missing" in table.refuses(Shuffle(tuple(under[1:])))
    assert table.game.chance(list) == Shuffle(tuple(under))
    table.play(Shuffle(tuple(under)))
    assert (table.view().stock, table.view().top, table.view().pile) == (42, top, 1)


def test_no_shuffle_follows_the_end_of_a_game():
    table = Table(" ".join(stacked(hands=LOW).stock[::-1]), LOW)
    while table.view().stock > 2:
        table.quiet_turn()
    table.play(Block(INES))
    table.discard()
    table.play(Race((INES,)), Pass(INES))
    assert (table.view().stock, table.view().playing) == (0, False)
    assert table.refuses(Shuffle(())) == "No shuffle is due."


def give_up_every_call(table, until):
    while not until():
        view = table.view()
        steps = {"draw": Draw(view.turn), "hold": Discard(view.turn), "race": Race((RUI,))}
        passing = Pass(view.caller or view.turn)
        table.play(table.game.chance(list) or steps.get(view.phase, passing))


def test_a_shuffle_comes_before_the_race():
    table = Table(hands=LOW)
    give_up_every_call(table, until=lambda: table.game.race() and table.game.chance(list))
    assert "shuffled first" in table.refuses(Race(()))
    table.play(table.game.chance(list))
    table.nobody_calls()
    assert table.game.race() is None


def test_the_game_ends_if_the_stock_has_run_out_when_a_turn_would_begin():
    table = Table(hands=LOW)
    give_up_every_call(table, until=lambda: not table.view().playing)
    view = table.view()
    assert (view.stock, view.pile, view.blocker, view.winners) == (0, 1, None, (INES,))
    assert len(view.filled(RUI)) == 52 - 4 - 1
