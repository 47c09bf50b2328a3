"""The real link, with its thread and pyserial, to a dealer on a pseudo-terminal."""

import threading

import pytest

from kiosk.dealer.simulator.mechanism import BARRIER_CUT
from kiosk.table.dealing import Aim, SetAngles, ThrowCard, Thrown
from tests.dealer.bench import OFF
from tests.dealer.listener import ANGLES, PATIENCE_S, STRENGTHS

STEPS = {
    "homing": lambda motors, sensors: motors.step < 0,
    "turning": lambda motors, sensors: motors.step > 0,
    "spinning up": lambda motors, sensors: motors.flywheel > 0,
    "feeding": lambda motors, sensors: motors.feed > 0,
    "passing": lambda motors, sensors: sensors & BARRIER_CUT,
    "retracting": lambda motors, sensors: motors.feed < 0,
}


class Tripwire:
    """Holds a chip still at a step until it is reset, so that a test can strike just there."""

    def __init__(self, chip, step):
        self._chip, self._is_there = chip, STEPS[step]
        self.receive, self.transmit = chip.receive, chip.transmit
        self.tripped = threading.Event()
        self._is_held = False

    def reset(self):
        self._is_held = False
        self._chip.reset()

    def tick(self, sensors):
        if self._is_held:
            return OFF
        motors = self._chip.tick(sensors)
        if not self.tripped.is_set() and self._is_there(motors, sensors):
            self._is_held = True
            self.tripped.set()
        return motors


def test_six_hands_are_dealt(plug, connect):
    dealer = plug()
    table = connect(dealer.port).until("ready")
    for seat in [1, 2, 3, 4, 5, 6] * 4:
        assert table.throw(seat) == "dealt"
        assert dealer.mechanism.strength == STRENGTHS[seat - 1]
    assert dealer.mechanism.thrown == pytest.approx(ANGLES * 4, abs=0.7)


def test_calibrating_aims_tries_and_then_keeps(plug, connect):
    dealer = plug()
    table = connect(dealer.port).until("ready")
    assert table.ask(Aim(1, 10)) == "aimed"
    assert dealer.mechanism.angle == pytest.approx(10, abs=0.7)
    assert (table.ask(ThrowCard(2, 1, angle=15, strength=33)), dealer.mechanism.strength) == (
        "dealt",
        33,
    )
    table.link.send(SetAngles((20, *ANGLES[1:]), (44, *STRENGTHS[1:])))
    assert (table.throw(1), dealer.mechanism.strength) == ("dealt", 44)
    assert dealer.mechanism.thrown == pytest.approx([15, 20], abs=0.7)


@pytest.mark.parametrize("mishap", ["unplug", "reset"])
@pytest.mark.parametrize("step", STEPS)
def test_cut_off_at_each_step_it_asks_and_reconnects(new_chip, plug, connect, step, mishap):
    chip = Tripwire(new_chip(), step)
    dealer = plug(chip)
    table = connect(dealer.port).until("ready")
    table.link.send(ThrowCard(1, 1))
    assert chip.tripped.wait(PATIENCE_S)
    getattr(dealer, mishap)()
    assert table.answer() == Thrown(1, "unknown")
    assert table.state.status != "ready"
    dealer.plug_in()
    assert table.until("ready").throw(2) == "dealt"
    # A card that has reached the flywheel is thrown even as the flywheel runs down.
    expected = [30, 60] if step in ("passing", "retracting") else [60]
    assert dealer.mechanism.thrown == pytest.approx(expected, abs=0.7)


def test_a_dealer_plugged_in_late_is_found(plug, connect):
    dealer = plug()
    dealer.unplug()
    table = connect(dealer.port).until("absent", saying="Plug it in, or deal by hand")
    assert table.throw(1) == "absent"
    dealer.plug_in()
    assert table.until("ready").throw(1) == "dealt"
    assert len(dealer.mechanism.thrown) == 1


def test_older_firmware_says_which_to_update_and_how(new_chip, plug, connect):
    table = connect(plug(new_chip(0)).port).until("wrong_firmware")
    assert "To update the dealer" in str(table.state.words)
    assert "gringo dealer flash" in str(table.state.words)
    assert table.throw(1) == "absent"


def test_closing_answers_the_open_order_and_frees_the_port(new_chip, plug, connect):
    chip = Tripwire(new_chip(), "feeding")
    dealer = plug(chip)
    table = connect(dealer.port).until("ready")
    table.link.send(ThrowCard(1, 1))
    assert chip.tripped.wait(PATIENCE_S)
    table.link.close()
    assert table.answer() == Thrown(1, "unknown")
    assert table.throw(1) == "absent"
    dealer.reset()
    assert connect(dealer.port).until("ready").throw(1) == "dealt"
