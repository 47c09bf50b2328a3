import sqlite3
import threading
from contextlib import closing

import pytest

from kiosk.games import RULEBOOKS
from kiosk.rules.scoring import ScoreSheet
from kiosk.screen.history.steps import steps_of
from kiosk.screen.scene import HEIGHT, WIDTH
from kiosk.store import open_store
from kiosk.table import inputs
from kiosk.table.archive import FamilyFigures, PlayerFigures
from kiosk.table.people import Person
from tests.screen.history.rig import Browser
from tests.soak.audit import Audit
from tests.store.faults import full_disk
from tests.store.matches import keep, real_cards, sample, summary, timed
from tests.table.evenings import evening, finish_deal, go_on
from tests.table.test_arrivals import stored

MATCH = timed(sample())
DEALS = [at for at, entry in enumerate(MATCH) if entry.get("do") == "deal"]
WITH_REAL_CARDS = [
    {"format": 1, "game": "gringo-real", "seats": {"1": "Inês", "3": "Rui"}, "first": 1},
    {"do": "deal", "hands": {}, "stock": []},
    {"seat": 1, "do": "manual"},
    {"do": "race", "seats": [3], "ms": {"3": 0, "1": 43}},
    {"seat": 3, "do": "right"},
    {"seat": 1, "do": "count"},
    {"seat": 1, "do": "score", "points": 12},
    {"seat": 3, "do": "score", "points": 4},
]
NEXT = ("step", "next")


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path)) as store:
        yield store


def keys(browser, kind):
    return [key[1] for key in browser.zones if key[0] == kind]


def settle(store):
    """Changes are made in order, so when this one is done the page's is."""
    store.rename(Person("nobody"), None).exception()


def test_an_empty_history_says_so(store):
    assert "Ainda não há partidas." in Browser(store, language="pt").texts


def test_matches_are_paged_with_the_latest_first(store):
    for _ in range(9):
        keep(store, MATCH[: DEALS[1]])
    browser = Browser(store)
    assert (keys(browser, "match"), keys(browser, "pager")) == ([9, 8, 7, 6, 5, 4, 3], ["next"])
    browser.tap(("pager", "next"))
    assert (keys(browser, "match"), keys(browser, "pager")) == ([2, 1], ["back"])
    browser.tap(("pager", "back"))
    assert keys(browser, "match")[0] == 9


def test_the_deal_that_is_being_played_cannot_be_opened(store):
    keep(store, MATCH[: DEALS[0] + 9], ended=False)
    keep(store, MATCH[: DEALS[1] + 9], ended=False)
    browser = Browser(store)
    assert keys(browser, "match") == [2]
    browser.tap(("match", 2))
    assert keys(browser, "deal") == [1]
    browser.tap(("deal", 1), ("step", "last"))
    assert any("won with" in text for text in browser.texts)


def test_an_unfinished_match_is_marked(store):
    keep(store, MATCH)
    keep(store, MATCH[: DEALS[1] + 9], ended=False)
    browser = Browser(store)
    assert browser.texts.count("unfinished") == 1


def test_a_match_that_a_new_line_up_carried_on_says_so(tmp_path):
    table = evening("gringo-real", {1: 9, 2: 4, 3: 1})
    table.send(inputs.Join(5))
    go_on(table)
    finish_deal(table)
    table.send(inputs.EndMatch())
    with closing(stored(table, tmp_path)) as store:
        assert Browser(store).texts.count("continued in the next") == 1


def test_a_deal_is_stepped_through_with_every_card_face_up(store):
    keep(store, MATCH)
    browser = Browser(store)
    browser.tap(("match", 1), ("deal", 2))
    deal = MATCH[DEALS[1]]
    dealt = [card for seat in sorted(deal["hands"]) for card in deal["hands"][seat]]
    assert [card.face for card in browser.cards if card.face] == dealt
    browser.tap(NEXT)
    assert [card.face for card in browser.cards if card.mark] == [deal["stock"][0]]
    assert any(text.endswith("drew from the stock.") for text in browser.texts)


