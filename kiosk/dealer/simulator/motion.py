"""What firmware/motion.c does, as generators: each `yield` lets one millisecond pass."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from kiosk.dealer.protocol import STRENGTH_MAX, MoveResult
from kiosk.dealer.simulator.mechanism import (
    AT_HOME,
    BARRIER_CUT,
    HAS_CARDS,
    STEPS_PER_TURN,
    Motors,
)
from kiosk.dealer.simulator.turret import Turret

_T = TypeVar("_T")
Story: TypeAlias = Generator[Motors, None, _T]

_WAKE_MS, _LEAVE_MS, _SEEK_MS = 1000, 500, 4500
_SPIN_UP_MS, _FEED_MS, _FREE_MS, _PASS_MS, _PULL_MS, _RETRACT_MS = 150, 1000, 130, 150, 1000, 150
_COAST_MS, _UNJAM_MS, _HOLD_MS = 300, 400, 30_000
_HOMING_SPEED, _WAKE_SPEED, _WAKE_STEPS_MS = 400, 20, 100
_TRIES, _PUSH_MS, _MS_PER_PER_CENT = 2, 40, 10
_OFF, _HOLDING = Motors(), Motors(is_turret_on=True)


class MotorControl:
    def __init__(self, sensors: int) -> None:
        self.sensors = sensors
        self.result = MoveResult.NONE
        self._turret = Turret()
        self._is_homed = False
        self._is_stopping = False
        self._story = self._rest()

    def start(self, tenths: int, strength: int) -> None:
        self._is_stopping = False
        if strength and not self.sensors & (HAS_CARDS | BARRIER_CUT):
            self.result, self._story = MoveResult.EMPTY, self._rest()
        else:
            target = (tenths * STEPS_PER_TURN + 1800) // 3600
            self.result, self._story = MoveResult.BUSY, self._move_and_rest(target, strength)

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

    def _move(self, target: int, strength: int) -> Story[MoveResult]:
        turret = self._turret
        turret.halt()
        if not self._is_homed:
            self._is_homed = yield from self._find_home()
            turret.position = 0
        while self._is_homed and not turret.has_reached(target):
            yield turret.approach(target)
        if not self._is_homed:
            return MoveResult.STOPPED if self._is_stopping else MoveResult.NO_HOME
        return (yield from self._throw(strength)) if strength else MoveResult.AIMED

    def _find_home(self) -> Story[bool]:
        for elapsed_ms in range(1, _WAKE_MS):
            if self._is_stopping:
                return False
            yield self._turret.steer(_WAKE_SPEED if elapsed_ms < _WAKE_STEPS_MS else 0)
        for direction, wanted, limit_ms in (1, 0, _LEAVE_MS), (-1, AT_HOME, _SEEK_MS):
            elapsed_ms = 0
            while not self._is_stopping and self.sensors & AT_HOME != wanted:
                if elapsed_ms == limit_ms:
                    return False
                elapsed_ms += 1
                yield self._turret.steer(direction * _HOMING_SPEED)
        return not self._is_stopping

    def _throw(self, strength: int) -> Story[MoveResult]:
        for _ in range(_TRIES):
            was_there = yield from self._run(0, strength, _SPIN_UP_MS, until=BARRIER_CUT)
            has_seen_card = was_there or (
                yield from self._run(1, strength, _FEED_MS, until=BARRIER_CUT)
            )
            if has_seen_card and (yield from self._see_out(strength, is_fed=not was_there)):
                yield from self._run(-1, 0, _RETRACT_MS)
                return MoveResult.DEALT
            if (yield from self._coast(has_seen_card)):
                return MoveResult.DEALT
            if self._is_stopping:
                return MoveResult.JAM if self.sensors & BARRIER_CUT else MoveResult.STOPPED
            if not self.sensors & (HAS_CARDS | BARRIER_CUT):
                return MoveResult.EMPTY
            yield from self._run(-1, -STRENGTH_MAX, _UNJAM_MS)
            if self._is_stopping:
                break
        return MoveResult.JAM

    def _see_out(self, strength: int, is_fed: bool) -> Story[bool]:
        """True if the card in the mouth left."""
        if is_fed and (yield from self._run(1, strength, _FREE_MS, until=0)):
            return True
        if (yield from self._run(0, strength, _PASS_MS, until=0)):
            return True
        for elapsed_ms in range(0, _PULL_MS, _MS_PER_PER_CENT):
            feed = int(elapsed_ms < _PUSH_MS)
            harder = min(strength + elapsed_ms // _MS_PER_PER_CENT, STRENGTH_MAX)
            if (yield from self._run(feed, harder, _MS_PER_PER_CENT, until=0)):
                return True
        return False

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
