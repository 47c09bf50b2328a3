"""Deals, races and reveals over and over, on whatever screen the real director is showing."""

import time
from dataclasses import replace as with_fields
from itertools import pairwise
from statistics import quantiles

from msgspec.structs import replace

from kiosk.rules.cards import DECK
from kiosk.screen import theme
from kiosk.screen.scene import CENTRE, CardItem, Flight, Ring

ACTS = ("deal", "race", "reveal")
ACT_S = 1.5
FEWEST_CARDS = 24
SETTLING_S = 5


def p99_ms(times_ns):
    return quantiles(times_ns, n=100, method="inclusive")[-1] / 1e6


class Rehearsal:
    """A director round the real one, which is asked for a whole new scene at each change of act."""

    def __init__(self, stage, director, seconds):
        self._stage, self._director = stage, director
        self._acts = len(ACTS) * max(1, round(seconds / ACT_S))
        self._began, self._number, self._cards = None, -1, []
        self._frames = []
        stage.on_frame.append(lambda frame: self._frames.append((self._number, frame)))

    def __getattr__(self, name):
        return getattr(self._director, name)

    def scene(self):
        scene, now = self._director.scene(), time.monotonic()
        cards = [item for item in scene.items if isinstance(item, CardItem)]
        if self._began is None and len(cards) >= FEWEST_CARDS:
            self._began = now + SETTLING_S
            for number in range(self._acts + 1):
                self._stage.wake(SETTLING_S + number * ACT_S + 0.001)
        if self._began is None or now < self._began:
            return scene
        self._number = int((now - self._began) / ACT_S)
        self._cards = max(self._cards, cards, key=len)
        if self._number >= self._acts:
            self._stage.stop()
        changed = getattr(self, "_" + ACTS[self._number % len(ACTS)])(cards)
        items = [changed.pop(item.key, item) for item in scene.items]
        return with_fields(scene, items=[*items, *changed.values()])

    def figures(self):
        acts = {act: [] for act in ACTS}
        for number, frame in self._frames:
            if number >= 0:
                acts[ACTS[number % len(ACTS)]].append(frame)
        gaps_ns = [
            later.shown_ns - frame.shown_ns
            for (number, frame), (same, later) in pairwise(self._frames)
            if number == same and number % len(ACTS) == 0
        ]
        return {
            "first_frame": self._frames[0][1].shown_ns / 1e9,
            "cards": [(card.width, card.height) for card in self._cards],
            "fps": 1e9 * len(gaps_ns) / sum(gaps_ns),
            "python_ms": {a: p99_ms(f.drawing_ns - f.began_ns for f in acts[a]) for a in ACTS},
            "busy_ms": {a: p99_ms(f.busy_ns for f in acts[a]) for a in ACTS},
        }

    def _flight(self, card, delay_s=0):
        return Flight(-1 - self._number, CENTRE, card.width, card.height, theme.FLIGHT_S, delay_s)

    def _deal(self, cards):
        step_s = (ACT_S - theme.FLIGHT_S) / len(cards)
        return {
            card.key: replace(card, face=None, flight=self._flight(card, n * step_s))
            for n, card in enumerate(cards)
        }

    def _race(self, cards):
        start_ns = round(1e9 * (self._began + self._number * ACT_S))
        ring = Ring("rehearsed", CENTRE, 124, 9, theme.GOLD, (start_ns, start_ns + 3 * 10**9))
        backs = {card.key: replace(card, face=None, flight=None) for card in cards}
        discard = replace(cards[-1], face=DECK[self._number % 52], flight=self._flight(cards[-1]))
        return backs | {discard.key: discard, ring.key: ring}

    def _reveal(self, cards):
        return {
            card.key: replace(card, face=DECK[(n + 7 * self._number) % 52], flight=None)
            for n, card in enumerate(cards)
        }
