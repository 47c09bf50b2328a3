from collections import Counter
from itertools import pairwise
from math import log
from random import Random

import pytest
from msgspec.structs import replace

from kiosk.rules.actions import Draw, Pass
from kiosk.rules.gringo.actions import Discard, Ready, Throw
from kiosk.table import inputs
from kiosk.table.people import GUEST, Person, find
from kiosk.table.racers import HeadStart
from tests.table.deals import NAMES
from tests.table.rig import Player, Rig

HANDS = {1: "", 3: "", 5: ""}


@pytest.fixture
def racing(table):
    table.deal(HANDS, "7H 2S", race={"head_start_ms": {"3": 400}})
    table.ines.draw_and_discard()
    return table


def seated(choices, remembered=None, names=NAMES, game="gringo", seed=0):
    """A match begun from the lobby. A choice of None leaves what is remembered."""
    table = Rig(remembered, seed=seed)
    table.wire()
    for seat, choice in choices.items():
        table.send(inputs.Sit(seat, Person(names[seat]) if names.get(seat) else GUEST))
        if choice is not None:
            table.send(inputs.ChooseHeadStart(seat, choice))
    table.send(inputs.Choose({"game": game}), inputs.Start(min(choices)))
    return table


def next_race(table):
    """Everybody makes the plainest move, until a race is open."""
    while table.view.phase != "race":
        table.effects.clear()
        if not table.view.playing:
            table.send(inputs.NextDeal(table.view.deal))
            continue
        seat, asks = next((seat, asks) for seat, asks in table.view.asks.items() if asks)
        moves = {"ready": Ready, "draw": Draw, "discard": Discard, "pass": Pass}
        if "throw" in asks:
            Player(table, seat).does(Throw, "paper" if seat == min(table.view.tied) else "rock")
        else:
            Player(table, seat).does(next(moves[do] for do in moves if do in asks))
    table.show_card()


def run_race(table, after_ms):
    next_race(table)
    table.presses(after_ms)
    table.wait(3)
    return table.done("race")[-1]


def play_deal(table, after_ms):
    """Returns its races. The first race of the next deal is then open."""
    deal, races = table.view.deal, []
    while table.view.deal == deal:
        races.append(run_race(table, after_ms))
        next_race(table)
    return races


def lamp_changes(table, seat, for_ms):
    """When its lamp came on or went off, in ms from now."""
    lit = [seat in table.lamps]
    for _ in range(for_ms):
        table.wait(ms=1)
        lit.append(seat in table.lamps)
    return [ms for ms, (before, after) in enumerate(pairwise(lit), 1) if before != after]


@pytest.mark.parametrize(("rui_ms", "first"), [(898, [3]), (900.5, [1, 3]), (902, [1])])
def test_a_head_start_is_taken_off_before_the_comparison(racing, rui_ms, first):
    racing.presses({1: 500, 3: rui_ms})
    (race,) = racing.done("race")
    assert (race["seats"], race["head_start_ms"]) == (first, {"3": 400})
    assert race["ms"]["1"] == 500
    assert racing.match.race.after_ms == {1: 500, 3: rui_ms}


def test_a_personal_best_is_the_true_time_and_no_head_start_takes_it_away(racing):
    racing.presses({1: 500, 3: 800})
    assert racing.summary.best_ms == {1: 500, 3: 800}


def test_a_race_that_nobody_enters_says_what_was_in_force_and_lasts_no_longer(racing):
    racing.wait(3.01)
    assert racing.done("race") == [{"do": "race", "seats": [], "head_start_ms": {"3": 400}}]


def test_once_somebody_has_pressed_in_time_a_head_start_runs_past_the_end(racing):
    racing.presses({1: 2900, 3: 3200})
    assert racing.view.caller == 3


def test_whoever_has_the_longest_head_start_wins_at_once(racing):
    racing.wait(ms=500)
    racing.rui.push("gpio")
    racing.wait(ms=4)
    assert (racing.view.caller, racing.lamps) == (3, {3})


def test_a_leaders_lamp_winks_from_the_press_and_is_steady_once_it_has_won(table):
    table.deal(HANDS, "7H", race={"head_start_ms": {"3": 700}})
    table.ines.draw_and_discard()
    table.ines.push("gpio")
    assert lamp_changes(table, 1, 2000) == [3, 120, 500, 620, 704]
    assert (table.view.caller, table.match.race.leading) == (1, ())


def test_a_press_behind_the_leader_is_answered_by_one_wink(table):
    table.deal(HANDS, "7H", race={"head_start_ms": {"3": 1000}})
    table.ines.draw_and_discard()
    table.ines.press()
    table.eva.push("gpio")
    assert lamp_changes(table, 5, 800) == [3, 120]
    assert (table.match.race.leading, table.view.caller) == ((1,), None)
    table.rui.press()
    assert table.lamps == {3}


def test_a_pause_stops_the_winking_and_the_race_is_run_again(racing):
    racing.ines.press()
    racing.send(inputs.Pause(True))
    assert (racing.lamps, racing.table.due_ns) == (set(), None)
    racing.send(inputs.Pause(False))
    racing.eva.press(after_ms=3500)
    racing.wait(1)
    assert racing.view.caller == 5


