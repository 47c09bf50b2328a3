"""The family's figures, and the sample of format 2."""

import shutil
from contextlib import closing
from datetime import date

import pytest

from kiosk.rules.game import Standing
from kiosk.store import database, kept, open_store, sums
from kiosk.table.archive import Outing, Record
from kiosk.table.journal import Summary
from kiosk.table.people import Person
from kiosk.table.preferences import people_of
from tests.store.matches import SAMPLES

CAT = Person("", "cat", 6)
HEADER = {"format": 1, "game": "gringo", "seats": {"1": "Inês", "2": "", "3": ""}, "first": 1}


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path)) as store:
        yield store


def wins(*counts, best_ms=None):
    """Of Inês, the cat and a guest."""
    standings = {s: Standing(str(n), n == max(counts), n) for s, n in enumerate(counts, 1)}
    return Summary(sum(counts), standings, best_ms or {}, False, {2: CAT.key})


def test_who_beats_whom_follows_a_match_as_its_lead_changes(store, tmp_path):
    store.begin([HEADER], wins(1, 0, 0))
    store.append([], wins(1, 2, 0))
    store.begin([HEADER], wins(0, 1, 0))
    store.begin([HEADER], wins(1, 1, 0))
    kept_up = store.family()
    assert {pair: n for pair, n in kept_up.beaten.items() if n} == {(CAT.key, "inês"): 2}
    assert kept_up.outings[CAT.key] == [Outing(n, True, None) for n in (2, 1, 1)]
    with closing(database.writer(tmp_path / "gringo.sqlite")) as other, other:
        sums.work_out_afresh(other)
    assert store.family().players == kept_up.players


def test_the_champion_is_of_the_month_of_the_latest_match(store, monkeypatch):
    for month, figures in (11, wins(5, 0, 0)), (12, wins(1, 2, 9)):
        today = staticmethod(lambda month=month: date(2026, month, 1))
        monkeypatch.setattr(kept, "date", type("Clock", (), {"today": today}))
        store.begin([HEADER], figures)
    assert (store.family().champions, store.players()[0].name) == ([CAT.key], "Inês")


def test_a_record_stays_with_the_first_to_set_it_and_no_guest_holds_one(store):
    store.begin([HEADER], wins(0, 2, 5, best_ms={1: 600, 3: 200}))
    store.begin([HEADER], wins(2, 0, 0, best_ms={2: 600}))
    assert store.family().records == {
        "best_ms": Record(600, "inês", 1, 1),
        "wins": Record(2, CAT.key, 1, 2),
    }


def test_somebody_with_no_name_can_be_named_and_wiped(store, tmp_path):
    store.begin([HEADER], wins(0, 2, 0))
    store.rename(CAT, Person("Gertrudes")).result()
    assert (store.players()[0].name, store.players()[0].wins) == ("Gertrudes", 2)
    store.rename(Person("Gertrudes"), None).result()
    store.append([], wins(0, 3, 0))
    assert [each.key for each in store.players()] == ["inês"]
    assert not any(b"ertrudes" in path.read_bytes() for path in tmp_path.iterdir())


def test_the_store_of_format_2_opens_whole(tmp_path):
    """The sample is never made again: it stands for what families already have."""
    shutil.copytree(SAMPLES / "format-2", tmp_path, dirs_exist_ok=True)
    with closing(open_store(tmp_path)) as store:
        people = {person.key: person for person in people_of(store.preferences())}
        assert store.trouble is None
        assert [match.game for match in store.matches(9)] == ["gringo"] * 2 + ["eleven", "gringo"]
        assert store.matches(1)[0].people == {1: "inês", 2: CAT.key}
        assert {player.key for player in store.players()} == people.keys()
        assert (people[CAT.key].helps.memory, people[CAT.key].racer.choice) == (True, 400)
        assert [e["seat"] for e in store.unfinished().entries if e.get("note") == "who"] == [2, 3]
