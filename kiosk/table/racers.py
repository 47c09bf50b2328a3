"""What is remembered of each person for races, and the head start that follows from it."""

from collections.abc import Mapping, Sequence
from statistics import quantiles
from typing import Annotated, Literal, TypeAlias

import msgspec

from kiosk.rules.actions import Seat

LONGEST_MS = 1000
RECENT = 24
"""How many reactions are remembered for each person."""
_ENOUGH = 3

HeadStartMs: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_MS)]
HeadStartChoice: TypeAlias = HeadStartMs | Literal["automatic"]


class HeadStart(msgspec.Struct, frozen=True):
    """What is taken off a seat's time. An automatic one is worked out again for each deal."""

    ms: int = 0
    automatic: bool = False

    @property
    def choice(self) -> HeadStartChoice:
        return "automatic" if self.automatic else self.ms


class Racer(msgspec.Struct, frozen=True):
    choice: HeadStartChoice = 0
    recent_ms: tuple[int, ...] = ()
    """True reaction times, of losing presses too, the latest last."""

    def timed(self, reactions_ms: Sequence[float]) -> "Racer":
        return Racer(self.choice, (*self.recent_ms, *map(round, reactions_ms))[-RECENT:])

    @property
    def quick_ms(self) -> float | None:
        """The time that they beat in one press of four.

        Races are won by a person's quick presses. Levelling the medians instead would favour
        whoever varies most.
        """
        if len(self.recent_ms) < _ENOUGH:
            return None
        return quantiles(self.recent_ms, n=4, method="inclusive")[0]


def head_starts(racers: Mapping[Seat, Racer]) -> dict[Seat, HeadStart]:
    """Of those who have chosen one."""
    return {
        seat: automatic_head_start(racers, seat)
        if racer.choice == "automatic"
        else HeadStart(racer.choice)
        for seat, racer in racers.items()
        if racer.choice
    }


def automatic_head_start(racers: Mapping[Seat, Racer], seat: Seat) -> HeadStart:
    """It levels a person with the quickest who is there."""
    quickest_ms = min(filter(None, (racer.quick_ms for racer in racers.values())), default=0)
    slower_ms = (racers[seat].quick_ms or quickest_ms) - quickest_ms
    return HeadStart(min(LONGEST_MS, 10 * round(slower_ms / 10)), automatic=True)
