import json
import shutil
import sqlite3
from contextlib import ExitStack, closing
from datetime import date

import pytest

from kiosk.games import RULEBOOKS
from kiosk.rules.game import Standing
from kiosk.settings import load
from kiosk.store import database, kept, open_store
from kiosk.table.archive import PlayerFigures
from kiosk.table.journal import Summary, Unfinished
from kiosk.table.people import Person
from tests.soak.gauges import open_files
from tests.store.matches import SAMPLES, keep, sample, summary, timed

MATCH = sample()
NOTE = {"note": "looked", "seat": 1}


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path)) as store:
        yield store


def figures(wins, right=0, wrong=0, best_ms=None):
    standings = {1: Standing(str(wins), True, wins, right, wrong), 2: Standing(wins=1)}
    return Summary(wins + 1, standings, {1: best_ms} if best_ms else {}, True)


def header(first, second="", **extras):
    return [
        {"format": 1, "game": "gringo", "seats": {"1": first, "2": second}, "first": 1} | extras
    ]


def test_readers_leave_as_many_descriptors_as_have_read_at_one_time(store, tmp_path):
    def left_by(readers):
        with ExitStack() as reading:
            for _ in range(readers):
                reading.enter_context(database.reading(tmp_path / "gringo.sqlite"))
        return (open_files() - before).total()

    before = open_files()
    assert [left_by(readers) for readers in (2, 1, 2, 3, 1, 3)] == [1, 1, 1, 2, 2, 2]
    with closing(sqlite3.connect(tmp_path / "gringo.sqlite")) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        before = open_files()
        assert left_by(1) == 0, "a reader who finds the log empty shares them too"
    store.close()
    assert [name for name in open_files() if name.endswith(".sqlite")] == []


def test_a_match_goes_on_after_a_restart(tmp_path):
    with closing(open_store(tmp_path / "new/folder")) as store:
        assert (store.trouble, store.unfinished(), store.preferences()) == (None, None, {})
        keep(store, MATCH[:2], ended=False)
        store.append([NOTE, MATCH[2]], summary(MATCH[:3]))
        store.remember({"pace": "quick"})
    with closing(open_store(tmp_path / "new/folder")) as store:
        assert store.unfinished() == Unfinished(1, [*MATCH[:2], NOTE, MATCH[2]])
        assert store.preferences() == {"pace": "quick"}
        store.reopen(1)
        store.append(MATCH[3:], summary(MATCH))
        assert store.unfinished().entries[4:] == MATCH[3:]
        store.append([], summary(MATCH, ended=True))
        assert store.unfinished() is None


def test_a_new_match_keeps_the_old_one(store):
    keep(store, MATCH, ended=False)
    keep(store, MATCH[:2], ended=False)
    assert [(match.id, match.deals) for match in store.matches(9)] == [(2, 0), (1, 3)]
    assert store.unfinished().match_id == 2


def test_a_clock_that_runs_backwards_changes_no_order(store, monkeypatch):
    for year in (2030, 1970, 2001):
        today = staticmethod(lambda year=year: date(year, 1, 1))
        monkeypatch.setattr(kept, "date", type("Clock", (), {"today": today}))
        keep(store, MATCH[:2], ended=False)
    assert [match.date[:4] for match in store.matches(9)] == ["2001", "1970", "2030"]
    assert store.unfinished().match_id == 3


def test_matches_come_in_pages(store):
    for _ in range(5):
        keep(store, MATCH[:1])
    assert [[m.id for m in store.matches(2, before)] for before in (None, 4, 2)] == [
        [5, 4],
        [3, 2],
        [1],
    ]


def test_figures_add_up_over_matches_and_count_once(store):
    store.begin(header("Inês"), figures(1, right=2, best_ms=700))
    store.append([], figures(2, right=3, wrong=1, best_ms=650))
    store.begin(header("Inês"), figures(1, wrong=1, best_ms=900))
    store.begin(header("Inês"), figures(0))
    assert store.players() == [PlayerFigures("Inês", 3, 3, 3, 2, 650, "inês")]


