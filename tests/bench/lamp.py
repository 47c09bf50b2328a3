"""From a press to its lamp, and from the commit to the winner on screen, in the real app.

Six people play Gringo at 1920x1080 under Xvfb, on mock pins. Each press comes in a race's first
moments, when the screen is busiest. The status is 1 if a target is missed.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles

from gpiozero.pins.mock import MockFactory, MockPin

from kiosk.panel.simulator import MICROSWITCH_US
from kiosk.rules.actions import SEATS, Draw, Pass
from kiosk.rules.gringo.actions import Discard
from kiosk.table.contacts import CONFIRM_NS
from kiosk.table.inputs import Act, EndMatch, LoadRecord
from kiosk.table.presses import MS
from tests.app.family import sitting
from tests.screen.window import Window, xvfb
from tests.table.deals import all_ready, stacked

RACES_A_MATCH = 12
NO_POWERS = " ".join(rank + suit for rank in "234567" for suit in "SHDC")


class TimedPin(MockPin):
    rose_ns = 0

    def _set_state(self, value):
        super()._set_state(value)
        if value:
            self.rose_ns = time.monotonic_ns()


def sleep_until(at_ns):
    time.sleep(max(0, at_ns - time.monotonic_ns()) / 1e9)


def has_winner(snapshot):
    return bool(snapshot and snapshot.match and snapshot.match.race and snapshot.match.race.first)


class Watcher:
    """Counts the frames from a commit to the first that was drawn from it, that one included."""

    def __init__(self, app):
        self.frames, self.frame_ms = [], []
        self._screen, self._count, self._was_won, self._is_drawn = app.screen, None, False, False
        app.loop.viewers.insert(0, self._committed)
        app.screen.before_scene = self._drawing
        app.stage.on_frame.append(self._put_up)

    @property
    def is_waiting(self):
        return self._count is not None

    def _committed(self, show):
        if has_winner(show.snapshot) and not self._was_won:
            self._count, self._is_drawn = 0, False
        self._was_won = has_winner(show.snapshot)

    def _drawing(self, now_ns):
        self._is_drawn = has_winner(self._screen.snapshot)

    def _put_up(self, frame):
        self.frame_ms.append((frame.shown_ns - frame.began_ns) / MS)
        if self._count is not None:
            self._count += 1
            if self._is_drawn:
                self.frames.append(self._count)
                self._count = None


class Players:
    """Runs on a thread of its own, as the panel's reader does."""

    def __init__(self, family, watcher):
        self.lamp_ms, self.bare_ms = [], []
        self._family, self._watcher, self._rng = family, watcher, Random(1)

    def play(self, races):
        try:
            for number in range(races):
                if number % RACES_A_MATCH == 0:
                    self._deal()
                self._race()
        finally:
            self._family.app.stage.stop()

    def _deal(self):
        family, before = self._family, self._family.match and self._family.match.serial
        family.app.loop.send(
            EndMatch(), LoadRecord(all_ready(stacked(dict.fromkeys(SEATS, ""), NO_POWERS)))
        )
        self._until(lambda match: match.serial != before)

    def _race(self):
        self._move("draw", Draw)
        self._time_a_bare_thread()
        self._move("hold", Discard)
        self._until(lambda match: match.race and match.race.phase == "open")
        seat = self._rng.choice(SEATS)
        pressed_ns = self._press(seat)
        self._until(lambda match: match.view.phase == "show" and not self._watcher.is_waiting)
        lamp = self._family.pins.pin(self._family.settings.panel.lamps[seat - 1])
        assert lamp.rose_ns > pressed_ns, "the winner's lamp did not light"
        self.lamp_ms.append((lamp.rose_ns - pressed_ns) / MS)
        self._family.button(seat).when_changed(time.monotonic(), 1)
        self._move("show", Pass, seat)

    def _soon_ns(self):
        """From the very frame that shows a change, to a quick person's reaction."""
        return time.monotonic_ns() + self._rng.randrange(300 * MS)

    def _time_a_bare_thread(self):
        """The least that any lamp could take: wake for an edge, and again to confirm it."""
        at_ns = self._soon_ns()
        sleep_until(at_ns)
        sleep_until(at_ns + CONFIRM_NS)
        self.bare_ms.append((time.monotonic_ns() - at_ns) / MS)

    def _press(self, seat):
        """Edges carry their planned times, as the kernel's would, however late this thread is."""
        at_ns = self._soon_ns()
        sleep_until(at_ns + MICROSWITCH_US[-1] * 1000)
        for number, us in enumerate(MICROSWITCH_US):
            self._family.button(seat).when_changed((at_ns + us * 1000) / 1e9, number % 2)
        time.sleep(0.03)
        return at_ns

    def _move(self, phase, move, seat=None):
        match = self._until(lambda match: match.view.phase == phase)
        seat = seat or match.view.turn
        self._family.app.loop.send(Act(move(seat), match.prompts[seat]))

    def _until(self, condition):
        deadline = time.monotonic() + 30
        while not ((match := self._family.match) and condition(match)):
            assert time.monotonic() < deadline, "the table stopped"
            time.sleep(0.002)
        return match


def measure(races):
    pins = MockFactory(pin_class=TimedPin)
    with xvfb() as display, tempfile.TemporaryDirectory() as data:
        window = Window(display, (1920, 1080))
        with (
            sitting(window, Path(data), size=(1920, 1080), pins=pins, speed=2) as family,
            ThreadPoolExecutor() as pool,
        ):
            watcher = Watcher(family.app)
            players = Players(family, watcher)
            playing = pool.submit(players.play, races)
            window.stage.run(family.app.screen)
            playing.result()
    return players, watcher


def p99(values):
    return quantiles(values, n=100, method="inclusive")[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=300)
    players, watcher = measure(parser.parse_args().races)
    print("| | Median | 99th percentile | Most | Target |\n|---|---|---|---|---|")
    for name, values, target in (
        ("Press to lamp, ms", players.lamp_ms, "10 at the 99th"),
        ("A bare thread that waits 3 ms, ms", players.bare_ms, ""),
        ("Commit to screen, frames", watcher.frames, "2 at most"),
        ("A frame, ms", watcher.frame_ms, ""),
    ):
        print(
            f"| {name} | {median(values):.1f} | {p99(values):.1f} | {max(values):.1f} | {target} |"
        )
    ratio = p99(players.lamp_ms) / p99(players.bare_ms)
    print(f"At the 99th percentile, the lamp takes {ratio:.2f} times as long as the bare thread.")
    sys.exit(0 if p99(players.lamp_ms) <= 10 and max(watcher.frames) <= 2 else 1)


if __name__ == "__main__":
    main()
