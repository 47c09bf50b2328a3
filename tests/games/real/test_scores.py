import tracemalloc

import pytest

from kiosk.games import RULEBOOKS
from kiosk.rules.actions import Deal, Race
from kiosk.rules.real.actions import Count, Right, Score, Tally, Undo
from kiosk.rules.record import header_of
from tests.games.real.rig import by_hand, header

FOUR = [1, 2, 3, 4]


def test_gringos_cards_are_summed_with_a_red_king_at_minus_three():
    table = by_hand("gringo", [1, 3])
    table.ines.does(Count)
    table.ines.does(Tally, ("A", "KR", "KR"))
    assert table.lamps == {3}
    table.rui.does(Tally, ("10", "J", "Q", "K"))
    assert table.view.sheet == ({1: -5, 3: 46},)
    assert table.told == "Inês won with the lowest sum: −5."


def test_elevens_aces_faces_and_jokers_cost_ten():
    table = by_hand("eleven", FOUR)
    table.ines.does(Count)
    table.ines.does(Tally, ("A", "2", "J", "K", "JK"))
    table.rui.does(Tally, ())
    assert table.view.points == {1: 42, 3: 0}


def test_everybody_enters_points_at_once():
    table = by_hand("eleven", FOUR)
    table.ines.does(Count)
    for seat, prompt in table.match.prompts.items():
        table.player(seat).does(Score, seat - 1, prompt=prompt)
    assert table.told == "Inês went out: level 1 is over."


@pytest.mark.parametrize(
    ("game", "kind", "value", "why"),
    [
        ("gringo", Score, -7, "A hand's sum is from −6 to 338."),
        ("eleven", Score, -1, "A hand's sum is from 0 to 792."),
        ("gringo", Tally, ("KR",) * 3, 'The pack does not have that many of "KR".'),
        ("gringo", Tally, ("JK",), 'The pack does not have that many of "JK".'),
    ],
)
def test_a_hand_that_cannot_be_is_refused(game, kind, value, why):
    table = by_hand(game, FOUR)
    table.ines.does(Count)
    table.ines.does(kind, value)
    assert (table.ines.remark, table.view.points) == (why, {})


def test_a_tie_splits_the_point_and_the_winner_starts_the_next_game():
    table = by_hand("gringo", FOUR)
    table.score({1: 9, 2: 8, 3: 2, 4: 2})
    table.wait(seconds=600)
    assert (table.view.deal, table.view.totals) == (1, {1: "0", 2: "0", 3: "1/2", 4: "1/2"})
    table.next_deal()
    assert table.told == "Game 2: Rui starts."


def test_elevens_levels_add_up_and_the_start_moves_round():
    table = by_hand("eleven", FOUR, levels=[2, 5])
    table.score({1: 0, 2: 30, 3: 12, 4: 80})
    table.next_deal()
    assert table.told == "Level 5: two runs and a trio. Avó Lurdes starts."
    table.score({1: 50, 2: 5, 3: 0, 4: 9})
    assert table.view.totals == {1: "50", 2: "35", 3: "12", 4: "89"}
    assert (table.told, table.summary.finished) == ("Rui wins; Zé loses.", True)


def test_a_slip_that_ended_the_match_can_be_put_right():
    table = by_hand("gringo", [1, 3], target=1)
    table.score({1: 12, 3: 2})
    assert table.told == "Rui has won the match!"
    table.rui.does(Undo)
    assert (table.summary.finished, table.summary.deals) == (False, 0)
    table.rui.does(Score, 20)
    table.ines.does(Score, 21)
    assert (table.view.sheet, table.view.leaders) == (({1: 21, 3: 20},), (3,))


def test_a_slip_can_be_put_right_after_the_next_game_has_begun_and_a_power_cut():
    table = by_hand("gringo", [1, 3])
    table.score({1: 12, 3: 2})
    table.next_deal()
    table = table.restarted()
    table.rui.does(Undo)
    table.rui.does(Score, 20)
    table.next_deal()
    assert (table.told, table.view.totals) == ("Game 2: Inês starts.", {1: "1", 3: "0"})


def test_counting_too_soon_can_be_undone():
    table = by_hand("gringo", [1, 3])
    table.ines.does(Count)
    table.rui.press()
    table.ines.does(Undo)
    assert table.view.callers == ()
    table.rui.press(after_ms=100)
    assert table.view.callers == (3,)


def test_a_late_game_copies_no_more_than_an_early_one():
    game = RULEBOOKS.start(header_of(header("gringo", [1, 3])))

    def play(games):
        for action in (
            Deal({}, ()),
            Race((3,)),
            Right(3),
            Count(1),
            Score(1, 3),
            Score(3, 4),
        ) * games:
            game.apply(action)

    def bytes_for_a_game():
        tracemalloc.start()
        try:
            play(1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    play(20)
    early = bytes_for_a_game()
    play(2000)
    assert bytes_for_a_game() < early + 8000
    assert (game.standings()[1].total, game.standings()[3].right_calls) == ("2022", 2022)
