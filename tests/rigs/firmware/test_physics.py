"""The compiled firmware deals in the model of plant.py, with the product's own host."""

import ctypes
import math
import random
from collections import Counter
from itertools import cycle, islice, product

import pytest

from kiosk.dealer.simulator.mechanism import STEPS_PER_TURN, Motors
from kiosk.settings import DealerSettings
from kiosk.settings.limits import LEAST_STRENGTH, MOST_DEGREES, MOST_STRENGTH
from tests.dealer.bench import Bench
from tests.hardware.files import SCATTER
from tests.rigs.firmware.plant import Corner, Plant, build_plant, figures

pytestmark = pytest.mark.rig

PACK = 54
SEATS = list(zip(DealerSettings().angles, DealerSettings().strengths, strict=True))
CORNERS = [Corner(0.7, grip, drag) for grip, drag in product([0.7, 1.3], repeat=2)]
EXTREMES = list(product([0, MOST_DEGREES], [LEAST_STRENGTH, MOST_STRENGTH]))


@pytest.fixture(scope="module")
def physics(tmp_path_factory):
    return build_plant(tmp_path_factory.mktemp("plant"))


class Trial:
    """Deals, and counts each thing that goes wrong."""

    def __init__(self, physics, chip, corner):
        self.plant = Plant(physics, chip.seen, corner)
        self.bench, self.state = Bench(chip, self.plant), self.plant.state
        self.faults, self.misses, self.weakest = Counter(), [], []
        self.busy_ms = 0

    def set_up(self, cards, angle):
        """Switches the dealer off, loads it, and leaves the turret wherever a hand pushed it."""
        self.bench.machine.reset()
        self.plant.load(cards)
        self.state.angle = math.radians(angle)
        self.bench.wait(1200)
        self.bench.connected()

    def throw(self, angle, strength):
        state, plant = self.state, self.plant
        state.thrown = state.lost_steps = state.knocks = plant.has_unjammed = 0
        start_ms = self.bench.now_ms
        outcome = self.bench.throw(angle, strength)
        self.busy_ms += self.bench.now_ms - start_ms
        faults = {
            "jam": outcome != "dealt" or plant.has_unjammed or not state.thrown,
            "double feed": state.thrown > 1 or state.next_reach > plant.figures["nip_x"],
            "lost step": state.lost_steps > 0,
            "hit the stop": state.knocks > 0,
        }
        self.faults.update(name for name, happened in faults.items() if happened)
        if state.thrown:
            self.misses.append(abs(math.degrees(state.thrown_angle) - angle))
        if state.thrown and strength == LEAST_STRENGTH:
            self.weakest.append(state.thrown_speed)

    def summary(self):
        spare = self.plant.figures["nip_x"] - self.state.next_reach
        ends = sorted(self.weakest)[:1] + sorted(self.weakest)[-1:]
        weakest = " to ".join(f"{speed:.1f}" for speed in ends) or "no"
        return (
            f"{len(self.misses)} cards, {self.busy_ms / len(self.misses):.0f} ms each; "
            f"{dict(self.faults) or 'no fault'}; at most {max(self.misses):.1f} degrees off; "
            f"the next card stayed {spare * 1000:.1f} mm short of the flywheel; the weakest throws "
            f"left at {weakest} m/s"
        )


@pytest.mark.parametrize("full", [PACK, 2 * PACK])
@pytest.mark.parametrize("corner", CORNERS, ids=str)
def test_every_card_leaves_alone_and_on_its_line(physics, new_chip, times, corner, full):
    trial, chance = Trial(physics, new_chip(), corner), random.Random(f"{corner} {full}")
    hoppers = times([full, full - 1, full // 2, 12, 8, 4, 2, 1], range(full, 0, -1))
    count = times(8, 250)
    for cards in islice(cycle(hoppers), count):
        if cards == full:
            trial.set_up(full, chance.uniform(0, MOST_DEGREES))
        trial.state.cards = cards  # the small count takes cards off the top, to reach the last
        any_order = chance.uniform(0, MOST_DEGREES), chance.randint(LEAST_STRENGTH, MOST_STRENGTH)
        trial.throw(*chance.choice([*SEATS, *EXTREMES, any_order, any_order]))
    print(trial.summary())
    assert (trial.faults, len(trial.misses)) == ({}, count)
    assert max(trial.misses) < math.degrees(SCATTER)


@pytest.mark.parametrize("corner", [CORNERS[0], CORNERS[-1]], ids=str)
def test_the_turret_wakes_at_any_place_between_two_poles(physics, new_chip, times, corner):
    for angle, cards in product([9, 10.8, 12.6, 14.4], times([2 * PACK], [1, PACK, 2 * PACK])):
        trial = Trial(physics, new_chip(), corner)
        trial.set_up(cards, angle)
        trial.throw(0, MOST_STRENGTH)
        assert trial.faults == {}
        assert max(trial.misses) < math.degrees(SCATTER)


@pytest.mark.parametrize("cards", [PACK, 2 * PACK])
def test_the_first_firmware_jams_with_the_card_still_on_the_feed_roller(physics, old_chip, cards):
    trial = Trial(physics, old_chip, Corner())
    trial.set_up(cards, angle=5)
    ticket = trial.bench.order(5, strength=30)
    trial.bench.until(lambda: trial.plant.has_unjammed)
    drawn, nose = trial.plant.figures, trial.state.nose
    assert nose - drawn["card_length"] < drawn["feed_x"] < drawn["beam_x"] < nose
    assert trial.bench.outcome(ticket) == "jam"


def test_the_first_firmware_loses_steps_between_the_seats(physics, old_chip):
    trial = Trial(physics, old_chip, Corner())
    trial.set_up(PACK, angle=45)
    for angle, _ in SEATS:
        trial.throw(angle, MOST_STRENGTH)
    assert trial.faults["lost step"] > 0
    assert max(trial.misses) > 7


def driven(physics, cards, pins_by_ms):
    """The plant's state after pins that the test sets itself: turret on, step, feed, flywheel."""
    pins = (ctypes.c_int * 5)()
    plant = Plant(physics, pins, Corner())
    plant.load(cards)
    for motors in pins_by_ms:
        pins[:4] = motors
        plant.drive(motors)
    return plant


def test_the_model_feeds_a_second_card_if_the_roller_runs_on(physics):
    plant = driven(physics, 10, [Motors(feed=1, flywheel=60)] * 900)
    assert plant.state.thrown > 1


@pytest.mark.parametrize(("share", "slips"), [(0.7, False), (1.3, True)])
def test_the_models_turret_slips_at_the_textbook_speed(physics, share, slips):
    """From rest, a stepper can jump to twice its natural frequency, in electrical radians."""
    known = figures(Corner())
    natural = math.sqrt(50 * known["stepper_torque"] / known["turret_inertia"])
    per_ms = share * 2 * natural / 50 * STEPS_PER_TURN / math.tau / 1000
    steps = [int(per_ms * (ms + 1)) - int(per_ms * ms) for ms in range(300)]
    plant = driven(physics, 0, [Motors(True, step) for step in steps])
    assert (plant.state.lost_steps > 0) == slips
