"""The real Kivy window, in this process, under an Xvfb of its own.

Positions are on the table, with y up. Each touch and key is followed by one turn of the main loop,
unless `frame=False` leaves it to arrive in the same frame as the next.
"""

import contextlib
import os
import subprocess
import time

import pytest
from PIL import Image

from kiosk.screen.scene import Pose
from kiosk.screen.stage.devices import Report
from kiosk.screen.stage.window import WindowOptions, open_window

SIZE = (1024, 600)
"""The smallest screen that the table is made for, and the quickest to draw."""


@contextlib.contextmanager
def xvfb(size="1920x1200"):
    """Gives the name of a new display. The server ends with this process, even a killed one."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    server = subprocess.Popen(
        ["setpriv", "--pdeathsig", "TERM", *command, "-noreset"],
        pass_fds=[write],
        stderr=subprocess.DEVNULL,
    )
    os.close(write)
    with os.fdopen(read) as pipe:
        number = pipe.readline().strip()
    assert number, "Xvfb did not start"
    try:
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()


class Window:
    def __init__(self, display, size=SIZE):
        self.display = display
        # Only for a moment, or the commands that other tests run would find this display.
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", display)
            patch.setenv("SDL_VIDEODRIVER", "x11")
            self.stage = open_window(WindowOptions(size))
        from kivy.base import EventLoop

        from kiosk.screen.stage.inputs import Provider

        self.kivy = EventLoop.window
        self.director = None
        self.frames = 0
        self._reports = []
        self._fingers = {}
        self.stage.on_frame.append(self._count)
        EventLoop.add_input_provider(Provider(self._take_reports))

    @property
    def scene(self):
        return self.stage.scene

    def play(self, director, size=SIZE):
        """Start afresh with this director, and draw its first scene."""
        self._reports += [Report("lost", ("rig", f), 0, 0) for f in self._fingers]
        self._fingers.clear()
        self.stage.clear()
        self.director = director
        self.resize(*size)

    def frame(self):
        self.stage.turn(self.director)

    def until(self, condition, timeout=20):
        """Turn the loop until the condition is true, and return its value."""
        deadline = time.monotonic() + timeout
        while True:
            self.frame()
            if value := condition():
                return value
            assert time.monotonic() < deadline, f"not so after {timeout} s"
            time.sleep(0.01)

    def settle(self):
        """Wait for every card to come to rest."""
        self.until(lambda: not self.stage.has_moving_cards)

    def touch_down(self, finger, x, y, frame=True):
        self._touch("begin", finger, x, y, frame)

    def touch_move(self, finger, x, y, frame=True):
        self._touch("update", finger, x, y, frame)

    def touch_up(self, finger, x=None, y=None, frame=True):
        self._touch("end", finger, *(self._fingers[finger] if x is None else (x, y)), frame)
        del self._fingers[finger]

    def tap(self, x, y):
        """Down and up within one frame, so that a slow machine cannot make a hold of it."""
        self.touch_down("tap", x, y, frame=False)
        self.touch_up("tap")

    def key(self, name, down=True, frame=True):
        from kivy.core.window import Keyboard

        code = Keyboard.keycodes["spacebar" if name == "space" else name]
        self.kivy.dispatch(
            *(("on_key_down", code, 0, None, []) if down else ("on_key_up", code, 0))
        )
        if frame:
            self.frame()

    def type(self, text):
        self.kivy.dispatch("on_textinput", text)
        self.frame()

    def resize(self, width, height):
        if tuple(self.kivy.size) != (width, height):
            self.kivy.size = width, height
            self.until(lambda: (self.stage.view.width, self.stage.view.height) == (width, height))
            # The driver takes up the new size only at a swap.
            self.kivy.canvas.ask_update()
        self.frame()

    def pixels(self):
        """What is drawn now, as a Pillow image."""
        width, height, rgb = self.stage.pixels()
        return Image.frombytes("RGB", (width, height), rgb)

    def colour_at(self, x, y):
        at = self.stage.view.to_window(Pose(x, y))
        return self.pixels().getpixel((int(at.x), int(self.stage.view.height - at.y)))

    def screenshot(self, path):
        self.stage.screenshot(path)

    def _touch(self, phase, finger, x, y, frame):
        view = self.stage.view
        at = view.to_window(Pose(x, y))
        self._fingers[finger] = x, y
        self._reports.append(Report(phase, ("rig", finger), at.x / view.width, at.y / view.height))
        if frame:
            self.frame()

    def _take_reports(self):
        reports, self._reports = self._reports, []
        return reports

    def _count(self, frame):
        self.frames += 1


@pytest.fixture(scope="session")
def window():
    with xvfb() as display:
        with pytest.MonkeyPatch.context() as patch:
            # With threads, the software driver keeps megabytes of whichever old frames overlapped.
            patch.setenv("LP_NUM_THREADS", "0")
            opened = Window(display)
        yield opened
