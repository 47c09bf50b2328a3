"""Touch panels that come and go."""

import pytest

from kiosk.screen.scene import Stamp
from kiosk.screen.stage.devices import MT_TOOL_PALM, TouchPanels
from tests.gadgets import KEYBOARD, PANEL

PALM = "ABS_MT_TOOL_TYPE", MT_TOOL_PALM


@pytest.fixture
def panels(ports):
    return TouchPanels()


@pytest.fixture
def panel(ports, panels):
    gadget = ports.plug(PANEL, interval="4ms")
    heard(panels)
    return gadget


def heard(panels, now=0):
    return [(r.phase, r.contact[1], r.x, r.y) for r in panels.read(now)]


def test_each_finger_is_followed_apart(panels, panel):
    panel.down(0, 250, 0)
    panel.down(1, 500, 1000)
    panel.send(("ABS_MT_SLOT", 0), ("ABS_MT_POSITION_X", 750))
    panel.up(1)
    assert heard(panels) == [
        ("begin", 0, 0.25, 1),
        ("begin", 1, 0.5, 0),
        ("update", 0, 0.75, 1),
        ("end", 1, 0.5, 0),
    ]


def test_a_finger_has_the_kernels_time_and_the_panels_polling_interval(panels, panel):
    panel.down(0, 250, 0, at_ns=1234)
    assert [report.stamp for report in panels.read(0)] == [Stamp(1234, late_ns=4_000_000)]


def test_a_slot_that_is_reused_at_once_is_a_new_finger(panels, panel):
    panel.down(0, 250, 0)
    panel.down(0, 750, 0)
    assert heard(panels) == [("begin", 0, 0.25, 1), ("lost", 0, 0.75, 1), ("begin", 0, 0.75, 1)]


def test_a_palm_does_nothing(panels, panel):
    panel.down(0, 250, 0, PALM)
    panel.send(("ABS_MT_POSITION_X", 300))
    panel.up(0)
    assert heard(panels) == []


def test_a_finger_that_turns_out_to_be_a_palm_never_taps(panels, panel):
    panel.down(0, 250, 0)
    panel.send(PALM)
    panel.send(("ABS_MT_TOOL_TYPE", 0))
    panel.up(0)
    assert [phase for phase, *_ in heard(panels)] == ["begin", "lost"]


def test_after_an_overflow_only_the_fingers_that_stayed_down_go_on(panels, panel):
    panel.down(0, 0, 0)
    panel.down(1, 0, 0)
    heard(panels)
    fingers = {0: 0, 1: -1, 2: 77}
    state = [v for s, f in fingers.items() for v in (("ABS_MT_SLOT", s), ("ABS_MT_TRACKING_ID", f))]
    panel.send(*state, is_state=True)
    panel.up(2)
    panel.up(0)
    assert [each[:2] for each in heard(panels)] == [("update", 0), ("lost", 1), ("end", 0)]


def test_a_touchpad_a_keyboard_and_a_pen_are_not_panels(ports, panels):
    others = ports.plug(PANEL, properties="5"), ports.plug(KEYBOARD), ports.plug(PANEL, bitmap="3")
    assert (heard(panels), panels.names) == ([], [])
    assert not any(gadget.readers for gadget in others)


def test_a_panel_that_comes_late_and_will_not_open_yet_is_tried_again(ports, panels):
    heard(panels, 0)
    panel = ports.plug(PANEL, bitmap="2608000 3")
    panel.is_forbidden = True
    assert (heard(panels, 1), panels.names) == ([], [])
    panel.is_forbidden = False
    assert (heard(panels, 2), panels.names) == ([], ["Panel"])


def test_a_replugged_panel_lets_go_of_its_fingers_and_works_again(ports, panels, panel):
    panel.down(0, 500, 500)
    heard(panels)
    ports.unplug(panel)
    again = ports.plug(PANEL)
    assert heard(panels, 0.5) == []
    assert heard(panels, 1) == [("lost", 0, 0.5, 0.5)]
    again.down(0, 0, 0)
    assert heard(panels, 1) == [("begin", 0, 0, 1)]
    assert not panel.readers
