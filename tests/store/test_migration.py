"""The players of a format-1 store become people, wherever the power is cut."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from kiosk.store import database, open_store
from kiosk.store.history import History
from kiosk.table.preferences import people_of
from tests.store.faults import contents
from tests.store.matches import SAMPLES

OLD = SAMPLES / "format-1/gringo.sqlite"
WAL_HEADER, WAL_FRAME = 32, 24 + 4096


def old_store(folder, *statements):
    folder.mkdir()
    shutil.copy(OLD, folder)
    with closing(sqlite3.connect(folder / OLD.name)) as old, old:
        for statement in statements:
            old.execute(statement)
    return folder


def all_of(folder):
    with closing(open_store(folder)) as store:
        assert store.trouble is None
        matches = store.matches(9)
        entries = [list(store.entries(match.id)) for match in matches]
        return matches, entries, store.family(), store.preferences()


def version(folder):
    with database.reading(folder / OLD.name) as store:
        assert store.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return store.execute("PRAGMA user_version").fetchone()[0]


@pytest.fixture
def migrated(tmp_path):
    return all_of(old_store(tmp_path / "undisturbed"))


def test_every_player_becomes_a_person_with_all_their_matches(tmp_path, migrated):
    with closing(sqlite3.connect(old_store(tmp_path / "old") / OLD.name)) as old:
        before = old.execute("SELECT * FROM player").fetchall()
    _, _, family, preferences = migrated
    after = [
        (p.name, p.matches, p.wins, p.right_calls, p.wrong_calls, p.best_ms) for p in family.players
    ]
    people = people_of(preferences)
    assert sorted(after) == sorted(before)
    assert {person.key for person in people} == {player.key for player in family.players}
    assert len({p.emblem for p in people}) == len({p.colour for p in people}) == len(before) > 2


def test_names_that_read_alike_become_one_person(tmp_path, migrated):
    misspell = "UPDATE seat SET name = 'RUI ' WHERE name = 'Rui' AND match = 1"
    folder = old_store(tmp_path / "old", misspell)
    _, _, family, preferences = all_of(folder)
    assert family == migrated[2]
    assert sorted(p.name for p in people_of(preferences)) == sorted(p.name for p in family.players)


def test_a_damaged_name_does_not_stop_it(tmp_path):
    damage = "UPDATE seat SET name = CAST(x'52ff' AS TEXT) WHERE name = 'Rui' AND match = 1"
    with closing(open_store(old_store(tmp_path / "old", damage))) as store:
        assert store.trouble is None
        assert [match.damaged for match in store.matches(9)] == [False, False, True]
        assert "Inês" in [player.name for player in store.family().players]


def test_a_migrated_store_has_the_shape_of_a_new_one(tmp_path, migrated):
    def shape(folder):
        with database.reading(folder / OLD.name) as store:
            names = store.execute("SELECT type, name FROM sqlite_schema ORDER BY 2").fetchall()
            return names, store.execute("PRAGMA table_info(seat)").fetchall()

    assert shape(tmp_path / "undisturbed") == shape(tmp_path / "none")


def test_reading_alone_migrates_nothing(tmp_path, migrated):
    folder = old_store(tmp_path / "old")
    before, history = contents(folder), History(folder / OLD.name)
    assert [list(history.entries(match.id)) for match in history.matches(9)] == migrated[1]
    assert contents(folder) == before


def migrate_until(folder, step):
    """In a process that is killed at that statement. Returns whether it was."""
    if child := os.fork():
        return os.WIFSIGNALED(os.waitpid(child, 0)[1])
    steps, connect = count(), sqlite3.connect

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA cache_size = 1")  # So that half of it reaches the disk.
        connection.set_trace_callback(
            lambda _: next(steps) == step and os.kill(os.getpid(), signal.SIGKILL)
        )
        return connection

    sqlite3.connect = watched
    try:
        connection = database.writer(folder / OLD.name)  # noqa: F841 - closing would fold the log
    finally:
        os._exit(0)


def test_a_kill_at_any_statement_loses_nothing(tmp_path, migrated):
    found = []
    for step in count():
        folder = old_store(tmp_path / str(step))
        if not migrate_until(folder, step):
            break
        found.append(version(folder))
        assert all_of(folder) == migrated, step
    assert found.count(1) > 20
    assert found[-1] == 2


def test_a_log_that_is_torn_anywhere_loses_nothing(tmp_path, migrated):
    whole = old_store(tmp_path / "whole")
    migrate_until(whole, None)
    log, found = (whole / f"{OLD.name}-wal").read_bytes(), set()
    for length in range(WAL_HEADER, len(log) + 1, WAL_FRAME // 2):
        folder = old_store(tmp_path / str(length))
        (folder / f"{OLD.name}-wal").write_bytes(log[:length])
        found.add(version(folder))
        assert all_of(folder) == migrated, length
    assert found == {1, 2}
