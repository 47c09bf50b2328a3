"""How firmware/motion.c speeds the turret up and slows it down. Speeds are in steps a second."""

from kiosk.dealer.simulator.mechanism import Motors

_TOP_SPEED, _CREEP_SPEED, _CREEP_STEPS = 1000, 60, 2
_ACCELERATION = 6
"""The most that the speed changes in a millisecond."""


class Turret:
    def __init__(self) -> None:
        self.position = 0
        self.halt()

    def halt(self) -> None:
        self._speed = self._thousandths = 0

    def has_reached(self, target: int) -> bool:
        return self.position == target and abs(self._speed) <= _CREEP_SPEED

    def approach(self, target: int) -> Motors:
        """One millisecond, at top speed for as long as there is room to brake."""
        gap = target - self.position
        has_room = self._speed**2 < (abs(gap) - _CREEP_STEPS) * 2000 * _ACCELERATION
        speed = _TOP_SPEED if has_room else _CREEP_SPEED
        return self.steer(speed if gap > 0 else -speed)

    def steer(self, wanted: int) -> Motors:
        """One millisecond, in which the speed comes nearer to `wanted`."""
        self._speed += max(-_ACCELERATION, min(wanted - self._speed, _ACCELERATION))
        self._thousandths += self._speed
        step = int(self._thousandths / 1000)
        self._thousandths -= 1000 * step
        self.position += step
        return Motors(is_turret_on=True, step=step)
