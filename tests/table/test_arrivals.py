"""People come and go between deals, and the evening keeps one score."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.games import GAMES
from kiosk.rules.game import Refused
from kiosk.rules.record import header_of
from kiosk.store.records import Replay, record_of
from kiosk.store.store import open_store
from kiosk.table import inputs
from kiosk.table.effects import Append, Begin
from kiosk.table.people import Person
from tests.table.evenings import evening, finish_deal, go_on

SAMPLE = Path(__file__).parents[1] / "samples" / "records" / "eleven-late-arrival.jsonl"
EVA = Person("Eva")
EVERY_GAME = pytest.mark.parametrize("game", sorted(GAMES))


def totals(table):
    return {seat: each.total for seat, each in table.match.standings.items()}


def stored(table, folder, until=None):
    store = open_store(folder)
    for effect in table.effects[:until]:
        if isinstance(effect, Begin | Append):
            write = store.begin if isinstance(effect, Begin) else store.append
            write(effect.entries, effect.summary)
    return store


@EVERY_GAME
def test_a_press_at_an_empty_seat_in_mid_deal_joins_the_next(game):
    table = evening(game)
    before = table.match.players
    table.eva.press()
    assert list(table.match.coming) == [5]
    assert 5 not in table.match.players
    finish_deal(table)
    go_on(table)
    assert set(table.match.players) == {*before, 5}
    assert (table.view.deal, table.view.playing, table.match.coming) == (2, True, {})


def test_a_press_at_an_empty_seat_does_not_enter_a_race(table):
    table.deal({1: "7S", 3: "7D"}, "7H")
    table.ines.draw_and_discard()
    table.presses({5: 300, 3: 400})
    table.wait(0.5)
    assert table.done("race")[-1]["seats"] == [3]
    assert list(table.match.coming) == [5]


def test_in_gringo_a_newcomer_starts_from_nothing_and_the_last_winner_starts():
    table = evening("gringo-real", {1: 9, 2: 4, 3: 20})
    table.send(inputs.Sit(5, EVA))
    go_on(table)
    assert totals(table) == {1: "0", 2: "1", 3: "0", 5: "0"}
    assert table.view.first == 2


def test_in_eleven_a_newcomer_gets_the_highest_score_of_each_level_missed():
    table = evening(
        "eleven-real", {1: 0, 2: 40, 3: 15, 4: 5, 6: 5}, {1: 30, 2: 0, 3: 75, 4: 5, 6: 10}
    )
    table.send(inputs.Sit(5, EVA), inputs.Leave(3))
    go_on(table)
    assert totals(table) == {1: "30", 2: "40", 4: "10", 5: "115", 6: "15"}
    assert table.view.deal == 3


def test_nobody_leaves_in_mid_deal_or_below_the_least():
    table = evening("gringo-real")
    table.send(inputs.Leave(3))
    assert not table.match.going
    finish_deal(table)
    table.send(inputs.Leave(3), inputs.Leave(2))
    assert table.match.going == {3}


def test_the_last_person_cannot_leave_the_robots():
    table = evening("gringo", bots=(2, 3))
    finish_deal(table)
    table.send(inputs.Leave(1))
    assert not table.match.going


def test_coming_and_going_can_be_called_off():
    table = evening("gringo-real", {1: 9, 2: 4, 3: 20})
    table.send(inputs.Join(5), inputs.Leave(3), inputs.Leave(5), inputs.Join(3))
    go_on(table)
    assert list(table.match.players) == [1, 2, 3]
    assert "earlier_deals" not in table.journal[0]


def test_leavers_stay_if_their_replacement_does_not_come():
    table = evening("gringo-real", {1: 9, 2: 4, 3: 20})
    table.send(inputs.Join(5), inputs.Leave(3), inputs.Leave(2))
    assert table.match.going == {2, 3}
    table.send(inputs.Leave(5))
    assert not table.match.going


def test_somebody_who_is_playing_cannot_join_again():
    table = evening("gringo")
    table.send(inputs.Sit(5, Person("rui")), inputs.Sit(4, EVA), inputs.Sit(6, EVA))
    assert list(table.match.coming) == [4]


@pytest.mark.parametrize("is_dealt_again", [False, True])
def test_a_leader_who_leaves_is_not_on_the_podium(is_dealt_again):
    table = evening("gringo-real", {1: 9, 2: 4, 3: 1}, {1: 9, 2: 4, 3: 1}, {1: 9, 2: 4, 3: 8})
    table.send(inputs.Leave(3))
    if is_dealt_again:
        go_on(table)
    table.send(inputs.EndMatch())
    finishers = table.snapshot.ending.finishers
    assert [(each.seat, each.place, each.total) for each in finishers] == [(2, 1, "1"), (1, 2, "0")]
    assert [seat for seat, each in table.summary.standings.items() if each.leads] == [2]
    assert list(table.snapshot.lobby) == [1, 2]


def test_whoever_comes_back_has_their_points_at_any_seat_and_nobody_else_does():
    table = evening("gringo-real", {1: 9, 2: 4, 3: 1})
    table.send(inputs.Leave(3))
    go_on(table)
    finish_deal(table, {1: 0, 2: 5})
    table = table.restarted()
    table.send(inputs.Sit(3, EVA), inputs.Sit(6, Person("Rui")))
    go_on(table)
    assert totals(table) == {1: "1", 2: "0", 3: "0", 6: "1"}


@EVERY_GAME
def test_it_resumes_before_and_after_the_change_and_the_export_replays(game, tmp_path):
    table = evening(game)
    finish_deal(table)
    table.send(inputs.Sit(5, EVA), inputs.Leave(2))
    assert "Eva" not in json.dumps(table.journal[1:])
    table = table.restarted()
    go_on(table)
    assert (table.match.players[5].name, 2 in table.match.players) == ("Eva", False)
    finish_deal(table)
    again = table.restarted()
    assert (again.view, again.match.players) == (table.view, table.match.players)
    (record := tmp_path / "match.jsonl").write_text(record_of(table.journal))
    replay = Replay(record, GAMES.rulebooks)
    list(replay)
    assert replay.refusal is None
    assert replay.match.game.position().totals == totals(table)


def test_a_stand_in_and_a_head_start_carry_over():
    table = evening("gringo")
    finish_deal(table)
    table.send(inputs.ChooseHeadStart(1, 300), inputs.TakeOver(2, "easy"), inputs.Join(5))
    go_on(table)
    table = table.restarted()
    assert (table.match.players[2].away, table.snapshot.head_starts[1].ms) == (True, 300)


def test_history_counts_the_evening_and_each_win_once(tmp_path):
    table = evening("gringo-real", {1: 9, 2: 4, 3: 1}, {1: 0, 2: 4, 3: 1}, {1: 9, 2: 4, 3: 1})
    table.send(inputs.Sit(5, EVA), inputs.Leave(3))
    for _ in range(2):
        go_on(table)
        finish_deal(table, {1: 0, 2: 5, 5: 7})
    table.send(inputs.EndMatch())
    store = stored(table, tmp_path)
    family = store.family()
    figures = {each.name: (each.matches, each.wins) for each in family.players}
    assert figures == {"Inês": (1, 3), "Avó Lurdes": (1, 0), "Rui": (1, 2), "Eva": (1, 0)}
    inês = Person("Inês").key
    assert {pair for pair, n in family.beaten.items() if n} == {
        (inês, "eva"),
        (inês, Person("Avó Lurdes").key),
    }
    assert [(each.wins, each.leads) for each in family.outings[inês]] == [(3, True)]
    assert (family.records["wins"].value, family.records["wins"].holder) == (3, inês)
    assert [each.finished for each in store.matches(5)] == [True, True]
    store.close()


@pytest.mark.parametrize("left_with", [0, 30])
def test_whoever_leaves_as_the_match_ends_neither_beats_anybody_nor_is_beaten(tmp_path, left_with):
    table = evening("gringo-real", {1: 9, 2: 4, 3: left_with}, {1: 1, 2: 4, 3: 5})
    table.send(inputs.Leave(3), inputs.EndMatch())
    with closing(stored(table, tmp_path)) as store:
        assert not any("rui" in pair for pair, n in store.family().beaten.items() if n)
        assert [each.leads for each in store.family().outings["rui"]] == [False]
        assert not store.matches(1)[0].standings[3].leads


@pytest.mark.parametrize("is_named_first", [False, True])
def test_deleting_somebody_with_no_name_wipes_their_look_from_every_note(tmp_path, is_named_first):
    dog, table = Person("", "dog", 5), evening("gringo-real", {1: 9, 2: 4, 3: 1})
    for change in inputs.Sit(5, dog), inputs.Leave(5):
        table.send(change)
        go_on(table)
        finish_deal(table)
    with closing(stored(table, tmp_path)) as store:
        told = {e["note"] for n in (1, 2, 3) for e in store.entries(n) if "dog" in str(e)}
        assert told == {"coming", "who", "gone"}
        if is_named_first:
            store.rename(dog, dog := Person("Faísca", "dog", 5)).result()
        store.rename(dog, None).result()
        assert not any(b"dog" in path.read_bytes().lower() for path in tmp_path.iterdir())
        assert [len(store.finished_deals(n, GAMES.rulebooks)) > 1 for n in (1, 2, 3)] == [True] * 3


def test_a_cut_between_any_two_writes_leaves_a_match_to_resume(tmp_path):
    table = evening("gringo-real", {1: 9, 2: 4, 3: 1})
    first = len(table.effects)
    table.send(inputs.Sit(5, EVA))
    go_on(table)
    resumed = set()
    for until in range(first, len(table.effects) + 1):
        store = stored(table, tmp_path / str(until), until)
        resumed.add(store.unfinished().match_id)
        store.close()
    assert resumed == {1, 2}


@pytest.mark.parametrize(
    "earlier",
    [
        "yes",
        [{}],
        [{"1": 1.5}],
        [{"0": 3}],
        [{"1": 10**30}],
        [dict.fromkeys("1234567", 5)],
        [{"1": 0, "2": 5}] * 5,
        [{"1": 0, "2": 5}] * 501,
    ],
)
def test_bad_earlier_deals_are_refused_by_name(earlier):
    header = json.loads(SAMPLE.read_text().splitlines()[0]) | {"earlier_deals": earlier}
    with pytest.raises(Refused, match="earlier_deals"):
        GAMES.rulebooks.start(header_of(header))