def test_a_bot_is_no_player_even_with_a_persons_name(store):
    store.begin(header("Rui", "Rui", bots={"2": "easy"}), figures(2))
    store.rename(Person("Rui"), Person("Tó")).result()
    assert store.players() == [PlayerFigures("Tó", 1, 2, 0, 0, None, "tó")]
    assert store.matches(1)[0].seats == {1: "Tó", 2: "Rui"}


def test_renaming_joins_two_spellings_of_one_person(store):
    store.begin(header("Ines"), figures(1, best_ms=500))
    store.begin(header("Inês"), figures(2, best_ms=600))
    store.rename(Person("Ines"), Person("Inês")).result()
    assert store.players() == [PlayerFigures("Inês", 2, 3, 0, 0, 500, "inês")]
    assert store.finished_deals(1, RULEBOOKS)[0]["seats"] == {"1": "Inês", "2": ""}


def test_joining_two_who_played_each_other_leaves_the_name_on_one_seat(store):
    store.begin(header("Ines", "Inês"), figures(2))
    store.rename(Person("Ines"), Person("Inês")).result()
    assert store.matches(1)[0].seats == {1: "", 2: "Inês"}
    assert store.players() == [PlayerFigures("Inês", 1, 1, 0, 0, None, "inês")]


def test_names_that_read_alike_are_one_player(store):
    store.begin(header("Rui"), figures(1, best_ms=600))
    store.begin(header("rui\u200b"), figures(2, best_ms=500))
    store.begin(header("Rui"), figures(0))
    assert store.players() == [PlayerFigures("Rui", 3, 3, 0, 0, 500, "rui")]
    store.rename(Person("Rui"), Person("RUI")).result()
    assert [match.seats[1] for match in store.matches(9)] == ["RUI"] * 3
    store.rename(Person("rui"), None).result()
    assert store.players() == []


def test_joining_with_another_spelling_leaves_the_name_on_one_seat(store):
    store.begin(header("Tó", "Rui"), figures(2))
    store.rename(Person("Tó"), Person("rui")).result()
    assert store.matches(1)[0].seats == {1: "", 2: "Rui"}


def test_two_seats_with_one_name_are_told_apart(store, tmp_path, gringo):
    store.begin(header("Rui", "Rui"), figures(0))
    assert [(each.name, each.matches) for each in store.players()] == [("Rui 2", 1), ("Rui", 1)]
    with closing(sqlite3.connect(tmp_path / "gringo.sqlite")) as older, older:
        older.execute("UPDATE seat SET name = 'Rui'")
    assert gringo("history", "--data", tmp_path).stdout.endswith("Rui: 0, Rui 2: 0\n")
    (tmp_path / "same.jsonl").write_text(json.dumps(header("Rui", "rui")[0]))
    assert gringo("replay", tmp_path / "same.jsonl").stdout.endswith("Rui: 0, rui 2: 0\n")


def test_a_deleted_player_leaves_no_trace_and_the_others_keep_their_figures(store, tmp_path):
    store.begin(header("Gertrudes", "Rui"), figures(1))
    store.rename(Person("Gertrudes"), None).result()
    store.append([], figures(2))
    assert store.players() == [PlayerFigures("Rui", 1, 1, 0, 0, None, "rui")]
    store.close()
    assert not any(b"Gertrudes" in path.read_bytes() for path in tmp_path.iterdir())


@pytest.mark.parametrize("is_remembered", [False, True])
def test_a_deleted_name_is_off_the_disk_before_the_plug_is_pulled(store, tmp_path, is_remembered):
    store.remember({"known_names": ["Gertrudes"] * is_remembered})
    store.begin(header("Gertrudes", "Rui"), figures(1))
    store.rename(Person("Gertrudes"), None).result()
    if is_remembered:
        store.remember({"known_names": []})
    assert not any(b"Gertrudes" in path.read_bytes() for path in tmp_path.iterdir())
    assert [player.name for player in store.players()] == ["Rui"]