def test_a_photo_finish_has_those_who_pressed_after_it_was_written(store):
    at = next(at for at, entry in enumerate(MATCH) if "ms" in entry)
    late = {"note": "behind", "seat": 6, "ms": 1000.0 + at}
    keep(store, [*MATCH[: at + 2], late, *MATCH[at + 2 :]])
    browser = Browser(store)
    browser.tap(("match", 1), ("deal", 1), ("step", "race after"))
    finish = browser.texts[browser.texts.index("Photo finish") + 1 :][:6]
    assert finish[::2] == ["Rui", "Inês", "Eva"]
    assert finish[1::2] == [f"{(ms + at) / 1000:.3f} s" for ms in (800, 843, 1000)]


@pytest.mark.parametrize("ms", [None, "soon", {"9": 1}, {"3": -1}, {"3": 0}, {"3": 1e300}])
def test_a_record_from_elsewhere_may_have_any_times(store, ms):
    keep(store, sample()[:1])
    store.append([entry | {"ms": ms} for entry in sample()[1:]], summary(sample()))
    browser = Browser(store)
    browser.tap(("match", 1), ("deal", 1), ("step", "race after"))
    assert browser.texts[browser.texts.index("Photo finish") + 1] == "Rui"


def test_every_card_of_a_level_stays_on_the_screen_and_clear_of_the_others(store):
    keep(store, sample("eleven-five-levels"))
    browser = Browser(store)
    browser.tap(("match", 1), ("deal", 5), ("step", "last"))
    places = [card.pose[:2] for card in browser.cards]
    assert len(set(places)) == len(places) > 40
    assert all(60 < x < WIDTH - 60 and 240 < y < HEIGHT - 100 for x, y in places)


def test_each_level_is_a_deal_of_its_own():
    entries = sample("eleven-five-levels")
    names = dict.fromkeys(range(1, 7), "")
    ends = [steps_of(entries, deal, names, RULEBOOKS)[-1].position for deal in (1, 2)]
    assert [len(position.deals) for position in ends] == [1, 2]


def test_a_deal_with_real_cards_is_told_with_its_races(store):
    keep(store, WITH_REAL_CARDS)
    browser = Browser(store)
    browser.tap(("match", 1), ("deal", 1), ("step", "race after"))
    finish = browser.texts[browser.texts.index("Photo finish") + 1 :][:4]
    assert (finish, browser.cards) == (["Rui", "first", "Inês", "+0.043 s"], [])
    browser.tap(("step", "last"))
    assert sum("Rui" in text for text in browser.texts) >= 3


UNDO = {"seat": 1, "do": "undo"}


@pytest.mark.parametrize(("undone", "listed"), [(0, [1, 2, 3]), (1, [1, 2]), (4, [1, 2]), (5, [1])])
def test_a_game_whose_score_was_undone_is_not_listed(store, undone, listed):
    keep(store, [*real_cards(3), *[UNDO] * undone])
    browser = Browser(store)
    browser.tap(("match", 1))
    assert keys(browser, "deal") == listed


def test_a_score_that_is_corrected_after_the_next_deal_stays_with_its_own_game():
    corrected = {"seat": 3, "do": "score", "points": 7}
    entries = [*real_cards(2)[:6], UNDO, UNDO, corrected, *real_cards(2)[5:]]
    ends = [steps_of(entries, deal, {1: "", 3: ""}, RULEBOOKS)[-1].position for deal in (1, 2)]
    assert [end.deals for end in ends] == [[{1: 1, 3: 7}], [{1: 1, 3: 7}, {1: 2, 3: 52}]]


def test_a_longer_match_has_its_scores_read_no_more_often(store, monkeypatch):
    def readings(games):
        keep(store, real_cards(games))
        browser = Browser(store)
        calls.clear()
        browser.tap(browser.keys("match")[0], ("deal", games))
        assert threading.current_thread() not in calls
        return len(calls)

    calls, rows = [], ScoreSheet.rows
    monkeypatch.setattr(
        ScoreSheet, "rows", lambda s: calls.append(threading.current_thread()) or rows(s)
    )
    assert readings(2) == readings(200) > 0


