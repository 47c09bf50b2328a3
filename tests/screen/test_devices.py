"""Touch panels that come and go."""

import pytest

from kiosk.screen.stage.devices import POSITION_X, SLOT
from tests.screen.panels import Machine


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def heard(machine, now):
    return [(r.phase, r.contact[1], r.x, r.y) for r in machine.panels.read(now)]


def test_each_finger_is_followed_apart(machine):
    panel = machine.plug()
    panel.down(0, 250, 0)
    panel.down(1, 500, 1000)
    panel.send((SLOT, 0), (POSITION_X, 750))
    panel.up(1)
    assert heard(machine, 0) == [
        ("begin", 0, 0.25, 1),
        ("begin", 1, 0.5, 0),
        ("update", 0, 0.75, 1),
        ("end", 1, 0.5, 0),
    ]


def test_a_slot_that_is_reused_at_once_is_a_new_finger(machine):
    panel = machine.plug()
    panel.down(0, 250, 0)
    panel.down(0, 750, 0)
    assert heard(machine, 0) == [("begin", 0, 0.25, 1), ("lost", 0, 0.75, 1), ("begin", 0, 0.75, 1)]


def test_a_touchpad_and_a_keyboard_are_not_panels(machine):
    machine.plug("event0", "Touchpad", properties="5").down(0, 1, 1)
    machine.plug("event1", "Keyboard", properties="0", axes="0")
    machine.plug("event2", "Pen", axes="3")
    assert heard(machine, 0) == []
    assert machine.panels.names == []


def test_a_panel_that_appears_late_works(machine):
    assert heard(machine, 0) == []
    machine.plug().down(0, 500, 500)
    assert heard(machine, 1) == [("begin", 0, 0.5, 0.5)]
    assert machine.panels.names == ["Panel"]


def test_a_panel_that_will_not_open_yet_is_tried_again(machine):
    machine.plug()
    node, device = machine.devices.popitem()
    assert (heard(machine, 0), machine.panels.names) == ([], [])
    machine.devices[node] = device
    assert (heard(machine, 1), machine.panels.names) == ([], ["Panel"])


def test_a_replugged_panel_lets_go_of_its_fingers_and_works_again(machine):
    old = machine.plug()
    old.down(0, 500, 500)
    heard(machine, 0)
    machine.unplug()
    machine.plug().down(0, 0, 0)
    assert heard(machine, 1) == [("lost", 0, 0.5, 0.5), ("begin", 0, 0, 1)]
    assert old.is_closed
