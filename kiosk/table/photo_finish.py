"""A race's times, and how they are shown: never more finely than the buttons can tell."""

import msgspec

from kiosk.rules.actions import Seat


class RaceTimes(msgspec.Struct, frozen=True, kw_only=True):
    first: tuple[Seat, ...] = ()
    """Who won; more than one if they tied."""
    after_ms: dict[Seat, float] = {}
    """The true time of each press since the race opened; with real cards, since the first."""
    off_ms: dict[Seat, float] = {}
    """How far off each of those may be, unless it is exact."""
    head_start_ms: dict[Seat, int] = {}
    """Those in force, whether or not the seat pressed."""


class Seconds(msgspec.Struct, frozen=True):
    """Already rounded. Show exactly `decimals` of it."""

    value: float
    decimals: int


class Lane(msgspec.Struct, frozen=True):
    seat: Seat
    won: bool
    time: Seconds
    """The true one."""
    head_start_ms: int
    behind: Seconds | None
    """How much sooner it had to press, head starts counted. None for a winner.

    A value of 0 means less than one unit of its last decimal.
    """


def photo_finish(race: RaceTimes) -> tuple[Lane, ...]:
    """A lane for each timed press. Those who tied come first by seat, since nothing orders them."""
    net_ms = {seat: ms - race.head_start_ms.get(seat, 0) for seat, ms in race.after_ms.items()}
    winners = sorted(net_ms.keys() & race.first)
    losers = sorted(net_ms.keys() - race.first, key=lambda seat: (net_ms[seat], seat))

    def behind(seat: Seat) -> Seconds | None:
        if seat in winners or not winners:
            return None
        best = min(winners, key=net_ms.__getitem__)
        off_ms = max(race.off_ms.get(seat, 0), race.off_ms.get(best, 0))
        return _seconds(max(0, net_ms[seat] - net_ms[best]), off_ms)

    return tuple(
        Lane(
            seat,
            seat in winners,
            _seconds(race.after_ms[seat], race.off_ms.get(seat, 0)),
            race.head_start_ms.get(seat, 0),
            behind(seat),
        )
        for seat in winners + losers
    )


def _seconds(ms: float, off_ms: float) -> Seconds:
    """The last decimal shown is worth at least as much as the time may be off."""
    decimals = next((n for n, unit_ms in ((3, 1), (2, 10), (1, 100)) if off_ms <= unit_ms), 0)
    return Seconds(round(ms / 1000, decimals), decimals)
