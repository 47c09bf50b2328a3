"""The turret, the rollers and the cards: motors in, sensors out, a millisecond at a time."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kiosk.dealer.protocol import Sensors

STEPS_PER_TURN = 1600

_HARD_STOP = -20
_COAST_MS = 60
# A card's way from the hopper, in milliseconds of being driven.
_NIP, _BARRIER, _SNAG, _OUT = 120, 125, 140, 160
# As plain numbers, because arithmetic on flags would be most of the simulator's work.
AT_HOME, BARRIER_CUT, HAS_CARDS = (int(sensor) for sensor in Sensors)


class Motors(NamedTuple):
    """1 is clockwise or outward, -1 the reverse, 0 at rest."""

    is_turret_on: bool = False
    step: int = 0
    feed: int = 0
    flywheel: int = 0
    """Times its strength, in per cent."""


@dataclass
class Mechanism:
    """Set a field at any time, to load cards or to cause a fault."""

    cards: int = 108
    """In the hopper, with the one on its way out."""
    snags: int = 0
    """So many times, a card sticks in the mouth until it is pulled back. Two make a jam."""
    is_slipping: bool = False
    """The feed roller turns, and moves no card."""
    home_stuck_at: bool | None = None
    position: int = 200
    """The turret's, in steps clockwise from where the home switch closes."""
    thrown: list[float] = field(default_factory=list)
    """The angle at which each card really left."""
    strength: int = 0
    """That with which the flywheel last ran outward."""
    _travel: int = 0
    _spin_ms: int = 0

    @property
    def angle(self) -> float:
        return self.position * 360 / STEPS_PER_TURN

    def sense(self) -> int:
        is_home = self.position <= 0 if self.home_stuck_at is None else self.home_stuck_at
        is_cut = self._travel >= _BARRIER
        return is_home * AT_HOME | is_cut * BARRIER_CUT | (self.cards > 0) * HAS_CARDS

    def drive(self, motors: Motors) -> None:
        is_turret_on, step, feed, flywheel = motors
        if step and is_turret_on:
            self.position = max(_HARD_STOP, self.position + step)
        if flywheel > 0:
            self._spin_ms, self.strength = _COAST_MS, flywheel
        elif self._spin_ms:
            self._spin_ms = 0 if flywheel else self._spin_ms - 1
        if self._travel >= _NIP:
            self._roll(-1 if flywheel < 0 else min(1, self._spin_ms))
        elif feed and self.cards and not self.is_slipping:
            self._travel = max(0, self._travel + feed)

    def _roll(self, direction: int) -> None:
        if self._travel == _SNAG and self.snags:
            if direction >= 0:
                return
            self.snags -= 1
        self._travel += direction
        if self._travel == _OUT:
            self._travel = 0
            self.cards = max(0, self.cards - 1)
            self.thrown.append(self.angle)
