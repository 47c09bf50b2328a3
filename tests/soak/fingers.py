"""Fingers on the glass. A gesture is a generator, which is taken one step further in each frame."""

import time
from itertools import count

from kiosk.screen import theme
from kiosk.screen.scene import HEIGHT, WIDTH, Pose
from kiosk.screen.stage.touch import is_inside

FORBIDDEN = "leave"
"""The key of the zone that quits the program, or switches the table off."""
_ENDS_A_MATCH = 0.1
"""Of stray fingers on "End the match". With more, no long deal would ever reach its end."""


def wait(seconds):
    until = time.monotonic() + seconds
    yield
    while time.monotonic() < until:
        yield


class Fingers:
    def __init__(self, window, rng):
        self._window, self._rng = window, rng
        self._numbers = count()

    def zone_at(self, at):
        zones = reversed(self._window.scene.zones)
        return next((zone for zone in zones if is_inside(zone, at)), None)

    def work(self, zone, *, hold=False):
        """As somebody who knows what that zone wants."""
        if zone.hold and (hold or not zone.tap):
            return self._touch(zone.pose, self._hold)
        return self._touch(zone.pose)

    def stray(self):
        """A tap, a hold, a drag or a resting hand: mostly on a zone, and otherwise anywhere."""
        rng, at = self._rng, self._somewhere()
        zone = self.zone_at(at)
        if zone and zone.key == "end" and rng.random() > _ENDS_A_MATCH:
            return iter(())
        ways = [None, self._hold, self._drag, self._rest]
        weights = [6, 6 if zone and zone.hold else 1, 12 if zone and zone.drags else 1, 0.5]
        return self._touch(at, rng.choices(ways, weights)[0])

    def _touch(self, at, meanwhile=None):
        """A finger belongs to the zone where it begins, so that is all that needs guarding."""
        zone, finger = self.zone_at(at), next(self._numbers)
        if zone and zone.key == FORBIDDEN:
            return
        self._window.touch_down(finger, at.x, at.y, frame=False)
        if meanwhile:
            yield
            yield from meanwhile(finger)
        self._window.touch_up(finger, frame=False)

    def _hold(self, finger):
        yield from wait(theme.HOLD_S)
        yield

    def _drag(self, finger):
        for _ in range(self._rng.randint(1, 3)):
            self._window.touch_move(finger, *self._somewhere()[:2], frame=False)
            yield

    def _rest(self, finger):
        yield from wait(theme.TAP_S * self._rng.uniform(0.5, 1.5))

    def _somewhere(self):
        rng, zones = self._rng, self._window.scene.zones
        if not zones or rng.random() < 0.15:
            return Pose(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT))
        zone = rng.choice(zones)
        across, up = min(zone.width, WIDTH), min(zone.height, HEIGHT)
        return zone.pose.at(across * rng.uniform(-0.5, 0.5), up * rng.uniform(-0.5, 0.5))
