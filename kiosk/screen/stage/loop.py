"""The main loop: inputs to the director, its scene to the canvas, and a frame if that changed."""

import gc
import heapq
import signal
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.image.img_sdl2 import ImageLoaderSDL2
from kivy.graphics import opengl

from kiosk.screen.scene import Director, Key, Scene, Stamp
from kiosk.screen.stage import textures
from kiosk.screen.stage.backdrop import Backdrop
from kiosk.screen.stage.feedback import feedback
from kiosk.screen.stage.inputs import Input, Inputs, Stroke, Touch
from kiosk.screen.stage.layer import Layer
from kiosk.screen.stage.sounds import Sounds
from kiosk.screen.stage.touch import Touches
from kiosk.screen.stage.viewport import Viewport

POLL_S = 1 / 60
SHORTEST_FRAME_S = 1 / 240
"""The display's refresh paces the frames. This is for one that does not, such as Xvfb."""


class Frame(NamedTuple):
    """On the monotonic clock."""

    began_ns: int
    shown_ns: int


class KivyStage:
    """Meets `Stage`. It is made by `open_window`, once in a process."""

    def __init__(
        self, window: Any, rotate: int, desktop: tuple[int, int] | None, offscreen: bool
    ) -> None:
        self.renderer: str = opengl.glGetString(opengl.GL_RENDERER).decode(errors="replace")
        self.heartbeat_ns = time.monotonic_ns()
        """When the main loop last turned, whether or not it drew. Any thread may read it."""
        self.on_frame: list[Callable[[Frame], None]] = []
        """Each is called after every frame that is put up."""
        self.scene = Scene()
        self.view = Viewport(window.width, window.height, rotate)
        self.inputs = Inputs(window, desktop)
        self._window, self._offscreen = window, offscreen
        self._touches, self.sounds = Touches(), Sounds(self.wake)
        self._backdrop = Backdrop(self.view)
        self.layer = Layer()
        self._announced: dict[Key, object] = {}
        self._alarms: list[float] = []
        self._alarms_lock = threading.Lock()
        self._is_stale, self._is_stopping = True, False
        window.canvas.add(self._backdrop.canvas)
        window.canvas.add(self.layer.canvas)
        window.bind(on_request_close=lambda *_, **__: self.stop())
        EventLoop.start()

    @property
    def touch_devices(self) -> list[str]:
        """The names of the panels that are being read now."""
        return self.inputs.panels.names

    @property
    def has_moving_cards(self) -> bool:
        return self.layer.has_moving_cards

    def wake(self, after_s: float = 0) -> None:
        with self._alarms_lock:
            heapq.heappush(self._alarms, time.monotonic() + after_s)

    def play(self, sound: str, after_s: float = 0, volume: float = 1) -> None:
        self.sounds.add(sound, time.monotonic() + after_s, volume)

    def rotate(self, degrees: int) -> None:
        """Turns the picture and the touches, clockwise from how the display is made."""
        self.view = Viewport(self.view.width, self.view.height, degrees)
        self._backdrop.resize(self.view)

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return textures.measure(text, bold) * size

    def stop(self) -> None:
        self._is_stopping = True

    def run(self, director: Director) -> None:
        """Until `stop`, the window's close button, SIGTERM or SIGINT."""
        stoppers = (signal.SIGTERM, signal.SIGINT)
        before = {number: signal.signal(number, lambda *_: self.stop()) for number in stoppers}
        # What start-up made is here to stay, and a collection that walked it would drop frames.
        gc.freeze()
        self._is_stale = True
        try:
            due = time.monotonic()
            while not self._is_stopping:
                # Garbage is collected between frames, where there is time to spare.
                gc.disable()
                has_drawn = self.turn(director)
                gc.enable()
                if not self._offscreen:
                    self.sounds.start()
                now = time.monotonic()
                due = max(due + (SHORTEST_FRAME_S if has_drawn else POLL_S), now)
                time.sleep(due - now)
        finally:
            self._is_stopping = False
            self.sounds.stop(timeout_s=2)
            for number, handler in before.items():
                signal.signal(number, handler)

    def turn(self, director: Director) -> bool:
        """One turn of the main loop. Says whether it put up a frame."""
        now_ns = time.monotonic_ns()
        # The window's keys and clicks have no time, but they came after the last turn's.
        turn, self.heartbeat_ns = Stamp(now_ns, now_ns - self.heartbeat_ns - 1), now_ns
        inputs = self.inputs.gather()
        Clock.tick()
        self._fit()
        for each in inputs:
            self._deliver(each, director, turn)
        if any([self._touches.advance(now_ns), self._is_woken(), self._is_stale]):
            self._is_stale = False
            self.scene = director.scene(now_ns)
            self._touches.lay_out(self.scene.zones)
            self.layer.show(self.scene.items, now_ns)
        self.layer.touch(feedback(self.scene, self._touches, now_ns), now_ns)
        self.layer.paint(self.view, now_ns)
        self.sounds.play_due(time.monotonic())
        Clock.tick_draw()
        frame = self._put_up(now_ns) if self._window.canvas.needs_redraw else None
        self._announce(frame.shown_ns if frame else time.monotonic_ns())
        if frame:
            for hook in self.on_frame:
                hook(frame)
        return frame is not None

    def clear(self) -> None:
        """Forget every card, finger and alarm, as before another director."""
        self._touches, self._announced, self._is_stale = Touches(), {}, True
        self.layer.clear()
        self.inputs.forget()
        with self._alarms_lock:
            self._alarms.clear()

    def pixels(self) -> tuple[int, int, bytes]:
        """The width, the height and the RGB rows, from the top, of the last scene as it stands."""
        width, height = self._window.size
        self._window.dispatch("on_draw")
        rgba = opengl.glReadPixels(0, 0, width, height, opengl.GL_RGBA, opengl.GL_UNSIGNED_BYTE)
        stride = 4 * width
        rows = bytearray().join(rgba[y * stride : (y + 1) * stride] for y in range(height)[::-1])
        del rows[3::4]
        return width, height, bytes(rows)

    def screenshot(self, path: Path | str) -> None:
        width, height, rgb = self.pixels()
        ImageLoaderSDL2.save(str(path), width, height, "rgb", rgb, False, "png")

    def _fit(self) -> None:
        width, height = self._window.size
        if (width, height) != (self.view.width, self.view.height):
            self.view = Viewport(width, height, self.view.rotate)
            self._window.update_viewport()
            self._backdrop.resize(self.view)

    def _is_woken(self) -> bool:
        now, is_woken = time.monotonic(), False
        with self._alarms_lock:
            while self._alarms and self._alarms[0] <= now:
                heapq.heappop(self._alarms)
                is_woken = True
        return is_woken

    def _deliver(self, event: Input, director: Director, turn: Stamp) -> None:
        # A finger that only moves runs no zone's callback, so a drag needs no new scenes.
        self._is_stale |= not (isinstance(event, Touch) and event.phase == "update")
        match event:
            case str():
                director.typed(event)
            case Stroke(name, down):
                director.key(name, down, turn)
            case Touch("begin", finger, x, y, stamp):
                director.contact(finger, self.view.to_table(x, y))
                self._touches.begin(finger, self.view.to_table(x, y), turn.at_ns, stamp or turn)
            case Touch("update", finger, x, y):
                director.contact(finger, self.view.to_table(x, y))
                self._touches.move(finger, self.view.to_table(x, y))
            case Touch(phase, finger):
                director.contact(finger, None)
                if phase == "end":
                    self._touches.end(finger, turn.at_ns)
                else:
                    self._touches.cancel(finger)

    def _put_up(self, began_ns: int) -> Frame:
        self._window.dispatch("on_draw")
        self._window.dispatch("on_flip")
        if self._offscreen:
            # With no screen to swap to, frames would queue up in the driver without end.
            opengl.glFinish()
        return Frame(began_ns, time.monotonic_ns())

    def _announce(self, shown_ns: int) -> None:
        """A card that a scene stops asking about is forgotten, so asking anew gets an answer."""
        asked = self.scene.shown
        self._announced = {key: seen for key, seen in self._announced.items() if key in asked}
        for key, callback in asked.items():
            if (card := self.layer.face_up(key)) and self._announced.get(key) != card.face:
                self._announced[key], self._is_stale = card.face, True
                callback(shown_ns)
