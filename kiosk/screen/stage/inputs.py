"""Gathers the panels, the mouse and the keys into one list for each frame, with no duplicates."""

import time
from collections.abc import Callable, Hashable, Iterable
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from kivy.base import EventLoop
from kivy.input.motionevent import MotionEvent
from kivy.input.provider import MotionEventProvider

from kiosk.screen.scene import Stamp
from kiosk.screen.stage.devices import Report, TouchPanels

ECHO_S = 0.3
"""A desktop repeats a finger as a click. One so soon after a finger is taken for that."""
MOUSE = 0
KEY_NAMES = {
    8: "backspace",
    9: "tab",
    13: "enter",
    27: "escape",
    32: "space",
    271: "enter",
    273: "up",
    274: "down",
    275: "right",
    276: "left",
    **{code: chr(code) for code in range(33, 127)},
    **{256 + digit: str(digit) for digit in range(10)},
}
TOP_ROW = {30 + place: digit for place, digit in enumerate("1234567890")}
"""By scancode, since some layouts have the digits on shift."""
KERNEL_NAMES = {
    40: "KEY_ENTER",
    41: "KEY_ESC",
    42: "KEY_BACKSPACE",
    88: "KEY_KPENTER",
    **{scancode: f"KEY_{digit}" for scancode, digit in TOP_ROW.items()},
    **{89 + place: f"KEY_KP{digit}" for place, digit in enumerate("1234567890")},
}
"""By scancode, the keys that the table acts on."""


class Touch(NamedTuple):
    """In window pixels, with y up. Its phase is that of a `Report`."""

    phase: str
    finger: int
    x: float
    y: float
    stamp: Stamp | None = None


class Stroke(NamedTuple):
    name: str
    down: bool


Input: TypeAlias = Touch | Stroke | str
"""A string is typed text."""


class _Contact(MotionEvent):  # type: ignore[misc]
    is_lost = False
    start: tuple[float, float]
    """Kivy's own original position moves with the finger until the end of the first frame."""
    stamp: Stamp | None

    def depack(self, args: tuple[float, float]) -> None:
        self.sx, self.sy = args
        super().depack(args)


class Provider(MotionEventProvider):  # type: ignore[misc]
    """Feeds Kivy's event loop with reports that go from 0 to 1 across and up the window."""

    _fingers = count(MOUSE + 1)

    def __init__(self, read: Callable[[], Iterable[Report]]) -> None:
        super().__init__("panels", "")
        self._read = read
        self._down: dict[Hashable, _Contact] = {}

    def update(self, dispatch_fn: Callable[[str, _Contact], None]) -> None:
        for phase, key, x, y, stamp in self._read():
            if phase == "begin":
                finger = next(self._fingers)
                self._down[key] = _Contact(self.device, finger, (x, y), True, "touch")
                self._down[key].start, self._down[key].stamp = (x, y), stamp
                dispatch_fn(phase, self._down[key])
            elif contact := self._down.get(key):
                contact.move((x, y))
                contact.is_lost = phase == "lost"
                if phase != "update":
                    del self._down[key]
                dispatch_fn(phase if phase == "update" else "end", contact)


class Inputs:
    def __init__(self, window: Any, desktop: tuple[int, int] | None) -> None:
        """`desktop` is the size of the screen that the window shares, or None on a console."""
        self.panels = TouchPanels()
        self.is_a_button: Callable[[str], bool] = lambda key: False
        """Whether a key, by the kernel's name, reaches the table as a USB button already."""
        self._window, self.desktop = window, desktop
        self._gathered: list[Input] = []
        self._clicks: list[Touch] = []
        self._is_clicking = False
        self._touched_at = 0.0
        self._keys: dict[int, str] = {}
        EventLoop.add_input_provider(Provider(self._read_panels))
        window.bind(
            on_motion=self._on_motion,
            on_mouse_down=lambda _, x, y, button, __: self._on_mouse("begin", x, y, button),
            on_mouse_move=lambda _, x, y, __: self._on_mouse("update", x, y, "left"),
            on_mouse_up=lambda _, x, y, button, __: self._on_mouse("end", x, y, button),
            on_key_down=self._on_key_down,
            on_key_up=self._on_key_up,
            on_textinput=lambda _, text: self._gathered.append(text),
        )

    def forget(self) -> None:
        """Drop whatever has arrived or is held down."""
        self.gather()
        self._is_clicking, self._touched_at = False, 0.0
        self._keys.clear()

    def gather(self) -> list[Input]:
        # The panels are read last, so a finger is always known by the time that its echo is judged.
        self._window.mainloop()
        EventLoop.dispatch_input()
        gathered = self._gathered + [click for click in self._clicks if self._is_real(click)]
        self._gathered, self._clicks = [], []
        return gathered

    def _read_panels(self) -> Iterable[Report]:
        for report in self.panels.read(time.monotonic()):
            if self.desktop is None or self._window.fullscreen:
                yield report
                continue
            # A panel covers the whole desktop, and does not know whose window is under a finger.
            window, (width, height) = self._window, self._window.system_size
            x = (report.x * self.desktop[0] - window.left) / width
            y = 1 - ((1 - report.y) * self.desktop[1] - window.top) / height
            if report.phase != "begin" or (window.focus and 0 <= x <= 1 and 0 <= y <= 1):
                yield report._replace(x=x, y=y)

    def _on_motion(self, window: Any, phase: str, contact: _Contact) -> bool:
        x, y = contact.start if phase == "begin" else (contact.sx, contact.sy)
        x, y = x * window.width, y * window.height
        if phase != "update":
            self._touched_at = time.monotonic()
        if phase == "end":
            self._gathered.append(Touch("update", contact.id, x, y))
            phase = "lost" if contact.is_lost else phase
        self._gathered.append(Touch(phase, contact.id, x, y, contact.stamp))
        return True

    def _on_mouse(self, phase: str, x: float, y: float, button: str) -> None:
        if button == "left":
            density = self._window.width / self._window.system_size[0]
            x, y = (x + 0.5) * density, self._window.height - (y + 0.5) * density
            self._clicks.append(Touch(phase, MOUSE, x, y))

    def _is_real(self, click: Touch) -> bool:
        if click.phase == "begin":
            is_panel_alone = self.desktop is None and bool(self.panels.names)
            is_echo = time.monotonic() - self._touched_at < ECHO_S
            self._is_clicking = not (is_panel_alone or is_echo)
        is_real = self._is_clicking
        if click.phase == "end":
            self._is_clicking = False
        return is_real

    def _on_key_down(self, _: Any, code: int, scancode: int, *rest: Any) -> bool:
        name = TOP_ROW.get(scancode) or KEY_NAMES.get(code)
        if name and code not in self._keys and not self.is_a_button(KERNEL_NAMES.get(scancode, "")):
            self._keys[code] = name
            self._gathered.append(Stroke(name, down=True))
        return True

    def _on_key_up(self, _: Any, code: int, *rest: Any) -> None:
        if name := self._keys.pop(code, None):
            self._gathered.append(Stroke(name, down=False))
