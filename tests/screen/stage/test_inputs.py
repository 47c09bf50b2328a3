"""Fingers, the mouse and keys, on their way through Kivy."""

import os
import subprocess
import time
from types import SimpleNamespace

import pytest

from kiosk.screen.scene import CENTRE, Pose, Stamp, Zone
from kiosk.screen.stage.devices import TouchPanels
from tests.gadgets import PANEL
from tests.screen.samples import Still


@pytest.fixture
def done(window):
    """What happens to one zone at the centre of the table."""
    done = []
    gestures = {
        name: lambda *_, name=name: done.append(name) for name in ("press", "tap", "release")
    }
    window.play(Still(zones=[Zone("stock", CENTRE, 100, 100, **gestures)]))
    return done


@pytest.fixture
def clock(window, monkeypatch):
    clock = SimpleNamespace(now=time.monotonic(), monotonic=lambda: clock.now)
    monkeypatch.setattr("kiosk.screen.stage.inputs.time", clock)
    return clock


@pytest.fixture
def panel(window, done, ports, monkeypatch):
    monkeypatch.setattr(window.stage.inputs, "panels", TouchPanels())
    panel = ports.plug(PANEL)
    window.frame()
    return panel


def mouse(window, *events):
    for event in events:
        window.kivy.dispatch(f"on_mouse_{event}", 512, 300, "left", [])


def xdotool(window, *arguments):
    environment = {**os.environ, "DISPLAY": window.display}
    subprocess.run(["xdotool", *map(str, arguments)], env=environment, check=True)


def centre_of(window):
    """In thousandths of the desktop."""
    width, height = window.stage.inputs.desktop
    return (window.kivy.left + 512) * 1000 // width, (window.kivy.top + 300) * 1000 // height


def test_presses_and_keys_in_one_frame_tie(window):
    pressed = []
    window.play(Still(zones=[Zone(x, Pose(x, 99), 99, 99, race=pressed.append) for x in (99, 999)]))
    window.touch_down(1, 99, 99, frame=False)
    window.touch_down(2, 999, 99, frame=False)
    window.key("3")
    window.key("3", down=False)
    (_, _, down), (_, _, up) = window.director.keys
    assert pressed == [down, down]
    assert up.at_ns - up.late_ns == down.at_ns + 1 < up.at_ns


def test_a_race_button_is_timed_by_the_touch_and_not_by_the_frame(window, panel):
    pressed = []
    window.play(Still(zones=[Zone("race", CENTRE, 99, 99, race=pressed.append)]))
    panel.down(0, *centre_of(window), at_ns=1234)
    panel.up(0)
    window.frame()
    assert pressed == [Stamp(1234, late_ns=8_000_000)]


def test_a_quick_swipe_belongs_to_where_it_began(window, done):
    window.touch_down(1, *CENTRE[:2], frame=False)
    window.touch_up(1, 100, 100)
    assert done == ["press", "release"]
    first, *_, last = window.director.contacts
    assert first[1] == pytest.approx(CENTRE)
    assert last == (first[0], None)


def test_a_held_key_does_not_repeat_and_the_keypad_has_digits(window, done):
    for name, down in [("numpad4", True)] * 3 + [("numpad4", False), ("escape", True)]:
        window.key(name, down)
    window.key("escape", down=False)
    heard = [key[:2] for key in window.director.keys]
    assert heard == [("4", True), ("4", False), ("escape", True), ("escape", False)]


def test_on_a_console_a_finger_that_also_arrives_as_a_mouse_is_one_move(
    window, done, panel, clock, monkeypatch
):
    monkeypatch.setattr(window.stage.inputs, "desktop", None)
    panel.down(0, 500, 500)
    panel.up(0)
    window.frame()
    clock.now += 5
    mouse(window, "down", "up")
    window.frame()
    assert done == ["press", "tap", "release"]
    assert window.stage.touch_devices == ["Panel"]


def test_on_a_desktop_a_fingers_echo_is_dropped_but_the_mouse_works(window, done, panel, clock):
    mouse(window, "down")
    panel.down(0, *centre_of(window))
    window.frame()
    clock.now += 1
    mouse(window, "up")
    panel.up(0)
    window.frame()
    assert done == ["press", "tap", "release"]
    clock.now += 1
    mouse(window, "down", "up")
    window.frame()
    assert done.count("tap") == 2


def test_a_finger_beside_the_window_is_not_ours(window, done, panel):
    panel.down(0, 999, 999)
    window.frame()
    assert window.director.contacts == []


def test_unplugging_the_panel_releases_its_finger_with_no_tap(window, done, ports, panel, clock):
    panel.down(0, *centre_of(window))
    window.frame()
    ports.unplug(panel)
    clock.now += 2
    window.frame()
    assert done == ["press", "release"]


def test_real_clicks_and_keys_arrive_once_and_the_right_button_does_nothing(window, done):
    xdotool(window, "search", "--name", "^Gringo$", "windowfocus", "--sync")
    xdotool(window, "mousemove", window.kivy.left + 512, window.kivy.top + 300)
    xdotool(window, "click", 3, "click", 4, "click", 1, "key", "2", "Return")
    window.until(lambda: len(window.director.keys) == 4)
    assert done == ["press", "tap", "release"]
    assert [name for name, down, _ in window.director.keys if down] == ["2", "enter"]
    assert window.director.texts == ["2"]