def test_a_player_is_renamed_and_the_table_is_told(store):
    keep(store, MATCH)
    browser = Browser(store)
    browser.tap(("tab", "players"), ("player", "Rui"), ("rename", "backspace"), ("rename", "í"))
    browser.tap("save")
    settle(store)
    browser.screen.scene(0)
    assert ("Ruí" in keys(browser, "player"), "Rui" in browser.texts) == (True, False)
    assert [(each.old.name, each.new.name) for each in browser.renames] == [("Rui", "Ruí")]


def test_deleting_and_joining_take_a_hold(store):
    keep(store, MATCH)
    browser = Browser(store)
    browser.tap(("tab", "players"), ("player", "Rui"), *[("rename", "backspace")] * 3)
    browser.screen.typed("Eva")
    browser.screen.key("enter", True, 0)
    assert (browser.zones["save"].tap, browser.zones["delete"].tap) == (None, None)
    browser.zones["delete"].hold()
    settle(store)
    assert "Rui" not in [player.name for player in store.players()]
    assert [(each.old.name, each.new) for each in browser.renames] == [("Rui", None)]


def test_a_rename_that_cannot_be_saved_is_said_and_changes_nothing(store):
    keep(store, MATCH)
    browser = Browser(store)
    browser.tap(("tab", "players"), ("player", "Rui"), ("rename", "a"))
    with full_disk():
        browser.tap("save")
        settle(store)
    assert any("disk is full" in text for text in browser.texts)
    assert browser.renames == []


def test_a_damaged_match_is_said(store, tmp_path):
    keep(store, MATCH)
    keep(store, MATCH[:1])
    with closing(sqlite3.connect(tmp_path / "gringo.sqlite")) as other, other:
        other.execute("UPDATE entry SET json = replace(json, 'KD', 'KH')")
    browser = Browser(store)
    browser.tap(("match", 1))
    assert any("is damaged" in text for text in browser.texts)


def test_the_sheet_turns_to_face_the_other_side(store):
    browser = Browser(store, upright=False)
    browser.tap(("history", "turn"))
    assert browser.zones["tab", "players"].pose.angle == 180


def test_a_photo_finish_has_true_times_and_head_starts_and_is_no_finer_than_known(store):
    at = next(at for at, entry in enumerate(MATCH) if "ms" in entry)
    race = {"ms": {"3": 912.4, "1": 601}, "off_ms": {"3": 8}, "head_start_ms": {"3": 400}}
    keep(store, [*MATCH[:at], MATCH[at] | race, *MATCH[at + 1 :]])
    browser = Browser(store)
    browser.tap(("match", 1), ("deal", 1), ("step", "race after"))
    finish = browser.texts[browser.texts.index("Photo finish") + 1 :][:5]
    assert finish == ["Rui", "0.91 s", "0.40 s", "Inês", "0.601 s"]


def test_a_red_king_shows_its_worth(store):
    keep(store, MATCH)
    browser, badges = Browser(store), {}
    browser.tap(("match", 1), ("deal", 1))
    while NEXT in browser.zones:
        badges |= {card.face: card.badge for card in browser.cards}
        browser.tap(NEXT)
    assert {badges[face] for face in badges.keys() & {"KH", "KD"}} == {"−3"}


@pytest.mark.parametrize("language", ["en", "pt"])
def test_a_family_with_a_past_fits_on_each_tab(store, window, language):
    keep(store, MATCH)
    keep(store, sample("gringo-tie"))
    browser, audit = Browser(store, window.stage, language), Audit(window.stage.measure)
    for tab in "players", "records", "matches":
        browser.tap(("tab", tab))
        audit.check(browser.screen.scene(0), language)
    assert audit.faults == {}


@pytest.mark.parametrize("count", range(1, 7))
def test_any_number_of_champions_can_be_read(store, window, monkeypatch, count):
    people = [Person(f"Avó Lurde{letter}") for letter in "abcdef"[:count]]
    players = [PlayerFigures(each.name, 1, 1, 0, 0, None, each.key) for each in people]
    family = FamilyFigures(players, month_wins={each.key: 1 for each in people})
    monkeypatch.setattr(store, "family", lambda: family)
    browser, audit = Browser(store, window.stage, tab="players"), Audit(window.stage.measure)
    audit.check(browser.screen.scene(0), "en")
    assert ("A tie!" in browser.texts, audit.faults) == (count > 3, {})
