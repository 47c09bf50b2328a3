"""What keeps the screen busy while it is measured."""

import dataclasses
import threading
import time
from random import Random
from statistics import quantiles

from msgspec.structs import replace

from kiosk.screen import theme
from kiosk.screen.scene import CENTRE, CardItem, Flight
from kiosk.table import inputs
from tests.bench.screen_records import crowded, racing

ACTS = ("deal", "race", "reveal")
DEALING_S = 1.5
STEP_S = 1.5
PATIENCE_S = 30


class Dealing:
    """A director round the real one, which deals every card on the screen over and over."""

    def __init__(self, stage, director):
        self._stage, self._director = stage, director
        self._deal = 0
        self.sizes = []

    def __getattr__(self, name):
        return getattr(self._director, name)

    def scene(self, now_ns):
        scene = self._director.scene()
        deal, gone_s = divmod(time.monotonic(), DEALING_S)
        if deal != self._deal:
            self._deal = deal
            self._stage.wake(DEALING_S - gone_s)
        cards = [item for item in scene.items if isinstance(item, CardItem)]
        self.sizes = [(card.width, card.height) for card in cards]
        dealt = {card.key: self._dealt(card, n / len(cards)) for n, card in enumerate(cards, 1)}
        return dataclasses.replace(scene, items=[dealt.get(i.key, i) for i in scene.items])

    def _dealt(self, card, part):
        delay_s = part * (DEALING_S - theme.FLIGHT_S)
        flight = Flight(-int(self._deal), CENTRE, card.width, card.height, theme.FLIGHT_S, delay_s)
        return replace(card, face=None, flight=flight)


class Players:
    """Six people, who play a race, the end of a deal and the next deal on the real table."""

    def __init__(self, stage, screen, game, rounds):
        self._stage, self._screen, self._send = stage, screen, screen.services.send
        self._rounds = []
        for seed in range(rounds):
            record = crowded(game, seed)
            self._rounds.append((racing(record), record.ending(Random(seed))))
        self._frames = {act: [] for act in ACTS}
        self._is_watching = self._has_finished = False
        stage.on_frame.append(self._note)
        threading.Thread(target=self._play, daemon=True).start()

    def figures(self):
        assert self._has_finished, "the moves were not played to their end"
        return {act: _times_ms(frames) for act, frames in self._frames.items()}

    @property
    def _match(self):
        return self._screen.snapshot and self._screen.snapshot.match

    def _note(self, frame):
        if self._is_watching:
            view = self._match.view
            act = "deal" if view.deal > 1 else "race" if view.playing else "reveal"
            self._frames[act].append(frame)

    def _play(self):
        try:
            for race, ending in self._rounds:
                self._take(*race)
                self._take(*ending)
                self._until(lambda: not self._match.view.playing)
                time.sleep(2 * STEP_S)
                self._send(inputs.NextDeal(1))
                time.sleep(STEP_S)
                self._until(lambda: not self._stage.has_moving_cards)
            self._has_finished = True
        finally:
            self._stage.stop()

    def _take(self, entries, steps):
        """Loading a position is not play, so its frames are not counted."""
        self._is_watching = False
        self._send(inputs.EndMatch(), inputs.Load(entries))
        time.sleep(STEP_S)
        self._is_watching = True
        for step in steps:
            self._step(step)
            time.sleep(STEP_S)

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


def _times_ms(frames):
    clock = [(frame.drawing_ns - frame.began_ns) / 1e6 for frame in frames]
    busy = [frame.busy_ns / 1e6 for frame in frames]
    return {"frames": len(frames), "p99": _p99(clock), "busy_p99": _p99(busy), "worst": max(busy)}


def _p99(values):
    return quantiles(values, n=100, method="inclusive")[-1]
