"""Six people play the heaviest moments on the real table, while every frame is noted."""

import threading
import time
from collections import defaultdict
from random import Random

from kiosk.table import inputs
from tests.bench.screen_records import crowded, racing
from tests.screen.overdraw import last_frame

STEP_S = 1
PATIENCE_S = 60


class Rehearsal:
    """A race, the count at the end of a deal, the next deal, and the end of the match."""

    def __init__(self, stage, screen, game, seed):
        self._stage, self._screen, self._send = stage, screen, screen.services.send
        record = crowded(game, seed)
        self._race, self._ending = racing(record), record.ending(Random(seed))
        self.frames = defaultdict(list)
        """For each act: the milliseconds that each frame took, and what it drew."""
        self._act, self._has_finished = None, False

    def play(self, run):
        """`run` is the stage's own main loop."""
        self._stage.on_frame.append(self._note)
        threading.Thread(target=self._play, daemon=True).start()
        run(self._screen)
        self._stage.on_frame.remove(self._note)
        assert self._has_finished, "the moves were not played to their end"

    @property
    def _match(self):
        return self._screen.snapshot and self._screen.snapshot.match

    def _note(self, frame):
        if self._act:
            ms = (frame.shown_ns - frame.began_ns) / 1e6
            self.frames[self._act].append((ms, last_frame(self._stage)))

    def _play(self):
        try:
            self._take("a race", *self._race)
            self._take("the count", *self._ending)
            self._until(lambda: not self._match.view.playing)
            self._rest()
            for act, message in (("a deal", inputs.NextDeal(1)), ("the end", inputs.EndMatch())):
                self._act = act
                self._send(message)
                self._rest()
            self._has_finished = True
        finally:
            self._stage.stop()

    def _take(self, act, entries, steps):
        """Loading a position is not play, so its frames are not counted."""
        self._act = None
        serial = self._match and self._match.serial
        self._send(inputs.EndMatch(), inputs.LoadRecord(entries))
        self._until(lambda: self._match and self._match.serial != serial)
        self._rest()
        self._act = act
        for step in steps:
            self._step(step)
            time.sleep(STEP_S)
        self._rest()

    def _rest(self):
        """Until the main loop has turned a while later, and nothing moves."""
        later_ns = time.monotonic_ns() + STEP_S * 10**9
        self._until(lambda: self._stage.heartbeat_ns > later_ns)
        self._until(lambda: not self._stage.layer.is_moving)

    def _step(self, step):
        events = self._match.events
        if isinstance(step, int):
            self._until(lambda: self._match.race.phase == "open")
            self._send(inputs.Press(step, time.monotonic_ns()))
        else:
            self._send(inputs.Act(step, self._match.prompts[step.seat]))
        self._until(lambda: self._match.events != events)

    def _until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, "the table did not follow"
            time.sleep(0.1)