@pytest.mark.parametrize("bad", [1001, -1, "400", True, None, [400], float("nan"), 10**400])
def test_a_head_start_that_cannot_be_is_dropped_and_the_others_stay(table, bad):
    table.deal(HANDS, race={"head_start_ms": {"1": bad, "2": 100, "3": 400}})
    assert table.snapshot.head_starts == {3: HeadStart(400)}
    assert table.journal[0]["race"] == {"seconds": 3, "tie_ms": 1, "head_start_ms": {"3": 400}}


@pytest.mark.parametrize(
    "race", [7, {"head_start_ms": 7}, {"automatic": "all"}, {"automatic": [5]}]
)
def test_nonsense_in_the_header_gives_nobody_a_head_start(table, race):
    table.deal(HANDS, race=race, bots=[5])
    assert table.snapshot.head_starts == {}


def test_there_is_none_until_it_is_chosen():
    table = seated({1: None, 3: None})
    races = play_deal(table, {1: 500, 3: 900})
    assert table.snapshot.head_starts == {}
    assert not any("head_start_ms" in race for race in races)


def test_a_choice_in_mid_race_counts_from_the_next_and_outlasts_a_restart(racing):
    racing.send(inputs.ChooseHeadStart(3, 0), inputs.ChooseHeadStart(5, 250))
    racing.wait(3.1)
    assert racing.done("race")[0]["head_start_ms"] == {"3": 400}
    table = racing.restarted()
    assert run_race(table, {1: 500, 5: 700})["seats"] == [5]
    assert table.snapshot.head_starts == {5: HeadStart(250)}


def test_a_stand_in_gets_no_head_start(racing):
    racing.send(inputs.TakeOver(3, "easy"))
    assert racing.snapshot.head_starts == {}
    racing.send(inputs.TakeOver(3, None))
    assert racing.snapshot.head_starts == {3: HeadStart(400)}


def test_an_automatic_one_learns_from_losing_presses_and_is_fixed_for_each_deal():
    table = seated({1: None, 3: "automatic", 5: "automatic"})
    races = play_deal(table, {1: 500, 3: 900, 5: 1800})
    assert all(race["seats"] == [1] and "head_start_ms" not in race for race in races)
    assert table.snapshot.head_starts == {3: HeadStart(400, True), 5: HeadStart(1000, True)}
    run_race(table, {1: 500, 3: 700})
    table = table.restarted()
    table.wait(3)
    races = play_deal(table, {1: 500, 3: 700})
    assert all(race["head_start_ms"] == {"3": 400, "5": 1000} for race in races)
    assert table.snapshot.head_starts[3] == HeadStart(200, True)


@pytest.fixture
def remembered():
    """Rui, at seat 3, and whoever is at seat 5, after half a deal."""
    table = seated({1: None, 3: "automatic", 5: 150}, names={1: "Inês", 3: "Rui"})
    for _ in range(3):
        run_race(table, {1: 500, 3: 900})
    table.send(inputs.EndMatch())
    assert table.snapshot.head_starts == {3: HeadStart(400, True), 5: HeadStart(150)}
    return table.remembered


def test_it_follows_a_person_to_another_seat_and_a_guests_is_forgotten(remembered):
    table = seated(dict.fromkeys((2, 3, 4, 5)), remembered, {2: "Rui", 3: "Eva", 4: "Inês"})
    assert table.snapshot.head_starts == {2: HeadStart(400, True)}
    assert table.journal[0]["race"]["head_start_ms"] == {"2": 400}


def test_real_cards_use_the_last_value_and_teach_nothing(remembered):
    table = seated({1: None, 3: None}, remembered, game="gringo-real")
    table.presses({1: 2000, 3: 2300})
    assert table.done("race") == [
        {"do": "race", "seats": [3], "ms": {"1": 0, "3": 300}, "head_start_ms": {"3": 400}}
    ]
    table.send(inputs.EndMatch())
    assert table.remembered["people"] == remembered["people"]


def test_it_is_renamed_and_deleted_with_its_person(remembered):
    table = Rig(remembered)
    rui = find(table.snapshot.preferences.people, "rui")
    table.send(inputs.Rename(rui, replace(rui, name="Ruizinho")), inputs.Join(1), inputs.Join(3))
    assert table.snapshot.head_starts == {3: HeadStart(400, True)}
    table.send(inputs.Rename(Person("Ruizinho"), None))
    assert "Rui" not in repr(table.remembered)


MEDIANS_MS = {1: 550, 2: 700, 3: 1000, 4: 1300}


def shares(choice, races):
    """Of the races, in percent, from a table that knows nobody. Those who tie split a race."""
    table, rng, wins = seated(dict.fromkeys(MEDIANS_MS, choice)), Random(1), Counter()
    for _ in range(races):
        after_ms = {seat: rng.lognormvariate(log(ms), 0.25) for seat, ms in MEDIANS_MS.items()}
        first = run_race(table, after_ms)["seats"]
        wins.update(dict.fromkeys(first, 100 / races / len(first)))
        del table.journal[1:]
    print(f"{races} races, head start {choice}:", [round(wins[seat], 1) for seat in MEDIANS_MS])
    return [wins[seat] for seat in MEDIANS_MS]


def test_with_no_head_starts_the_quickest_wins_three_races_in_four(times):
    assert shares(0, times(200, 10_000)) == pytest.approx([74, 23, 2, 0], abs=times(8, 1.5))


def test_with_automatic_head_starts_everybody_wins_a_fair_share(times):
    assert all(15 <= share <= 35 for share in shares("automatic", times(300, 10_000)))