def test_a_name_is_only_text(store):
    name = "'); DROP TABLE seat;--\0"
    store.begin(header(name), figures(1))
    store.rename(Person(name), Person("%")).result()
    store.rename(Person("_"), None).result()
    assert [player.name for player in store.players()] == ["%"]


def test_a_deal_that_is_being_played_is_never_given_out(store):
    second = [n for n, entry in enumerate(MATCH) if entry.get("do") == "deal"][1]
    keep(store, MATCH[: second - 1], ended=False)
    assert store.finished_deals(1, RULEBOOKS) == MATCH[:1]
    store.append([MATCH[second - 1], NOTE, *MATCH[second : second + 5]], summary(MATCH[:second]))
    assert store.finished_deals(1, RULEBOOKS) == [*MATCH[:second], NOTE]


def test_history_reads_while_a_write_is_under_way(store, tmp_path):
    keep(store, MATCH)
    with closing(sqlite3.connect(tmp_path / "gringo.sqlite")) as writer, store._writing:
        writer.execute("BEGIN EXCLUSIVE")
        writer.execute("DELETE FROM player")
        assert store.players()
        assert store.finished_deals(store.matches(1)[0].id, RULEBOOKS) == MATCH


def test_every_commit_is_synced(tmp_path):
    with closing(database.writer(tmp_path / "gringo.sqlite")) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)


def test_history_lists_and_exports_beside_a_running_table(store, tmp_path, gringo):
    match = sample(names=["Inês", "\x1b[2J\x9b", "", "Eva"])
    keep(store, [*match, NOTE], ended=False)
    listing = gringo("history", "--data", tmp_path).stdout
    assert "Gringo, 3 games, unfinished · Inês: " in listing
    assert listing.strip().isprintable()
    assert json.loads(gringo("history", "--json", "--data", tmp_path).stdout)["id"] == 1
    export = gringo("history", "export", 1, "--data", tmp_path).stdout
    assert [json.loads(line) for line in export.splitlines()] == match
    missing = gringo("history", "--data", tmp_path, "export", 10**30)
    assert (missing.returncode, "There is no match" in missing.stderr) == (1, True)


def test_history_creates_nothing(tmp_path, gringo):
    done = gringo("history", "--json", "--data", tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (0, "", [])


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("nowhere", "no such file or folder"),
        ("notes.txt", "notes.txt is a file, where a folder is needed"),
        ("notes.txt/inner", "notes.txt is a file, where a folder is needed"),
    ],
)
def test_history_refuses_a_data_folder_that_is_none(tmp_path, gringo, data, said):
    (tmp_path / "notes.txt").touch()
    done = gringo("history", "--data", data, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert said in done.stderr


def test_the_files_of_format_1_open_whole(tmp_path):
    """The samples are never made again: they stand for what families already have."""
    shutil.copytree(SAMPLES / "format-1", tmp_path, dirs_exist_ok=True)
    assert load(tmp_path / "gringo.toml").panel.buttons == (5, 6, 16, None, 22, 23)
    with closing(open_store(tmp_path)) as store:
        assert store.trouble is None
        assert [(m.game, m.deals) for m in store.matches(9)] == [
            ("gringo", 0),
            ("eleven", 5),
            ("gringo", 3),
        ]
        assert store.finished_deals(1, RULEBOOKS) == timed(MATCH)
        assert store.finished_deals(2, RULEBOOKS) == sample(
            "eleven-five-levels", bots={"4": "easy"}
        )
        assert store.unfinished() == Unfinished(3, [*MATCH[:2], NOTE])
        assert store.preferences()["pace"] == "quick"
        assert "Inês" in [player.name for player in store.players()]
