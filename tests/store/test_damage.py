"""A stored value that is damaged, in any column, crashes no page and no command."""

import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from kiosk.cli import history
from kiosk.locale import Problem
from kiosk.store import open_store
from kiosk.table import inputs
from kiosk.table.people import Person
from tests.screen.history.rig import Browser
from tests.store.matches import keep, real_cards, sample, summary, timed
from tests.table.rig import Rig

DEALS = [at for at, entry in enumerate(sample()) if entry.get("do") == "deal"]
MATCH = timed(sample())[: DEALS[1]]
CHOICES = Rig()
CHOICES.send(
    inputs.Sit(3, Person("Rui")), inputs.Choose({"house_rules": {"gringo": {"target": 3}}})
)


@pytest.fixture
def data(tmp_path):
    with closing(open_store(tmp_path / "data")) as store:
        keep(store, MATCH)
        keep(store, real_cards(2))
        keep(store, MATCH[:3], ended=False)
        store.remember(CHOICES.remembered)
    return tmp_path / "data"


def change(data, statement):
    with closing(sqlite3.connect(data / "gringo.sqlite")) as other, other:
        other.execute(statement)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE seat SET total = '2t5' WHERE match = 1",
        "UPDATE seat SET total = '1/0' WHERE match = 1",
        "UPDATE seat SET seat = 9 WHERE match = 1 AND seat = 4",
        "UPDATE seat SET name = CAST(x'ff' AS TEXT) WHERE match = 1 AND seat = 4",
        "DELETE FROM seat WHERE match = 1",
        "UPDATE match SET game = 'grinco' WHERE id = 1",
        "UPDATE match SET deals = -1 WHERE id = 1",
        "UPDATE match SET date = 'soon' WHERE id = 1",
    ],
)
def test_a_damaged_match_is_named_and_the_others_are_listed(data, statement, capsys):
    change(data, statement)
    history.app(["--data", str(data)], standalone_mode=False)
    _, second, first = capsys.readouterr().out.splitlines()
    assert first.split() == ["1", "?", "Damaged", "match,", "it", "cannot", "be", "shown"]
    assert second.endswith("2 games · Inês: 2, Rui: 0")
    with closing(open_store(data)) as store:
        browser = Browser(store)
        assert browser.texts.count("Damaged match") == 1
        assert (("match", 1) in browser.zones, ("match", 2) in browser.zones) == (False, True)
        assert open_every_page(store) == 2


def test_going_on_with_a_match_mends_its_totals(data):
    change(data, "UPDATE seat SET total = '2t5' WHERE match = 3")
    with closing(open_store(data)) as store:
        assert store.unfinished().entries == MATCH[:3]
        store.reopen(3)
        store.append([], summary(MATCH[:3]))
        assert store.matches(1)[0].standings[1].total == "0"


def test_a_file_that_would_swallow_a_new_match_gives_way_to_another(data):
    change(data, "INSERT INTO seat (match, seat, name, is_bot) VALUES (4, 6, 'Tó', 0)")
    with closing(open_store(data)) as store:
        keep(store, MATCH[:2], ended=False)
        assert store.unfinished().entries == MATCH[:2]
        assert "The old file was kept" in str(store.trouble)


def run_every_command(data):
    for arguments in ([], ["--json"], *(["export", str(match)] for match in (1, 2, 3))):
        with suppress(Problem):
            history.app(["--data", str(data), *arguments], standalone_mode=False)


def open_every_page(store):
    """Returns how many deals could be stepped through."""
    browser, reviewed = Browser(store), 0
    for match in browser.keys("match"):
        browser.tap(match)
        for deal in browser.keys("deal"):
            browser.tap(deal, ("step", "last"), ("history", "close"))
            reviewed += 1
        browser.tap(("history", "close"))
    browser.tap(("tab", "records"), ("tab", "players"))
    for player in browser.keys("player"):
        browser.tap(player, ("player", "close"))
    return reviewed


def start_and_play(store):
    table = Rig(store.preferences())
    if unfinished := store.unfinished():
        table.send(inputs.OfferToResume(unfinished), inputs.Resume(False))
    table.send(inputs.EndMatch(), inputs.Join(1), inputs.Join(3), inputs.Start(1))
    with suppress(Problem):
        store.rename(Person("Rui"), Person("Tó")).result()
    with suppress(Problem):
        keep(store, MATCH[:2], ended=False)
    assert "Nothing is being saved" in str(store.trouble) or store.unfinished().entries == MATCH[:2]


def test_no_changed_byte_crashes_a_page_or_a_command(data, times, capsys):
    whole, chance = (data / "gringo.sqlite").read_bytes(), Random(1)
    used = [at for at in range(len(whole)) if any(whole[max(0, at - 2) : at + 3])]
    reviewed = set()
    for at in chance.sample(used, times(60, len(used))):
        damaged, flip = bytearray(whole), 1 << chance.randrange(8)
        damaged[at] ^= flip
        for path in data.iterdir():
            path.unlink()
        (data / "gringo.sqlite").write_bytes(damaged)
        capsys.readouterr()
        print(f"Byte {at}, changed by {flip}.")
        run_every_command(data)
        with closing(open_store(data)) as store:
            reviewed.add(open_every_page(store))
            start_and_play(store)
    assert max(reviewed) == 3 > min(reviewed)
