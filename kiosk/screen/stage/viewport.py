"""Where the table lies in the window."""

from dataclasses import dataclass
from functools import cached_property

from kiosk.screen.scene import CENTRE, HEIGHT, WIDTH, Pose


@dataclass(frozen=True)
class Viewport:
    """The table is scaled to fit, centred, and turned clockwise by `rotate` degrees."""

    width: int
    height: int
    rotate: int = 0

    @cached_property
    def scale(self) -> float:
        across, up = (HEIGHT, WIDTH) if self.rotate % 180 else (WIDTH, HEIGHT)
        return max(min(self.width / across, self.height / up), 0.05)

    @cached_property
    def _centre(self) -> Pose:
        return Pose(self.width / 2, self.height / 2, -self.rotate)

    def to_window(self, pose: Pose) -> Pose:
        scale = self.scale
        return self._centre.at((pose.x - CENTRE.x) * scale, (pose.y - CENTRE.y) * scale, pose.angle)

    def to_table(self, x: float, y: float) -> Pose:
        dx, dy = self._centre.local(x, y)
        return CENTRE.at(dx / self.scale, dy / self.scale)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def even_pixels(self, length: float) -> int:
        """Things of even sizes have the same centre, and their edges lie on whole pixels."""
        return 2 * self.pixels(length / 2)
