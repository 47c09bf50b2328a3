"""The real table and its loop, on the real panel."""

import json
from pathlib import Path
from queue import SimpleQueue
from random import Random

import pytest

from kiosk.games import GAMES, RULEBOOKS
from kiosk.loop import Loop
from kiosk.panel import open_panel
from kiosk.settings import Settings
from kiosk.table.inputs import Load
from kiosk.table.preferences import recall
from kiosk.table.table import Table
from tests.rigs.kernel.session import lit_lamps
from tests.rigs.kernel.stimulus import MS, SECOND, Script

RECORD = Path(__file__).parents[3] / "samples/records/gringo-race-open.jsonl"


@pytest.fixture
def race_until():
    """Seats 1, 2 and 4 have an open race. Call it to wait for the race to reach a phase."""
    settings, shows = Settings(), SimpleQueue()
    loop = Loop(Table(GAMES, recall({}, settings, RULEBOOKS), Random(0)))
    loop.viewers.append(shows.put)

    def until(*phases):
        while True:
            match = shows.get(timeout=600).snapshot.match
            if match and match.race and match.race.phase in phases:
                return match.race

    with open_panel(settings.panel, loop.send) as loop.wires:
        loop.send(Load([json.loads(line) for line in RECORD.read_text().splitlines()]))
        loop.start()
        until("open")
        yield until
        loop.stop()
    assert loop.failure is None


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
