"""Something that has just happened, and that everybody is given time to see.

The table gives each its time and plays its lamps. The screen and the phones draw it.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate
from typing import TypeAlias

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.game import Event

LampSteps: TypeAlias = tuple[tuple[float, frozenset[Seat]], ...]
"""From each time on, in seconds, these are lit."""

_BLINK_S = 0.46
"""Nothing flashes more than three times a second, at the quickest pace too."""


class Moment(msgspec.Struct, frozen=True):
    name: str
    seats: tuple[Seat, ...]
    """To whom it happened."""
    seconds: float
    """At the normal pace. A quicker one shortens it."""
    event: Event
    lamps: LampSteps = ()
    must_be_seen: bool = False
    """Nothing skips it."""
    keeps_a_secret: bool = False
    """Until it is over, neither the scores nor the words tell how it ends."""
    is_once_a_deal: bool = False
    """It is not shown again for the same seats."""
    span_ns: tuple[int, int] = (0, 0)
    """From and until when it is shown. The table fills this in."""

    @property
    def tempo(self) -> float:
        return (self.span_ns[1] - self.span_ns[0]) / (self.seconds * 1e9)


def blinking(seats: Iterable[Seat], times: int, at: float = 0) -> LampSteps:
    """They end lit."""
    lit = frozenset(seats)
    steps = (
        (at + n * _BLINK_S / 2, frozenset[Seat]() if n % 2 else lit) for n in range(2 * times - 1)
    )
    return tuple(steps)


def in_turn(seats: Iterable[Seat], each_s: float) -> LampSteps:
    return tuple((n * each_s, frozenset([seat])) for n, seat in enumerate(seats))


class CountTimes:
    """When each card turns up at the end of a deal, seat by seat. It takes at most 12 s."""

    _BEFORE_S, _BETWEEN_S, _AFTER_S = 0.5, 0.35, 1.6

    def __init__(self, cards: Mapping[Seat, int]) -> None:
        """How many each seat holds, in the order of the count."""
        self.cards = cards
        self.step_s = min(0.42, 7.5 / max(1, sum(cards.values())))
        lengths = (n * self.step_s + self._BETWEEN_S for n in cards.values())
        *starts, self.verdict_s = accumulate(lengths, initial=self._BEFORE_S)
        self.starts = dict(zip(cards, starts, strict=True))

    def card_s(self, seat: Seat, index: int) -> float:
        return self.starts[seat] + index * self.step_s

    def done_s(self, seat: Seat) -> float:
        return self.card_s(seat, self.cards[seat])

    def moment(self, event: Event, winners: Collection[Seat]) -> Moment:
        lamps = tuple((at, frozenset([seat])) for seat, at in self.starts.items())
        lamps = ((0, frozenset()), *lamps, *blinking(winners, 4, self.verdict_s))
        seconds = self.verdict_s + self._AFTER_S
        return Moment("count", tuple(self.cards), seconds, event, lamps, keeps_a_secret=True)
