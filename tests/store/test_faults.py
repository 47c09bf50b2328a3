import random
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest

from kiosk.locale import Problem
from kiosk.store import open_store
from kiosk.table.people import Person
from tests.store.faults import contents, full_disk, read_only
from tests.store.matches import keep, sample, summary

MATCH = sample()


@pytest.fixture
def folder():
    """Holds an unfinished match. Not under pytest's folder, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        with closing(open_store(Path(name))) as store:
            keep(store, MATCH, ended=False)
            store.remember({"pace": "quick"})
        yield Path(name)


def play_unsaved(store):
    with pytest.raises(Problem):
        keep(store, MATCH[:2], ended=False)
    with pytest.raises(Problem):
        store.append(MATCH[2:4], summary(MATCH[:4]))
    with pytest.raises(Problem):
        store.remember({"pace": "relaxed"})
    with pytest.raises(Problem):
        store.rename(Person("Inês"), None).result()


def test_a_disk_that_fills_and_is_freed_loses_nothing(folder):
    with closing(open_store(folder)) as store:
        with full_disk():
            play_unsaved(store)
            with pytest.raises(Problem):
                keep(store, MATCH[:5], ended=False)
            assert "disk is full" in str(store.trouble)
            assert [match.id for match in store.matches(9)] == [1]
        store.append(MATCH[5:], summary(MATCH))
        assert store.trouble is None
    with closing(open_store(folder)) as store:
        assert [match.deals for match in store.matches(9)] == [3, 0, 3]
        assert (store.unfinished().entries, store.preferences()) == (MATCH, {"pace": "relaxed"})


@pytest.mark.parametrize("room", range(33_000, 90_000, 9_000))
def test_a_disk_that_fills_mid_write_keeps_a_whole_prefix(folder, tmp_path, room):
    stored, short = 1, summary(MATCH[:1])
    with closing(open_store(folder)) as store:
        keep(store, MATCH[:1], ended=False)
        with full_disk(room), suppress(Problem):
            for entry in MATCH[1:]:
                store.append([entry], short)
                stored += 1
        shutil.copytree(folder, tmp_path / "as it was")
    with closing(open_store(tmp_path / "as it was")) as store:
        assert store.unfinished().entries == MATCH[:stored] != MATCH


def test_a_disk_that_is_full_from_the_start_still_resumes(folder):
    with full_disk():
        store = open_store(folder)
        assert "disk is full" in str(store.trouble)
        assert store.unfinished().entries == MATCH
        store.reopen(1)
        with pytest.raises(Problem):
            store.append([], summary(MATCH, ended=True))
    store.close()
    with closing(open_store(folder)) as store:
        assert (store.trouble, store.unfinished()) == (None, None)


def test_a_first_start_on_a_full_disk_leaves_nothing_half_made(tmp_path):
    with full_disk(room=5000), closing(open_store(tmp_path)) as store:
        play_unsaved(store)
    assert contents(tmp_path) == {}


def test_a_read_only_folder_is_said_and_can_be_read(folder):
    before = contents(folder)
    with read_only(folder), closing(open_store(folder)) as store:
        assert "no permission" in str(store.trouble)
        assert store.unfinished().entries == MATCH
        play_unsaved(store)
    assert contents(folder) == before


def test_a_data_folder_that_is_a_file_is_said(folder):
    with closing(open_store(folder / "gringo.sqlite")) as store:
        assert "gringo.sqlite is a file, where a folder is needed" in str(store.trouble)
        play_unsaved(store)


def test_a_second_copy_neither_resumes_nor_writes(folder):
    with closing(open_store(folder)) as first, closing(open_store(folder)) as second:
        before = contents(folder)
        assert "already running" in str(second.trouble)
        assert (second.unfinished(), len(second.matches(9))) == (None, 1)
        play_unsaved(second)
        assert (contents(folder), first.trouble) == (before, None)


REMOVALS = {
    "folder deleted": shutil.rmtree,
    "folder moved": lambda data: data.rename(data.with_name("elsewhere")),
    "folder emptied": lambda data: [path.unlink() for path in data.iterdir()],
    "file deleted": lambda data: (data / "gringo.sqlite").unlink(),
    "log deleted": lambda data: (data / "gringo.sqlite-wal").unlink(),
    "index deleted": lambda data: (data / "gringo.sqlite-shm").unlink(),
}


@pytest.mark.parametrize("removal", REMOVALS)
def test_a_match_whose_files_go_is_written_again_whole(folder, tmp_path, removal):
    data = shutil.copytree(folder, tmp_path / "data")
    with closing(open_store(data)) as store:
        keep(store, MATCH[:9], ended=False)
        REMOVALS[removal](data)
        store.append(MATCH[9:], summary(MATCH))
        with closing(open_store(data)) as second:
            assert (store.trouble, "already running" in str(second.trouble)) == (None, True)
        shutil.copytree(data, tmp_path / "at the power cut")
    with closing(open_store(tmp_path / "at the power cut")) as store:
        assert (store.unfinished().entries, store.preferences()) == (MATCH, {"pace": "quick"})
        assert len(store.matches(9)) == (2 if removal in ("log deleted", "index deleted") else 1)


def test_a_folder_that_cannot_be_made_again_is_said_until_it_can(tmp_path):
    data = tmp_path / "data"
    with closing(open_store(data)) as store:
        keep(store, MATCH[:9], ended=False)
        shutil.rmtree(data)
        data.touch()
        with pytest.raises(Problem, match="Nothing is being saved"):
            store.append(MATCH[9:12], summary(MATCH[:12]))
        data.unlink()
        store.append(MATCH[12:], summary(MATCH))
        assert (store.trouble, store.unfinished().entries) == (None, MATCH)


def test_play_does_not_wait_for_another_programs_lock(folder):
    with closing(open_store(folder)) as store:
        keep(store, MATCH[:9], ended=False)
        assert store._connection.execute("PRAGMA busy_timeout").fetchone() == (50,)
        with closing(sqlite3.connect(folder / "gringo.sqlite")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(Problem, match="another program has locked it"):
                store.append(MATCH[9:12], summary(MATCH[:12]))
        store.append(MATCH[12:], summary(MATCH))
        assert (store.trouble, store.unfinished().entries) == (None, MATCH)


def test_a_newer_store_is_not_touched(folder, gringo):
    with closing(sqlite3.connect(folder / "gringo.sqlite")) as newer:
        newer.execute("PRAGMA user_version = 3")
    before = contents(folder)
    with closing(open_store(folder)) as store:
        assert "newer Gringo" in str(store.trouble)
        play_unsaved(store)
    assert "newer Gringo" in gringo("history", "--data", folder).stderr
    assert contents(folder) == before


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "another file": lambda data: b"Dear Rui,\n" * 999,
    "zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "one card changed": lambda data: data.replace(b'"KD"', b'"KH"'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_and_a_new_one_takes_over(folder, damage):
    path = folder / "gringo.sqlite"
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    with closing(open_store(folder)) as store:
        assert store.unfinished() is None
        keep(store, MATCH[:9], ended=False)
        assert "The old file was kept" in str(store.trouble)
    with closing(open_store(folder)) as store:
        assert (store.trouble, store.unfinished().entries) == (None, MATCH[:9])
    assert path.read_bytes() == damaged


def test_damage_found_mid_match_moves_the_whole_match(folder):
    with closing(open_store(folder)) as store:
        keep(store, MATCH[:9], ended=False)
        with closing(sqlite3.connect(folder / "gringo.sqlite")) as vandal:
            vandal.execute("DROP TABLE entry")
        store.append(MATCH[9:], summary(MATCH))
        assert "damaged" in str(store.trouble)
        assert (store.unfinished().entries, store.preferences()) == (MATCH, {"pace": "quick"})


def test_a_log_whose_file_has_gone_is_kept(folder):
    (folder / "gringo.sqlite").rename(folder / "gringo.sqlite-wal")
    before = contents(folder)
    with closing(open_store(folder)) as store:
        keep(store, MATCH)
    assert contents(folder).items() > before.items()


def test_random_damage_never_stops_play_or_changes_a_card(folder, tmp_path, times):
    whole, chance = (folder / "gringo.sqlite").read_bytes(), random.Random(1)
    filled = [at for at, byte in enumerate(whole) if byte]
    short = summary(MATCH[:2])
    for _ in range(times(40, 3000)):
        data = bytearray(whole)
        data[chance.choice(filled)] = chance.randrange(256)
        (tmp_path / "trial").mkdir()
        (tmp_path / "trial/gringo.sqlite").write_bytes(data)
        with closing(open_store(tmp_path / "trial")) as store:
            resumed = store.unfinished()
            assert resumed is None or resumed.entries[1:] == MATCH[1 : len(resumed.entries)]
            for call in (store.players, lambda store=store: store.begin(MATCH[:2], short)):
                with suppress(Problem):
                    call()
        shutil.rmtree(tmp_path / "trial")
