"""The compiled firmware deals in the model of plant.py, with the product's own host."""

import math
import random
from collections import Counter
from itertools import product

import pytest

from kiosk.settings import DealerSettings
from kiosk.settings.limits import LEAST_STRENGTH, MOST_DEGREES, MOST_STRENGTH
from tests.dealer.bench import Bench
from tests.rigs.firmware.plant import MM, Corner, Plant, build_plant

pytestmark = pytest.mark.rig

PACK = 54
SEATS = list(zip(DealerSettings().angles, DealerSettings().strengths, strict=True))
EXTREMES = list(product([0, MOST_DEGREES], [LEAST_STRENGTH, MOST_STRENGTH]))


@pytest.fixture(scope="module")
def physics(tmp_path_factory):
    return build_plant(tmp_path_factory.mktemp("plant"))


class Trial:
    """Deals, and counts each thing that goes wrong."""

    def __init__(self, physics, chip, corner):
        self.plant = Plant(physics, chip.seen, corner)
        self.bench, self.state = Bench(chip, self.plant), self.plant.state
        self.faults, self.misses, self.speeds = Counter(), [], []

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
        outcome = self.bench.throw(angle, strength)
        faults = {
            "jam": outcome != "dealt" or plant.has_unjammed or not state.thrown,
            "double feed": state.thrown > 1 or state.next_reach > plant.figures["nip_x"],
            "lost step": state.lost_steps > 0,
            "hit the stop": state.knocks > 0,
        }
        self.faults.update(name for name, happened in faults.items() if happened)
        if state.thrown:
            self.misses.append(abs(math.degrees(state.thrown_angle) - angle))
            self.speeds.append((strength, state.thrown_speed))
        return outcome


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
