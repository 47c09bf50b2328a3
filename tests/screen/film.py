"""Films the real window on a fake clock, so that each frame is right however slow the machine is.

While a film is made, the monotonic clock stands still, and a sleep on the main thread moves it. So
a `Family` plays as it does in any test, and takes no real time.

    with studio() as film, film.table(entries, language="pt") as family:
        family.tap("stock")
        film.shoot(0.6, every=0.05)
        film.save_sheet("draw.png")
"""

import contextlib
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image, ImageDraw

from kiosk.screen.scene import Picture, Text
from kiosk.settings import RaceSettings
from tests.app.family import sitting
from tests.screen.overdraw import screens_blended
from tests.screen.window import Window, xvfb

STEP_S = 1 / 60
FULL_SIZE = 1920, 1080
LABEL = 26
real_sleep = time.sleep


class Shot(NamedTuple):
    label: str
    seconds: float
    image: Image.Image


class Film:
    def __init__(self, window, patch):
        self.window, self.now_ns = window, time.monotonic_ns()
        self.shots = []
        self.is_wordless = False
        """Words are left out of each new scene. Numbers stay."""
        self._loop = None
        self._turn, self._show = window.frame, window.stage.layer.show
        patch.setattr(time, "monotonic_ns", lambda: self.now_ns)
        patch.setattr(time, "monotonic", lambda: self.now_ns / 1e9)
        patch.setattr(time, "sleep", self._sleep)
        patch.setattr(window, "frame", self._frame)
        patch.setattr(window.stage.layer, "show", self._show_or_blank)

    @contextlib.contextmanager
    def table(self, entries=None, *, size=FULL_SIZE, **options):
        """The whole program at its true pace, as a `Family`. The options are those of `sitting`."""
        options = {"speed": 1, "race": RaceSettings(), "hardware": False, **options}
        with (
            tempfile.TemporaryDirectory() as data,
            sitting(self.window, Path(data), entries, size=size, **options) as family,
        ):
            self._loop = family.app.loop
            try:
                yield family
            finally:
                self._loop = None

    def press(self, seat):
        """That seat's key, down and up."""
        self.window.key(str(seat))
        self.window.key(str(seat), down=False)

    def wait(self, seconds):
        """Let time pass, a frame at a time."""
        until_ns = self.now_ns + round(seconds * 1e9)
        while self.now_ns < until_ns:
            self.now_ns = min(until_ns, self.now_ns + round(STEP_S * 1e9))
            self.window.frame()

    def shoot(self, seconds=0, every=0.1, *, at=None, label=""):
        """A frame now and then `every` so often; or a frame `at` each of these times from now."""
        times, gone = at or [n * every for n in range(round(seconds / every) + 1)], 0
        self.window.frame()
        for due in times:
            self.wait(due - gone)
            gone = due
            self.shots.append(Shot(f"{label} {due:.2f} s", self.now_ns / 1e9, self.window.pixels()))

    def most_blended(self, seconds, every=0.05):
        """Let time pass, and give the most whole screens that one frame blended."""
        areas = []
        for _ in range(round(seconds / every)):
            self.wait(every)
            areas.append(screens_blended(self.window.stage))
        return max(areas)

    def save_sheet(self, path, columns=3, width=1920):
        """The shots so far, labelled, in rows. It starts a new reel."""
        shots, self.shots = self.shots, []
        across = width // columns
        down = across * shots[0].image.height // shots[0].image.width
        sheet = Image.new("RGB", (width, -(-len(shots) // columns) * (down + LABEL)))
        for n, shot in enumerate(shots):
            x, y = n % columns * across, n // columns * (down + LABEL)
            sheet.paste(shot.image.resize((across - 4, down), Image.LANCZOS), (x, y + LABEL))
            ImageDraw.Draw(sheet).text((x + 4, y + 2), shot.label.strip(), font_size=LABEL - 6)
        sheet.save(path)

    def save_gif(self, path, width=960, last_s=1.5):
        """The shots so far, each for as long as it was on the screen. It starts a new reel."""
        shots, self.shots = self.shots, []
        size = width, width * shots[0].image.height // shots[0].image.width
        ends = [shot.seconds for shot in shots[1:]] + [shots[-1].seconds + last_s]
        lengths = [round(1000 * (end - s.seconds)) for s, end in zip(shots, ends, strict=True)]
        frames = [shot.image.resize(size, Image.LANCZOS) for shot in shots]
        # With one palette and no dither, a frame stores only what has changed.
        sample = Image.fromarray(np.vstack(frames[:: len(frames) // 12 + 1])).quantize(255)
        first, *rest = (each.quantize(palette=sample, dither=Image.Dither.NONE) for each in frames)
        first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0)

    def _frame(self):
        """A turn of the main loop, after the table has caught up. Only a shot is really drawn."""
        self._let_the_table_catch_up()
        self.window.kivy.bind(on_draw=_skip, on_flip=_skip)
        try:
            self._turn()
        finally:
            self.window.kivy.unbind(on_draw=_skip, on_flip=_skip)

    def _let_the_table_catch_up(self):
        self.now_ns += 1
        while self._loop and self._loop.ping() < self.now_ns:
            assert self._loop.failure is None, repr(self._loop.failure)
            real_sleep(0.001)

    def _sleep(self, seconds):
        if threading.current_thread() is threading.main_thread():
            self.now_ns += round(seconds * 1e9)
            seconds = 0 if self._loop else seconds
        real_sleep(seconds)

    def _show_or_blank(self, items, now_ns):
        self._show([i for i in items if not (self.is_wordless and _is_words(i))], now_ns)


def _skip(_window):
    return True


def _is_words(item):
    if isinstance(item, Text):
        return sum(map(str.isalpha, item.text)) > 1
    return isinstance(item, Picture) and item.name.startswith("words/")


@contextlib.contextmanager
def studio():
    """For a script: a window of its own, which can be opened once in a process."""
    with xvfb() as display, pytest.MonkeyPatch.context() as patch:
        yield Film(Window(display, FULL_SIZE), patch)


@pytest.fixture
def film(window, monkeypatch):
    return Film(window, monkeypatch)
