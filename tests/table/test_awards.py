"""Each award is checked against a count of the record that shares no code with it."""

from collections import Counter, defaultdict
from itertools import pairwise, permutations
from random import Random

import pytest

from kiosk.games import GAMES, RULEBOOKS
from kiosk.rules.game import Standing
from kiosk.rules.real.actions import Right, Undo, Wrong
from kiosk.rules.record import action_of, header_of
from kiosk.table import inputs, lobby
from kiosk.table.awards import Feat, awards
from kiosk.table.match import Match
from kiosk.table.notes import RaceRules
from kiosk.table.tallies import Facts
from tests.games.real.rig import by_hand
from tests.table.evenings import evening, finish_deal, go_on
from tests.table.rig import Rig

OPEN_TO_ALL = {
    "padlock",
    "elephant",
    "hare",
    "clover",
    "hand",
    "hearts",
    "snail",
    "flag",
    "spyglass",
}
LEAST_WINS = {"bolt", "feather", "tortoise"}


def played(game, players, deals, seed):
    """The record of a match of robots, as if people had played it."""
    table, header = Rig(seed=seed), lobby.bots_only(GAMES[game], players)
    header["bots"] = dict.fromkeys(header["bots"], "normal" if game == "gringo" else "easy")
    table.send(inputs.LoadRecord([header], deals))
    table.run_until(lambda: table.view.deal == deals and not table.view.playing)
    header, *rest = (entry for entry in table.journal if entry.get("note") != "key")
    return [header | {"bots": {}}, *rest]


def ending_of(entries):
    table = Rig()
    table.send(inputs.LoadRecord(entries), inputs.EndMatch())
    return table.snapshot.ending


def figures_of(entries):
    """By the name of the award's picture, and then by seat."""
    game, book = RULEBOOKS.start(header_of(entries[0])), RULEBOOKS[entries[0]["game"]]
    found, times = defaultdict(Counter), defaultdict(list)
    by_event = {"Looked": "owl", "Added": "owl", "Traded": "jester"}
    by_event |= {"Swapped": "magnet", "Claimed": "magnet"}
    for entry in entries[1:]:
        do, seat = entry.get("do"), entry.get("seat")
        presses = {seat: entry["ms"]} if entry.get("note") == "behind" else entry.get("ms", {})
        for who, ms in presses.items():
            times[int(who)].append(ms)
        if not do:
            continue
        if do == "deal":
            blocker, anybody_down = None, False
        blocker = seat if do == "block" else blocker
        found["button"].update(entry["seats"] if do == "race" else ())
        if do in ("lay", "add"):
            found["hare"][seat] += do == "lay" and not anybody_down
            found["jester"][seat] += str(entry).count("'JK'")
            anybody_down = True
        deals_before = len(game.position().deals)
        for event in game.apply(action_of(entry, book)):
            if kind := by_event.get(type(event).__name__):
                found[kind][event.seat] += 1
        if blocker and len(deals := game.position().deals) > deals_before:
            found["padlock"][blocker] += deals[-1][blocker] == min(deals[-1].values())
    for seat, standing in game.standings().items():
        right, wrong = standing.right_calls, standing.wrong_calls
        sums = [deal[seat] for deal in game.position().deals]
        for kind, figure in {
            "crown": standing.wins,
            "target": right,
            "lion": right + wrong,
            "elephant": 0 if wrong else right,
            "rocket": max([0, *(before - after for before, after in pairwise(sums))]),
            "hand": len(times[seat]),
            "hearts": len(sums),
        }.items():
            found[kind][seat] = figure
        found["feather"][seat] = found["clover"][seat] = min(sums)
        found["tortoise"][seat] = found["snail"][seat] = max(sums)
        gaps = [d[other] - d[seat] for d in game.position().deals for other in d if other != seat]
        found["flag"][seat] = sum(gap >= 0 for gap in gaps)
        found["spyglass"][seat] = min(map(abs, gaps))
    found["bolt"] = {seat: min(ms) for seat, ms in times.items() if ms}
    return found


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_everybody_gets_an_award_that_is_true(game, times):
    given = set()
    for seed in range(times(6 if game == "gringo" else 3, 100)):
        rng = Random(seed)
        players, deals = rng.choice(GAMES[game].rules.players), rng.randint(1, 3)
        entries = played(game, players, deals, seed)
        figures, finishers = figures_of(entries), ending_of(entries).finishers
        kinds = [each.award.picture.split("/")[1] for each in finishers]
        assert len(set(kinds)) == players
        for kind, each in zip(kinds, finishers, strict=True):
            figure, best = figures[kind][each.seat], min if kind in LEAST_WINS else max
            assert each.award.figure == figure, (seed, kind)
            assert figure > 0 or kind in ("feather", "clover", "tortoise", "snail", "spyglass")
            assert kind in OPEN_TO_ALL or figure == best(figures[kind].values())
            said = f"{figure / 1000:.3f}" if kind == "bolt" else str(abs(figure))
            assert said in str(each.award.reason) or (kind, figure) == ("spyglass", 0)
        given.update(kinds)
    assert len(given) >= 6


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_a_very_long_match_keeps_few_events_and_gives_the_same_awards(game, monkeypatch):
    entries = played(game, 4, 3, seed=1)
    whole, events = ending_of(entries), len(Match(GAMES, entries, RaceRules(3, 1)).facts().events)
    monkeypatch.setattr("kiosk.table.match.MOST_EVENTS", 0)
    assert len(Match(GAMES, entries, RaceRules(3, 1)).facts().events) < events
    assert ending_of(entries).finishers == whole.finishers


