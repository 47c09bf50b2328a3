"""Deal after deal in the real program, sped up, with everything touched, mashed and unplugged."""

import logging
import math
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest
from aiohttp.web import RequestHandler
from msgspec.structs import replace

from kiosk.dealer import link
from kiosk.dealer.simulator import Simulator
from kiosk.games import GAMES, RULEBOOKS
from kiosk.phones import connection
from kiosk.screen import theme
from kiosk.settings import DealerSettings, PhoneSettings, ScreenSettings, Settings
from kiosk.store.database import reading
from kiosk.store.history import History
from kiosk.store.records import Replay, read_record, record_of
from kiosk.table.inputs import Join, LoadRecord, OnPhone, Start, TakeOver
from kiosk.table.match import Match
from kiosk.table.notes import RaceRules
from kiosk.table.people import Person
from tests.app.family import sitting
from tests.soak import gauges
from tests.soak.evening import Evening
from tests.soak.purpose import Plan
from tests.soak.usb import UsbDevices
from tests.table.deals import all_ready, stacked

pytestmark = pytest.mark.filterwarnings(
    "error::pytest.PytestUnhandledThreadExceptionWarning",
    "error::pytest.PytestUnraisableExceptionWarning",
)

SEED = 1
SPEED, SIZE = 100, (256, 144)
TIMINGS = {
    "GLIDE_S": 0.01,
    "TURN_OVER_S": 0.005,
    "HOLD_S": 0.004,
    "TAP_S": 0.1,
    "MARGINS_S": 0.1,
    "CLICKED_LOOK_S": 0.1,
}
CROWDED = Path(__file__).parents[1] / "samples/records/eleven-crowded-table.jsonl"
ROOM_FOR_RESTLESS = 12
"""The most deals that a round of restless matches plays."""
SHARE_OF_ELEVEN = 0.105
READING_THREADS = "the screen's", "the phones'", "the store's", "the writer's"
ROUTES = (
    [("options", 1)],
    [("more", 1), "rules"],
    [("learn", 1)],
    [("more", 1), "history"],
    [("more", 1), "history", ("tab", "matches")],
    [("family", 1), ("tab", "records")],
    [(1, "new")],
    [("more", 1), "service"],
    [("more", 1), "service", "dealer"],
    [(1, "join"), (1, "write")],
)


@pytest.fixture
def evening(window, ports, tmp_path, monkeypatch):
    for name, seconds in TIMINGS.items():
        monkeypatch.setattr(theme, name, seconds)
    monkeypatch.setattr(link, "SEARCH_S", 0.1)
    monkeypatch.setattr(connection, "PER_SECOND", SPEED * connection.PER_SECOND)
    failures = []
    # A failed thread stops the stage, and the phones' server keeps its exceptions out of the log.
    monkeypatch.setattr(window.stage, "stop", lambda: failures.append("The program stopped."))
    monkeypatch.setattr(RequestHandler, "log_exception", lambda *_, **how: failures.append(how))
    usb = UsbDevices(ports)
    with Simulator(speed=20) as dealer:
        settings = Settings(
            language="en",
            usb=usb.settings,
            screen=ScreenSettings(facing="edges", idle_minutes=1 / 60),
            dealer=DealerSettings(port=dealer.port),
            phones=PhoneSettings("127.0.0.1", 0),
        )
        options = {"speed": SPEED, "rng": Random(SEED), "config": tmp_path / "gringo.toml"}
        with sitting(window, tmp_path / "data", size=SIZE, settings=settings, **options) as family:
            assert family.app.screen.services.power_off is None
            evening = Evening(family, dealer, usb, Random(SEED), failures)
            yield evening
            evening.guests.go_home()


def play_restless_matches(evening, until_deal, most_moves):
    """One of each game, each after a visit to some page. Half are given up early."""
    rng = evening.rng
    for game in RULEBOOKS:
        evening.family.app.screen.upright = rng.random() < 0.5
        route = [("language", 1), *rng.choice(ROUTES)]
        evening.visit(route, min(most_moves, rng.randint(10, 80)))
        moves = min(most_moves, rng.choice([60, most_moves]))
        evening.play(Plan.restless(rng, game, moves), until_deal)
    for game in "gringo", "eleven":
        evening.watch_television(Plan.on_television(rng, game, most_moves), until_deal)


def play_quick_matches(evening, until_deal):
    deals = evening.deals
    while deals.total() < until_deal:
        is_eleven_due = deals["eleven"] < int(SHARE_OF_ELEVEN * until_deal) - 1
        plan = Plan.quick_eleven if is_eleven_due else Plan.quick
        evening.play(plan(evening.rng), until_deal)


def play_until(evening, deal, most_moves):
    rng, faults = evening.rng, evening.audit.faults
    while evening.deals.total() < deal:
        play_quick_matches(evening, min(deal, evening.deals.total() + rng.randint(90, 130)))
        if evening.deals.total() + ROOM_FOR_RESTLESS < deal:
            play_restless_matches(evening, deal, most_moves)
            if rng.random() < 0.3:
                evening.take_up(
                    read_record(CROWDED, RULEBOOKS), Plan.restless(rng, "eleven", 60), deal
                )
            elif rng.random() < 0.3:
                evening.walk_away()
        evening.mischief.tidy_up()
        so_far = f"{time.process_time():.0f} s, {gauges.own_memory_kb()} kB: {dict(evening.deals)}"
        print(so_far, *faults.values(), flush=True)


