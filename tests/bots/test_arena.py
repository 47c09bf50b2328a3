import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from kiosk.bots import arena
from kiosk.bots.arena import Results, play_deal, play_out
from kiosk.bots.bot import LEVELS, Adviser
from kiosk.games import GAMES, RULEBOOKS
from kiosk.games.gringo.bots.baselines import AtRandom, Simple
from kiosk.locale import Problem
from kiosk.rules.actions import Draw, Race
from kiosk.rules.game import Header
from kiosk.rules.record import entry_of

DOCS = Path(__file__).parents[2] / "docs" / "bots.md"


@pytest.mark.parametrize("game", [game.name for game in GAMES.listed])
def test_every_game_has_three_levels_two_baselines_and_an_adviser(game):
    assert set(GAMES[game].bots) == {*LEVELS, "random", "simple"}
    header = Header(format=1, game=game, seats=dict.fromkeys((1, 2, 3, 4), "A"), first=1)
    assert isinstance(GAMES[header.game].bots["expert"](1, header), Adviser)


def test_the_starter_rotates_and_eleven_plays_each_level_from_every_starter():
    entrants = [("simple", GAMES["eleven"].bots["simple"])] * 4
    headers = [play_deal(RULEBOOKS["eleven"], entrants, 0, number).header for number in range(20)]
    assert {(h.first, *h.rules["levels"]) for h in headers} == {
        (seat, level) for seat in (1, 2, 3, 4) for level in (1, 2, 3, 4, 5)
    }


def test_a_seed_gives_the_same_cards_whoever_plays():
    def cards(bot, seed):
        return play_deal(RULEBOOKS["gringo"], [("a", bot)] * 2, seed, 0).actions[0]

    assert cards(Simple, 1) == cards(AtRandom, 1) != cards(Simple, 2)


def test_a_race_is_drawn_by_lot_among_the_callers():
    class Keen(AtRandom):
        def presses(self, view, rng):
            return self.seat != 2

    deals = (
        play_deal(RULEBOOKS["gringo"], [("keen", Keen)] * 3, 0, number) for number in range(40)
    )
    won = Counter(a.seats for deal in deals for a in deal.actions if isinstance(a, Race))
    assert set(won) == {(1,), (3,)}
    assert 0.8 < won[1,] / won[3,] < 1.25


def test_a_bot_that_changes_its_header_changes_nothing_else():
    class Meddler(Simple):
        def __init__(self, seat, header):
            super().__init__(seat, header)
            header.seats.clear()
            header.rules["target"] = "mine"

    plain, meddled = (
        play_deal(RULEBOOKS["gringo"], [("a", bot)] * 2, 0, 0) for bot in (Simple, Meddler)
    )
    assert meddled == plain


def test_a_deal_that_nobody_ends_is_stopped(monkeypatch):
    class Endless(Simple):
        def begin_turn(self, view, rng):
            return Draw(self.seat)

    monkeypatch.setattr(arena, "MAX_ACTIONS", 500)
    header = Header(format=1, game="gringo", seats={1: "A", 2: "B"}, first=1)
    with pytest.raises(Problem, match="had not ended"):
        play_out(
            RULEBOOKS.start(header), {seat: Endless(seat, header) for seat in (1, 2)}, Random(0)
        )


def test_a_tie_shares_the_win_and_the_intervals_are_the_textbook_ones():
    tally = Results()
    for points in [[1, 2]] * 40 + [[2, 2]] * 20 + [[3, 2]] * 40:
        tally.add(points[0], points)
    assert (tally.win_share, tally.mean_points) == (0.5, 2)
    assert tally.win_interval() == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert tally.points_margin() == pytest.approx(0.1762, abs=1e-4)


def test_the_command_agrees_with_one_process_and_writes_each_record(gringo, tmp_path):
    names = ["simple", "easy", "random"]
    done = gringo(
        *("arena", "--game", "gringo", "--bots", ",".join(names), "--deals", 45, "--seed", 7),
        *("--json", "--records", tmp_path / "new"),
    )
    entrants = [(name, GAMES["gringo"].bots[name]) for name in names]
    deals = [play_deal(RULEBOOKS["gringo"], entrants, 7, number) for number in range(45)]
    bots = json.loads(done.stdout)["bots"]
    assert [bot["name"] for bot in bots] == names
    assert sum(bot["win_share"] for bot in bots) == pytest.approx(1)
    assert bots[1]["mean_points"] == sum(deal.points[1] for deal in deals) / 45
    files = sorted((tmp_path / "new").iterdir())
    written = [json.loads(line) for line in files[44].read_text().splitlines()]
    assert written == [entry_of(line) for line in (deals[44].header, *deals[44].actions)]
    assert gringo("replay", "--json", *files).returncode == 0


def test_the_bot_in_the_manual_enters_the_arena(gringo, tmp_path):
    page = DOCS.read_text(encoding="utf-8")
    (tmp_path / "mine.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])
    arguments = re.search(r"^\./run (arena .*mine\.py.*)$", page, re.M)[1].split()
    done = gringo(*arguments, "--deals", 100, cwd=tmp_path)
    share = re.search(r"mine\.py:\w+ +([\d.]+)%", done.stdout)
    assert float(share[1]) > 50, done


FAULTY = """
from kiosk.games.gringo.bots.baselines import AtRandom
from kiosk.rules.actions import Draw
class Cheat(AtRandom):
    def decide(self, view, rng):
        return Draw(self.seat)
class Mute(AtRandom):
    def decide(self, view, rng):
        pass
class Crash(AtRandom):
    def decide(self, view, rng):
        return 1 / 0
class Quit(AtRandom):
    def decide(self, view, rng):
        raise SystemExit(0)
"""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--game chess --bots easy,easy", "Choose gringo or eleven"),
        ("--game eleven --bots easy,easy", "needs 4 to 6 bots"),
        ("--game gringo --bots easy,hard", "easy, normal, expert"),
        ("--game gringo --bots easy,absent.py:Bot", "no file 'absent.py'"),
        ("--game gringo --bots easy,absent:Bot", "No module named 'absent'"),
        ("--game gringo --bots easy,faulty.py:Bot", "no class 'Bot'"),
        ("--game gringo --bots easy,faulty.py:Cheat", "seat 2 played Draw(seat=2), which was"),
        ("--game gringo --bots easy,faulty.py:Mute", "decide() must return a move"),
        ("--game gringo --bots easy,faulty.py:Crash", "by zero (faulty.py, line 12)"),
        ("--game gringo --bots easy,faulty.py:Quit", "SystemExit: 0 (faulty.py, line 15)"),
        ("--game gringo --bots easy,script.py:Bot", "could not be loaded: SystemExit"),
        (f"--game gringo --bots easy,{'a' * 300}.py:Bot", "cannot be read: File name too long"),
        (f"--game gringo --bots easy,{'a' * 300}:Bot", "No module named"),
        ("--game gringo --bots easy,easy --records faulty.py", "faulty.py is a file, where"),
    ],
)
def test_a_mistake_gets_a_plain_message(gringo, tmp_path, arguments, message):
    (tmp_path / "faulty.py").write_text(FAULTY)
    (tmp_path / "script.py").write_text("import sys; sys.exit()")
    done = gringo("arena", *arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


def test_a_file_named_as_a_module_is_pointed_out(gringo, tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY)
    arguments = "arena", "--game", "gringo", "--bots", "easy,faulty:Mute"
    # The installed command, unlike `python -m`, imports nothing from the current folder.
    done = gringo(*arguments, cwd=tmp_path, env={"PYTHONSAFEPATH": "1"})
    assert "write faulty.py before the colon" in done.stderr