def test_the_awards_differ_whenever_they_can():
    rng, people = Random(1), [1, 2, 3, 4]
    facts = Facts((), (), (), True, [dict.fromkeys(people, 0)], dict.fromkeys(people, Standing()))
    for _ in range(200):
        earned = [rng.sample(people, rng.randint(0, 2)) for _ in range(4)]
        feats = [Feat(str(n), "", dict.fromkeys(each, 1), str) for n, each in enumerate(earned)]
        most = max(
            sum(seat in seats for seat, seats in zip(people, order, strict=False))
            for order in permutations([*earned, people])
        )
        assert len({each.picture for each in awards(people, facts, (), feats).values()}) == most


def test_nobody_is_praised_for_what_their_stand_in_did():
    header, *rest = played("gringo", 2, 3, seed=1)
    stand_in = {"note": "bot", "seat": 1, "level": "normal"}
    awarded = {each.seat: each.award for each in ending_of([header, stand_in, *rest]).finishers}
    assert awarded[1].picture.split("/")[1] in ("feather", "rocket", "tortoise", "clover")


def test_a_verdict_that_was_undone_does_not_count():
    table = by_hand("gringo", [1, 3])
    table.rui.press()
    for move in Wrong, Undo, Right:
        table.rui.does(move)
    table.score({1: 2, 3: 9})
    table.send(inputs.EndMatch())
    assert str(table.snapshot.ending.finishers[1].award.reason) == "1 call, and it was right"


@pytest.mark.parametrize("game", ["gringo", "eleven"])
@pytest.mark.parametrize("sums", [(5, 10, 15, 20, 25, 30), (5, 5, 5, 5, 5, 5), (0, 5, 5, 5, 5, 5)])
def test_one_deal_with_real_cards_and_no_press_gives_six_different_awards(game, sums):
    table = by_hand(game, [1, 2, 3, 4, 5, 6])
    table.score(dict(enumerate(sums, 1)))
    table.send(inputs.EndMatch())
    assert len({each.award.picture for each in table.snapshot.ending.finishers}) == 6


def test_calls_count_for_the_whole_evening_and_follow_somebody_who_comes_back():
    def call(player, verdict):
        table.wait(2)
        player.press()
        player.does(verdict)

    table = evening("gringo-real")
    for player, verdict in (table.ines, Right), (table.rui, Right), (table.lurdes, Wrong):
        call(player, verdict)
    for is_back in False, True:
        finish_deal(table)
        rui = next(each for each in table.snapshot.preferences.people if each.name == "Rui")
        table.send(inputs.Sit(5, rui) if is_back else inputs.Leave(3))
        go_on(table)
        table = table.restarted()
        table.wire()
    for player in table.lurdes, table.eva, table.eva:
        call(player, Right)
    finish_deal(table)
    table.send(inputs.EndMatch())
    said = {each.seat: str(each.award.reason) for each in table.snapshot.ending.finishers}
    assert said == {1: "Won 3 deals", 2: "Pressed in 2 races", 5: "3 calls, and none wrong"}


def test_the_quickest_press_is_of_the_whole_evening(table):
    table.deal({1: "7S", 3: "7D"}, "7H")
    table.ines.draw_and_discard()
    table.rui.press(after_ms=260)
    finish_deal(table)
    table.send(inputs.Join(5))
    go_on(table)
    table = table.restarted()
    table.send(inputs.EndMatch())
    said = {each.seat: str(each.award.reason) for each in table.snapshot.ending.finishers}
    assert said[3] == "Pressed in 0.260 s"