def play_what_luck_left_out(evening, most_moves, most_rounds):
    for _ in range(most_rounds):
        if evening.not_yet_met:
            print("Not yet met:", *evening.not_yet_met, flush=True)
            play_restless_matches(evening, math.inf, most_moves)
            evening.mischief.tidy_up()


def gauges_at_rest(evening):
    evening.family.app.screen.upright = False
    evening.come_to_rest()
    return gauges.read(evening.window)


def start_what_waits_to_be_needed(evening, data):
    """Each of these is made at its first use and then kept, which is no leak."""
    gauges.open_every_font()
    with ExitStack() as readers:
        for _ in READING_THREADS:
            readers.enter_context(reading(data / "gringo.sqlite"))
    evening.family.app.store.rename(Person("Nobody"), Person("")).result()
    evening.guests.start_the_server(evening.family)


def is_part_of(kept, played):
    counts = ("wins", "right_calls", "wrong_calls")
    is_within = all(0 <= getattr(kept, name) <= getattr(played, name) for name in counts)
    return is_within and (kept.total, kept.leads) == (played.total, played.leads)


def leaders_of(standings, stored, entries):
    """Whoever is leaving does not lead. If no leader stays, the lead passes to some of the rest."""
    going = Match(GAMES, entries, RaceRules(3, 5)).line_up.going
    leaders = {seat for seat, each in standings.items() if each.leads}
    if leaders and leaders <= going:
        leaders = {seat for seat, each in stored.standings.items() if each.leads}
        assert leaders, stored
    return leaders - going


def replayed_deals(data, tmp_path):
    """Each stored match, as a record, must come to the scores that were stored with it.

    So must the wins and calls, but for those of a stand-in, which are left out of the store's.
    When somebody joins or leaves, the match before keeps its wins, and nobody leads it.
    """
    history, path, deals = History(data / "gringo.sqlite"), tmp_path / "match.jsonl", 0
    goes_on = False
    for stored in sorted(history.matches(100_000), key=lambda each: -each.id):
        entries = history.entries(stored.id)
        path.write_text(record_of(entries))
        replay = Replay(path, RULEBOOKS)
        list(replay)
        assert replay.refusal is None, stored
        stood_in = {entry["seat"] for entry in entries if entry.get("note") == "bot"}
        header, standings = replay.match.header, replay.match.game.standings()
        carried = RULEBOOKS[header.game].start(header).standings()
        assert standings.keys() == stored.standings.keys()
        leaders = () if goes_on else leaders_of(standings, stored, entries)
        for seat, whole in standings.items():
            wins, kept = whole.wins - carried[seat].wins, stored.standings[seat]
            played = replace(whole, wins=wins, leads=seat in leaders)
            assert is_part_of(kept, played) if seat in stood_in else kept == played, stored
        deals += stored.deals - len(header.earlier_deals)
        goes_on = bool(header.earlier_deals)
    return deals


def test_a_long_evening_breaks_nothing_and_leaks_nothing(evening, times, tmp_path, caplog):
    early, late, most_moves = times((4, 10, 10), (100, 1000, 700))
    start_what_waits_to_be_needed(evening, tmp_path / "data")
    play_restless_matches(evening, early, most_moves)
    play_until(evening, early, most_moves)
    before, open_before = gauges_at_rest(evening), gauges.open_files()
    play_until(evening, late, most_moves)
    play_what_luck_left_out(evening, most_moves, times(0, 10))
    after = gauges_at_rest(evening)
    print(f"\nFrames of each moment: {dict(evening.moments)}")
    print(f"Deals: {dict(evening.deals)}\nScenes audited: {dict(evening.audit.scenes)}")
    print(*(f"{name}: {count}" for name, count in sorted(evening.tally.items())), sep="\n")
    print(*(f"{name}: {before[name]}, and then {after[name]}" for name in before), sep="\n")
    print(f"Files newly open: {dict(gauges.open_files() - open_before)}")

    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
    assert replayed_deals(tmp_path / "data", tmp_path) == evening.deals.total() >= late
    assert list(evening.audit.faults.values()) == []
    assert gauges.drifted(before, after) == {}
    assert gauges.open_files() - open_before == {}
    assert times([], evening.not_yet_met) == []
    assert evening.deals["eleven"] >= times(0, 100)


def test_a_match_that_cannot_go_on_fails_the_soak(evening, monkeypatch):
    monkeypatch.setattr("kiosk.table.play.Play._act", lambda *_: None)
    monkeypatch.setattr("tests.soak.evening.STUCK_AFTER", 60)
    monkeypatch.setattr("tests.soak.evening.STUCK_S", 0)
    evening.family.app.loop.send(Join(1), Start(1))
    evening.family.until(lambda: evening.snapshot.match)
    with pytest.raises(AssertionError, match="Nobody can get out of this"):
        evening.strive(lambda: not evening.snapshot.match.view.playing, evening.move, strays=0)


def test_a_match_is_finished_though_a_stand_in_has_the_seat_of_a_lost_phone(evening):
    deal = all_ready(stacked({1: "AS AH AD AC", 2: "9S 9H 9D 9C"}, "5S", rules={"target": 1}))
    turn = [{"seat": 2, "do": "draw"}, {"seat": 2, "do": "discard"}, {"do": "race", "seats": []}]
    record = LoadRecord([*deal, {"seat": 1, "do": "block"}, *turn])
    evening.family.app.loop.send(record, OnPhone(2, True), TakeOver(2, "easy"))
    match = evening.family.until(lambda: evening.snapshot.match)
    assert (match.view.over, match.on_phone, match.players[2].away) == (True, {2}, True)
    evening.strive(lambda: not evening.snapshot.match, evening.move, strays=0)
    assert evening.snapshot.ending
