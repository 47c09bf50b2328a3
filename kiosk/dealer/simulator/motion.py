"""What firmware/motion.c does, told as a story: each `yield` lets one millisecond pass."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from kiosk.dealer.protocol import STRENGTH_MAX, Result
from kiosk.dealer.simulator.mechanism import (
    AT_HOME,
    BARRIER_CUT,
    HAS_CARDS,
    STEPS_PER_TURN,
    Motors,
)

_T = TypeVar("_T")
Story: TypeAlias = Generator[Motors, None, _T]

_LEAVE_MS, _SEEK_MS = STEPS_PER_TURN // 4, STEPS_PER_TURN * 9 // 4
_SPIN_UP_MS, _FEED_MS, _PASS_MS, _RETRACT_MS = 150, 1000, 500, 150
_COAST_MS, _UNJAM_MS, _HOLD_MS = 300, 400, 30_000
_TRIES, _RAMP = 2, 40
_OFF, _HOLDING = Motors(), Motors(is_turret_on=True)
_STEPS = {1: Motors(True, step=1), -1: Motors(True, step=-1)}


class Motion:
    def __init__(self, sensors: int) -> None:
        self.sensors = sensors
        self.result = Result.NONE
        self._position = 0
        self._is_homed = False
        self._is_stopping = False
        self._story = self._rest()

    def start(self, tenths: int, strength: int) -> None:
        self._is_stopping = False
        if strength and not self.sensors & (HAS_CARDS | BARRIER_CUT):
            self.result, self._story = Result.EMPTY, self._rest()
        else:
            target = (tenths * STEPS_PER_TURN + 1800) // 3600
            self.result, self._story = Result.BUSY, self._move_and_rest(target, strength)

    def stop(self) -> None:
        self._is_stopping, self._is_homed = True, False

    def tick(self) -> Motors:
        return next(self._story)

    def _rest(self) -> Story[None]:
        for _ in range(_HOLD_MS):
            yield _HOLDING if self._is_homed else _OFF
        self._is_homed = False
        while True:
            yield _OFF

    def _move_and_rest(self, target: int, strength: int) -> Story[None]:
        self.result = yield from self._move(target, strength)
        yield from self._rest()

    def _move(self, target: int, strength: int) -> Story[Result]:
        if not self._is_homed:
            self._is_homed = yield from self._find_home()
            if self._is_stopping:
                return Result.STOPPED
            self._position = 0
            if not self._is_homed:
                return Result.NO_HOME
        elapsed_ms = 0
        while (gap := target - self._position) and not self._is_stopping:
            elapsed_ms += 1
            yield self._step(1 if gap > 0 else -1, elapsed_ms, abs(gap))
        if self._is_stopping:
            return Result.STOPPED
        return (yield from self._throw(strength)) if strength else Result.AIMED

    def _step(self, direction: int, elapsed_ms: int, steps_left: int) -> Motors:
        if elapsed_ms % 2 and (elapsed_ms < 2 * _RAMP or steps_left < _RAMP):
            return _HOLDING
        self._position += direction
        return _STEPS[direction]

    def _find_home(self) -> Story[bool]:
        for direction, wanted, limit_ms in (1, 0, _LEAVE_MS), (-1, AT_HOME, _SEEK_MS):
            elapsed_ms = 0
            while not self._is_stopping and self.sensors & AT_HOME != wanted:
                elapsed_ms += 1
                if elapsed_ms == limit_ms:
                    return False
                yield self._step(direction, elapsed_ms, self._position if wanted else 0)
        return not self._is_stopping

    def _throw(self, strength: int) -> Story[Result]:
        for _ in range(_TRIES):
            has_seen_card = yield from self._run(0, strength, _SPIN_UP_MS, until=BARRIER_CUT)
            if not has_seen_card:
                has_seen_card = yield from self._run(1, strength, _FEED_MS, until=BARRIER_CUT)
            if has_seen_card and (yield from self._run(0, strength, _PASS_MS, until=0)):
                yield from self._run(-1, 0, _RETRACT_MS)
                return Result.DEALT
            if (yield from self._coast(has_seen_card)):
                return Result.DEALT
            if self._is_stopping:
                return Result.JAM if self.sensors & BARRIER_CUT else Result.STOPPED
            if not self.sensors & (HAS_CARDS | BARRIER_CUT):
                return Result.EMPTY
            yield from self._run(-1, -STRENGTH_MAX, _UNJAM_MS)
            if self._is_stopping:
                break
        return Result.JAM

    def _run(
        self, feed: int, flywheel: int, limit_ms: int, until: int | None = None
    ) -> Story[bool]:
        """True if the barrier came to be as `until` in time."""
        motors = Motors(True, 0, feed, flywheel)
        for _ in range(limit_ms):
            if self._is_stopping:
                break
            yield motors
            if self.sensors & BARRIER_CUT == until:
                return True
        return False

    def _coast(self, has_seen_card: bool) -> Story[bool]:
        """True if a card left after all."""
        for _ in range(_COAST_MS):
            yield _HOLDING if self._is_homed else _OFF
            if self.sensors & BARRIER_CUT:
                has_seen_card = True
            elif has_seen_card:
                return True
        return False
