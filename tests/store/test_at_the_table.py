"""The store in the real app: each trouble is said on the screen, and the game goes on."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from kiosk.games import RULEBOOKS
from kiosk.store import open_store
from kiosk.store.history import History
from kiosk.store.records import read_record
from kiosk.table import inputs
from kiosk.table.people import Person
from tests.store.faults import contents, full_disk
from tests.store.matches import SAMPLES, keep, sample, timed
from tests.table.deals import all_ready, stacked

DEALT = all_ready(stacked({1: "7S", 3: "7D"}, "5H"))


@pytest.fixture
def data(tmp_path):
    with closing(open_store(tmp_path / "data")) as store:
        keep(store, timed(sample()))
    return tmp_path / "data"


def draw(family):
    family.tap((1, "choice", ("stock",)))
    family.until(lambda: family.view.phase == "hold")


def test_a_full_disk_is_said_until_it_is_freed_and_no_move_is_lost(sit, data):
    family = sit(DEALT)
    with full_disk():
        draw(family)
        family.until_reading("disk is full")
    family.tap((1, "choice", ("discard",)))
    family.until(lambda: not family.reads("disk is full"))
    stored = History(data / "gringo.sqlite").unfinished().entries
    assert [entry["do"] for entry in stored if "do" in entry][3:5] == ["draw", "discard"]


def test_a_damaged_store_is_said_and_kept(sit, data):
    (data / "gringo.sqlite").write_bytes(b"Dear Rui")
    family = sit(DEALT)
    draw(family)
    assert family.reads("The history was damaged")
    assert (data / "gringo.sqlite").read_bytes() == b"Dear Rui"


def test_a_newer_store_is_said_and_not_touched(sit, data):
    with closing(sqlite3.connect(data / "gringo.sqlite")) as newer:
        newer.execute("PRAGMA user_version = 3")
    before = contents(data)
    family = sit(DEALT)
    draw(family)
    assert (family.reads("newer Gringo"), contents(data)) == (True, before)


def test_a_second_copy_is_said_and_can_be_played(sit, data):
    with closing(open_store(data)) as first:
        family = sit(DEALT)
        draw(family)
        assert (family.reads("already running"), len(first.matches(9))) == (True, 1)


def test_a_second_copy_leaves_the_phones_paired(sit, data):
    shutil.copy(SAMPLES / "phones-format-1.json", data / "phones.json")
    with closing(open_store(data)):
        before = contents(data)
        family = sit(DEALT)
        draw(family)
        assert contents(data) == before


def test_a_deleted_name_is_not_written_when_its_match_goes_on(sit, data, tmp_path):
    with closing(open_store(data)) as store:
        keep(store, DEALT, ended=False)
    record = tmp_path / "record.jsonl"
    family = sit(record=record)
    family.app.store.rename(Person("Rui"), None).result()
    family.app.loop.send(inputs.Rename(Person("Rui"), None), inputs.Resume(paused=False))
    family.until(lambda: family.match)
    assert read_record(record, RULEBOOKS)[0]["seats"] == {"1": "Inês", "3": ""}


def test_an_argument_is_settled_and_a_player_deleted_by_touch(sit, data):
    family = sit()
    for key in (
        ("more", 1),
        "history",
        ("tab", "matches"),
        ("match", 1),
        ("deal", 1),
        ("step", "race after"),
    ):
        family.tap(key)
    second_ms = next(max(entry["ms"].values()) for entry in timed(sample()) if "ms" in entry)
    family.until_reading(f"{second_ms / 1000:.3f} s")
    for key in (("history", "close"), ("history", "close"), ("tab", "players"), ("player", "Rui")):
        family.tap(key)
        family.window.frame()
    family.hold("delete", until=lambda: family.has(("player", "Eva")))
    assert not family.has(("player", "Rui"))
