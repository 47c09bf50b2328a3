"""How long the table and its bots take over things. No pause depends on a card."""

import math
from dataclasses import dataclass
from random import Random
from typing import Literal

from kiosk.table.preferences import Pace

SECOND_NS = 1_000_000_000
QUICKEST_REACTION_S = 0.7

_STRETCH = {"lesson": 2.6, "relaxed": 1.4, "normal": 1, "quick": 0.6}
_REACTION_S = {"easy": (2.0, 2.8), "normal": (1.5, 2.5), "expert": (1.1, 1.9)}
_USUAL_RACE_S = 3


@dataclass
class Timing:
    pace: Pace | Literal["lesson"] = "normal"
    speed: float = 1
    """Above 1 only in demos and tests."""

    @property
    def tempo(self) -> float:
        """What an animation's length is multiplied by."""
        return math.sqrt(_STRETCH[self.pace]) / self.speed

    def ns(self, seconds: float) -> int:
        return round(seconds * SECOND_NS / self.speed)

    def paced_ns(self, seconds: float) -> int:
        return self.ns(seconds * _STRETCH[self.pace])

    def thinking_ns(self, rng: Random) -> int:
        return self.paced_ns(rng.uniform(1.1, 1.5))

    def reaction_ns(self, level: str, race_s: float, rng: Random) -> int:
        """As long as a person who has to remember would take, but within the race."""
        quickest, slowest = _REACTION_S.get(level, _REACTION_S["normal"])
        stretch = _STRETCH[self.pace] * min(1, race_s / _USUAL_RACE_S)
        slowest = min(slowest * stretch, 0.95 * race_s)
        quickest = min(quickest * stretch, 0.8 * slowest)
        return self.ns(max(QUICKEST_REACTION_S, rng.uniform(quickest, slowest)))


def soonest(*times_ns: int | None) -> int | None:
    return min((at for at in times_ns if at is not None), default=None)
