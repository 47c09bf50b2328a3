"""The threads: what may wait for the disk, and what may not."""

import threading
import time
from queue import SimpleQueue
from random import Random
from types import SimpleNamespace

import pytest

from kiosk.games import GAMES, RULEBOOKS
from kiosk.locale import Problem
from kiosk.loop import Loop
from kiosk.rules.actions import Draw
from kiosk.settings import Settings
from kiosk.table import inputs
from kiosk.table.preferences import recall
from kiosk.table.presses import MS
from kiosk.table.table import Table
from kiosk.table.wire import Edge, Wired
from tests.table.deals import all_ready, stacked

ENTRIES = all_ready(stacked({1: "", 3: ""}, race={"seconds": 10, "tie_ms": 1}))
DISCARDED = [*ENTRIES, {"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]


class World:
    """A journal, lamps and a screen."""

    def __init__(self):
        self.entries, self.fault, self.trouble = [], None, None
        self.disk_is_free = threading.Event()
        self.disk_is_free.set()
        self.lamps, self.shows = SimpleQueue(), SimpleQueue()
        self.loop = Loop(Table(GAMES, recall({}, Settings("en"), RULEBOOKS), Random(0), speed=2))
        self.loop.wires = self.loop.journals["store"] = self
        self.loop.viewers.append(lambda show: self.shows.put((show.snapshot, list(self.entries))))

    def append(self, entries, summary):
        self.disk_is_free.wait()
        if self.fault:
            raise self.fault
        self.entries += entries

    begin = append

    def remember(self, preferences):
        self.append([], None)

    def drain(self):
        pass

    def light(self, seats):
        self.lamps.put(seats)

    def shown(self, condition):
        while not condition((show := self.shows.get(timeout=20))[0]):
            pass
        return show


@pytest.fixture
def world():
    world = World()
    world.loop.start()
    yield world
    world.disk_is_free.set()
    world.loop.stop()


def test_a_slow_disk_holds_back_the_result_but_not_the_lamp(world):
    world.loop.send(inputs.LoadRecord(DISCARDED))
    world.shown(lambda snapshot: snapshot.match and snapshot.match.race.phase == "open")
    world.disk_is_free.clear()
    world.loop.send(inputs.Press(3, time.monotonic_ns()))
    assert world.lamps.get(timeout=20) == {3}
    world.disk_is_free.set()
    _, on_disk = world.shown(lambda snapshot: snapshot.match.view.caller == 3)
    assert on_disk[-1]["seats"] == [3]


def test_a_full_disk_is_said_until_it_is_freed_and_play_goes_on(world):
    world.fault = Problem("The disk is full.")
    world.loop.send(inputs.LoadRecord(ENTRIES))
    snapshot, _ = world.shown(lambda snapshot: snapshot.notices)
    assert snapshot.notices == {"store": "The disk is full."}
    world.fault = None
    world.loop.send(inputs.Act(Draw(1), snapshot.match.prompts[1]))
    snapshot, _ = world.shown(lambda snapshot: not snapshot.notices)
    assert snapshot.match.view.holding


def test_stopping_writes_all_that_was_accepted(world):
    world.loop.send(inputs.LoadRecord(ENTRIES))
    world.loop.stop()
    assert [entry for entry in world.entries if "note" not in entry] == ENTRIES


def test_a_fault_in_a_thread_stops_the_program_and_does_not_freeze_it(world):
    failed = threading.Event()
    world.loop.when_failed, world.fault = failed.set, ZeroDivisionError()
    world.loop.send(inputs.LoadRecord(ENTRIES))
    assert failed.wait(20)
    assert world.loop.failure is world.fault


def story_of_a_press(monkeypatch, *, chatters):
    """When, in ms, a lobby lit a lamp and made a report. The button goes down at 0."""
    table = Table(GAMES, recall({}, Settings("en"), RULEBOOKS), Random(0))
    table.decide([Wired({3: False}, -1000 * MS)], -1000 * MS)
    loop, over = Loop(table), threading.Event()
    story = SimpleNamespace(ms=0, lamps=[], reports=[])

    def drain():
        if chatters and story.ms:
            loop.send(Edge(3, story.ms * MS - MS // 2, False))
        loop.send(Edge(3, story.ms * MS, True))
        if story.ms == 30:
            over.set()

    def decide(messages, now_ns):
        """Each turn of the loop takes a millisecond, and the next follows at once."""
        story.ms += 1
        loop.send()
        return Table.decide(table, messages, now_ns)

    def report(now_ns):
        story.reports.append(now_ns // MS)
        return []

    monkeypatch.setattr("kiosk.loop.time", SimpleNamespace(monotonic_ns=lambda: story.ms * MS))
    table.decide, table.report = decide, report
    loop.wires = SimpleNamespace(drain=drain, light=lambda seats: story.lamps.append(story.ms - 1))
    loop.start()
    assert over.wait(20)
    loop.stop()
    return story


def test_no_report_is_made_between_a_press_and_its_lamp(monkeypatch):
    story = story_of_a_press(monkeypatch, chatters=False)
    assert story.lamps == story.reports[:1] == [3]


def test_a_button_that_chatters_holds_a_report_back_for_only_8_ms(monkeypatch):
    story = story_of_a_press(monkeypatch, chatters=True)
    assert story.reports[:2] == [8, 17]
