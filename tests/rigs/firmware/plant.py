"""The dealer as physics, driven by the pins of a `Board`. plant.c has the equations.

The lengths and the printed parts come from the drawings. Every other figure is an assumption, a
usual one for the part on the parts list, and is written here. None was measured.
docs/dealer.md says what the model leaves out.
"""

import ctypes
import json
import math
from typing import NamedTuple

from kiosk.dealer.flash import sources
from tests.hardware.files import facets, read
from tests.rigs.firmware.board import HERE, run

DRAWN = json.loads(read("dealer/measures.json"))
MM = 1e-3

CARD_KG = 1.7e-3
PLASTIC_KG_PER_M3 = 1240  # PLA, printed solid
BOUGHT_KG = {"motor": 0.010, "roller": 0.005, "idler": 0.009, "sensor": 0.004}
RUBBER_ON_CARD, CARD_ON_CARD = 0.7, 0.2  # the second also for a card on plastic
IDLER_N = 2.0

# A NEMA 17 that holds 0.4 N m with 1.7 A in both coils, on a driver that peaks at 0.6 A.
STEPPER_NM = 0.4 * 0.6 / (1.7 * math.sqrt(2))
DETENT_NM, ROTOR_KG_M2 = 0.015, 5.4e-6
TURRET_FRICTION_NM, TURRET_DAMPING_NM_S = 0.005, 0.001  # the bearings, the wires and the iron

N20_ROTOR_KG_M2 = 5e-9
N20_FRICTION = 0.08  # of its stall torque, which is the share of the current that it draws idle
IDLER_ROLLING = 0.02  # of the idler's force


class GearMotor(NamedTuple):
    rpm: float
    stall_nm: float
    ratio: float


FEED, FLYWHEEL = GearMotor(100, 0.32, 298), GearMotor(3000, 0.017, 10)


class Corner(NamedTuple):
    """How one dealer differs from the assumptions, as factors."""

    torque: float = 1
    """Of all three motors."""
    grip: float = 1
    """The friction of rubber on a card."""
    drag: float = 1
    """Every other friction: cards, floor, gears, idler and turret."""


class State(ctypes.Structure):
    """In SI units. `nose` is the lowest card's front edge, and `next_nose` the next card's."""

    _fields_ = tuple(
        (name, ctypes.c_double)
        for names in (
            ("angle", "lost_steps", "knocks"),
            ("cards", "nose", "next_nose", "next_reach"),
            ("thrown", "thrown_angle", "thrown_speed"),
        )
        for name in names
    )


def printed_inertia(part):
    """About the z axis of its STL, summed over the tetrahedra between each facet and the origin."""
    total = 0
    for corners in facets(f"dealer/{part}.stl"):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners
        volume = (
            ax * (by * cz - bz * cy) - ay * (bx * cz - bz * cx) + az * (bx * cy - by * cx)
        ) / 6
        for values in (ax, bx, cx), (ay, by, cy):
            total += volume * (sum(values) ** 2 + sum(value**2 for value in values)) / 20
    return total * MM**5 * PLASTIC_KG_PER_M3


def empty_turret_inertia():
    """Three parts are printed about the turret's own axis. The small ones count as points."""
    masses_kg = {**BOUGHT_KG, "fork": 0.006, "gate": 0.004}
    small = sum(masses_kg[name] * (math.hypot(*at) * MM) ** 2 for name, at in DRAWN["carried"])
    return ROTOR_KG_M2 + small + sum(map(printed_inertia, ["turret", "mount", "hopper"]))


def turret_figures(corner):
    length, width = (side * MM for side in DRAWN["card"])
    middle = DRAWN["back_x"] * MM + length / 2
    return {
        "turret_inertia": empty_turret_inertia(),
        "card_inertia": CARD_KG * ((length**2 + width**2) / 12 + middle**2),
        "stepper_torque": STEPPER_NM * corner.torque,
        "detent_torque": DETENT_NM,
        "turret_friction": TURRET_FRICTION_NM * corner.drag,
        "turret_damping": TURRET_DAMPING_NM_S * corner.drag,
        "first_stop": -math.radians(DRAWN["overrun"]),
        "last_stop": math.radians(DRAWN["travel"]),
    }


def roller_figures(name, motor, corner, rolling_n=0):
    """A motor and its roller, as a force, a speed and a mass at the tyre."""
    radius = DRAWN["roller_d"] / 2 * MM
    stall_n, gross = motor.stall_nm / radius, 1 + N20_FRICTION
    return {
        f"{name}_pull": stall_n * gross * corner.torque,
        f"{name}_speed": motor.rpm * math.tau / 60 * radius * gross,
        f"{name}_friction": (stall_n * N20_FRICTION + rolling_n) * corner.drag,
        f"{name}_mass": N20_ROTOR_KG_M2 * (motor.ratio / radius) ** 2 + BOUGHT_KG["roller"] / 2,
    }


def card_figures(corner):
    """A pack is a stiff beam, with its back edge on the floor. Its other support is the feed roller
    until the lowest card has left that, and then the sill, where it pinches that card's tail."""
    at = {name: x * MM for name, x in DRAWN.items() if name.endswith("_x")}
    length = DRAWN["card"][0] * MM
    return {
        **at,
        "card_length": length,
        "card_mass": CARD_KG,
        "feed_share": length / 2 / (at["feed_x"] - at["back_x"]),
        "sill_share": length / 2 / (at["sill_x"] - at["back_x"]),
        "rubber_friction": RUBBER_ON_CARD * corner.grip,
        "card_friction": CARD_ON_CARD * corner.drag,
        "idler_force": IDLER_N,
    }


def figures(corner):
    return {
        **turret_figures(corner),
        **roller_figures("feed", FEED, corner),
        **roller_figures("flywheel", FLYWHEEL, corner, IDLER_ROLLING * IDLER_N),
        **card_figures(corner),
    }


def build_plant(folder):
    path = folder / "plant.so"
    names = {"FIGURES": figures(Corner()), "STATE": dict(State._fields_)}
    flags = ["-O2", "-Wall", "-Werror", "-shared", "-fPIC", "-I", sources()]
    flags += [f"-D{struct}={','.join(fields)}" for struct, fields in names.items()]
    run("gcc", *flags, HERE / "plant.c", "-o", path, "-lm")
    library = ctypes.PyDLL(str(path))
    library.plant_new.restype = ctypes.POINTER(State)
    return library


class Plant:
    """Takes the place of the simulator's `Mechanism`. `pins` is a board's `seen`."""

    def __init__(self, library, pins, corner):
        self.figures = figures(corner)
        values = (ctypes.c_double * len(self.figures))(*self.figures.values())
        self._tick, self._pins, self._plant = library.plant_tick, pins, library.plant_new(values)
        self._sensors = 0
        self.state = self._plant.contents
        self.has_unjammed = False

    def load(self, cards):
        self.state.cards = cards
        self.state.nose = self.figures["back_x"] + self.figures["card_length"]
        self.state.next_nose = self.figures["gate_x"]

    def sense(self):
        return self._sensors

    def drive(self, motors):
        self.has_unjammed |= motors.flywheel < 0
        self._sensors = self._tick(self._plant, self._pins)
