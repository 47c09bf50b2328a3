"""The real table and its loop, on the real panel and on Buzz! buzzers."""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from random import Random

import pytest

from kiosk.buttons import AllButtons
from kiosk.games import GAMES, RULEBOOKS
from kiosk.loop import Loop
from kiosk.settings import Settings
from kiosk.table.inputs import LoadRecord
from kiosk.table.preferences import recall
from kiosk.table.table import Table
from tests.rigs.kernel.gadgets import Buzz
from tests.rigs.kernel.session import lit_lamps, with_usb
from tests.rigs.kernel.stimulus import MS, SECOND, Script

RECORD = Path(__file__).parents[3] / "samples/records/gringo-race-open.jsonl"


@contextmanager
def open_race(settings):
    """Seats 1, 2 and 4 have an open race. What it gives waits for the race to reach a phase."""
    shows = SimpleQueue()
    loop = Loop(Table(GAMES, recall({}, settings, RULEBOOKS), Random(0)))
    loop.viewers.append(shows.put)

    def until(*phases):
        while True:
            until.snapshot = shows.get(timeout=600).snapshot
            match = until.snapshot.match
            if match and match.race and match.race.phase in phases:
                return match.race

    with AllButtons(settings, None, loop.send) as loop.wires:
        loop.wires.claim_pins()
        loop.send(LoadRecord([json.loads(line) for line in RECORD.read_text().splitlines()]))
        loop.start()
        try:
            until("open")
            yield until
        finally:
            loop.stop()
    assert loop.failure is None


@pytest.fixture
def race_until():
    with open_race(Settings()) as until:
        yield until


@pytest.fixture
def buzz():
    with Buzz("usb-3/input0") as gadget:
        yield gadget


@pytest.fixture
def mixed_race_until(buzz):
    """Seat 2 has the third handset, and seat 4 the first."""
    with open_race(with_usb({2: buzz.button(Buzz.RED[2]), 4: buzz.button(Buzz.RED[0])})) as until:
        yield until


def test_the_table_lights_the_first_and_tells_the_second_by_how_much(race_until):
    script = Script()
    script.press(4, 0, rng=Random(1))
    script.press(1, 3 * MS)
    script.stop_the_process(1 * MS, SECOND)
    script.play()
    race = race_until("closed")
    assert (race.first, lit_lamps()) == ((4,), {4})
    assert race.after_ms[1] - race.after_ms[4] == pytest.approx(3, abs=0.25)


def test_a_press_made_in_time_counts_though_the_table_wakes_too_late(race_until):
    script = Script()
    script.stop_the_process(0, 5 * SECOND)
    script.press(2, 100 * MS)
    script.play()
    assert race_until("closed").first == (2,)


def test_after_an_overflow_the_table_says_so_and_runs_the_race_again(race_until):
    lost = Script()
    lost.stop_the_process(0, SECOND)
    lost.press(1, 10 * MS)
    lost.flood(6, 50 * MS, edges=1200)
    lost.press(2, 900 * MS)
    lost.play()
    race = race_until("countdown", "closed")
    assert (race.phase, race.spoiled, race.first, lit_lamps()) == ("countdown", True, (), set())

    race_until("open")
    again = Script()
    again.press(4, 0)
    again.play()
    assert race_until("closed").first == (4,)


def test_a_buzzer_pressed_in_time_wins_and_lights_though_the_table_wakes_late(
    buzz, mixed_race_until
):
    script = Script()
    script.stop_the_process(0, 5 * SECOND)
    script.tap(buzz, Buzz.RED[2], 100 * MS)
    script.press(1, 102 * MS)
    script.play()
    assert (mixed_race_until("closed").first, buzz.lit()) == ((2,), {3})


def test_two_buzzers_in_one_report_tie(buzz, mixed_race_until):
    os.write(buzz.fd, buzz.report({Buzz.RED[0]: True, Buzz.RED[2]: True}))
    assert set(mixed_race_until("closed").first) == {2, 4}


def test_buzzers_unplugged_in_mid_race_are_missed_and_the_race_goes_on(buzz, mixed_race_until):
    script = Script()
    script.write(buzz, 0, Buzz.UNPLUG)
    script.press(1, 300 * MS)
    script.play()
    assert mixed_race_until("closed").first == (1,)
    snapshot = mixed_race_until.snapshot
    assert {"button 2", "button 4"} <= snapshot.notices.keys()
    assert not snapshot.buttons[2].usb
