"""Makes the tweens of a moment. Motions are tuples, and are combined with `+`."""

from dataclasses import dataclass, replace
from math import dist

from kiosk.screen import theme
from kiosk.screen.scene import Pose, Property, Tween, Tweens


@dataclass(frozen=True)
class Timeline:
    """Each `at` is in seconds after `start_ns`. All times are multiplied by `tempo`."""

    start_ns: int
    tempo: float = 1

    def ns(self, at: float) -> int:
        """That time on the monotonic clock."""
        return self.start_ns + round(at * self.tempo * 1e9)

    def after(self, seconds: float) -> "Timeline":
        return replace(self, start_ns=self.ns(seconds))

    def tween(
        self,
        name: Property,
        start: float,
        end: float,
        at: float,
        seconds: float,
        easing: str = "linear",
    ) -> Tweens:
        return (Tween(name, start, end, self.ns(at), self.ns(at + seconds), easing),)

    def appear(self, at: float, seconds: float = 0) -> Tweens:
        """It is not there before. With `seconds`, it fades in."""
        return self.tween("opacity", 0, 1, at, seconds)

    def vanish(self, at: float, seconds: float = 0) -> Tweens:
        """It is not there afterwards. With `seconds`, it fades out."""
        return self.tween("opacity", 1, 0, at, seconds)

    def during(self, at: float, until: float, fade_s: float = 0) -> Tweens:
        return self.appear(at, fade_s) + self.vanish(until - fade_s, fade_s)

    def progress(self, at: float, seconds: float, easing: str = "linear") -> Tweens:
        """Runs an effect: a line or a ring is drawn, a number climbs, confetti flies."""
        return self.tween("part", 0, 1, at, seconds, easing)

    def pop(self, at: float, seconds: float = 0.3) -> Tweens:
        """It grows from nothing, a little too far."""
        return self.tween("scale", 0, 1, at, seconds, "out_back")

    def shrink(self, at: float, seconds: float = 0.2) -> Tweens:
        """The opposite of `pop`."""
        return self.tween("scale", 1, 0, at, seconds, "in_back")

    def pulse(self, at: float, seconds: float = 0.3, scale: float = 1.25) -> Tweens:
        """It swells and goes back."""
        return self.tween("scale", 1, scale, at, seconds, "arch")

    def slam(self, at: float, seconds: float = 0.16, scale: float = 2) -> Tweens:
        """It drops from above, hits the table after `seconds`, and recoils."""
        fall = self.tween("scale", scale, 1, at, seconds, "in_quad")
        return self.appear(at, seconds / 2) + fall + self.pulse(at + seconds, 0.14, 0.92)

    def shake(self, at: float, seconds: float = 0.5, reach: float = 18) -> Tweens:
        sideways = self.tween("x", 0, reach, at, seconds, "shake")
        return sideways + self.tween("angle", 0, -reach / 5, at, seconds, "shake")

    def move(
        self, start: Pose, rest: Pose, at: float, seconds: float, easing: str = "out_cubic"
    ) -> Tweens:
        """An item whose pose is `rest` comes there from `start`, turning the short way round."""
        x, y = rest.local(start.x, start.y)
        angle = (start.angle - rest.angle + 180) % 360 - 180
        offsets: dict[Property, float] = {"x": x, "y": y, "angle": angle}
        ways = (self.tween(name, by, 0, at, seconds, easing) for name, by in offsets.items() if by)
        return sum(ways, ())

    def fly(
        self, start: Pose, rest: Pose, at: float, seconds: float = theme.FLIGHT_S, scale: float = 1
    ) -> Tweens:
        """A card lifts, arcs, lands a little too far and settles. It starts at `scale`."""
        length = dist(start[:2], rest[:2])
        x, y = rest.local(start.x, start.y)
        bow, beyond = 0.1, -min(0.04, 12 / max(length, 1))
        air, lands = seconds * 0.8, at + seconds * 0.62
        return (
            self.move(start, rest, at, air, "in_out_quad")
            + self.tween("scale", scale, 1, at, air, "in_out_quad")
            + self.tween("lift", 0, min(1, 0.4 + length / 700), at, air, "arch")
            + self.tween("angle", 0, 9 if x > 0 else -9, at, seconds, "arch")
            + self._swerve(-y * bow, x * bow, at, air)
            + self._swerve(x * beyond, y * beyond, lands, at + seconds - lands)
        )

    def turn_up(self, at: float, seconds: float = theme.TURN_OVER_S) -> Tweens:
        """A card with a face shows its back until then."""
        return self.tween("turn", 1, 0, at, seconds) + self._hop(at, seconds)

    def turn_down(self, at: float, seconds: float = theme.TURN_OVER_S) -> Tweens:
        """For a card that everybody has seen. To hide a secret, take the face away instead."""
        return self.tween("turn", 0, 1, at, seconds) + self._hop(at, seconds)

    def _hop(self, at: float, seconds: float) -> Tweens:
        return self.tween("lift", 0, 0.6, at, seconds, "arch")

    def _swerve(self, x: float, y: float, at: float, seconds: float) -> Tweens:
        across = self.tween("x", 0, x, at, seconds, "arch")
        return across + self.tween("y", 0, y, at, seconds, "arch")
