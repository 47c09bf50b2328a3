"""Where a card is at each moment as it flies, glides, is dragged and turns over."""

from typing import NamedTuple

from kiosk.rules.cards import Card
from kiosk.screen import theme
from kiosk.screen.scene import CardItem, Flight, Key, Pose

LEGIBLE = 0.6
"""A face is never drawn narrower than this, so the first frame that has it can be read."""


class Place(NamedTuple):
    pose: Pose
    width: float
    height: float

    def towards(self, end: "Place", part: float) -> "Place":
        (x, y, angle), width, height = self
        turn = (end.pose.angle - angle + 180) % 360 - 180
        pose = Pose(x + (end.pose.x - x) * part, y + (end.pose.y - y) * part, angle + turn * part)
        return Place(
            pose, width + (end.width - width) * part, height + (end.height - height) * part
        )


class Motion:
    """One card. Times are in seconds. The only face that it ever gives is its newest item's."""

    def __init__(self, item: CardItem, now: float, flown: Key | None = None) -> None:
        """`flown` is the serial of a flight that this card has made already."""
        self.item = item
        self.flown = flown
        self.start = self._end = Place(item.pose, item.width, item.height)
        self._leaves = self._lands = now
        self._turned = now
        self._is_flight = False
        self._pull: tuple[float, float] | None = None
        self.aim(item, now)

    def aim(self, item: CardItem, now: float) -> None:
        end = Place(item.pose, item.width, item.height)
        if item.flight and item.flight.serial != self.flown:
            self._fly(item.flight, item.face, now)
        else:
            if end != self._end and not self.is_aloft(now):
                self._glide(now)
            if item.face is None:
                self._turned = now
            elif self.item.face is None:
                is_hidden = item.flight and item.flight.face_down and self._is_flight
                self._turned = max(now, self._lands if is_hidden else now) + theme.TURN_OVER_S
        self.item, self._end = item, end

    def stay_on_edge(self, now: float) -> None:
        """Put off showing the face until the next frame."""
        self._turned = now + theme.TURN_OVER_S / 2 + 1e-4

    def pull(self, by: tuple[float, float] | None, now: float) -> None:
        """Hold it so far from its place; with None, let it glide back."""
        if by is None and self._pull is not None:
            self._glide(now, is_flight=True)
        self._pull = by

    def is_aloft(self, now: float) -> bool:
        return self._pull is not None or (self._is_flight and now < self._lands)

    def is_waiting(self, now: float) -> bool:
        """Face down at the start of a flight that has not begun."""
        return self._pull is None and now < self._leaves and self.item.face is None

    def is_still(self, now: float) -> bool:
        return self._pull is None and now >= max(self._lands, self._turned)

    def place(self, now: float) -> Place:
        if self._pull is not None:
            (x, y, angle), (dx, dy) = self._end.pose, self._pull
            return self._end._replace(pose=Pose(x + dx, y + dy, angle))
        if now >= self._lands:
            return self._end
        if now <= self._leaves:
            return self.start
        part = (now - self._leaves) / (self._lands - self._leaves)
        return self.start.towards(self._end, part * part * (3 - 2 * part))

    def track(self) -> tuple[Place, Place]:
        """The ends of its way along the table. A card that is aloft touches it only on landing."""
        return (self._end if self._is_flight else self.start), self._end

    def largest(self, now: float) -> Place:
        """The size to paint it at, so that it is never stretched."""
        is_shrinking = now < self._lands and self.start.width > self._end.width
        return self.start if is_shrinking else self._end

    def side(self, now: float) -> tuple[Card | None, float]:
        """The face to draw, if any, and how much of the card's width is seen."""
        left = 2 * (self._turned - now) / theme.TURN_OVER_S
        if left <= 0 or self.item.face is None:
            return self.item.face, 1
        if left > 1:
            return None, min(1, max(0.1, left - 1))
        return self.item.face, 1 - left * (1 - LEGIBLE)

    def _fly(self, flight: Flight, face: Card | None, now: float) -> None:
        self.flown, self._is_flight = flight.serial, True
        self.start = Place(flight.start, flight.width, flight.height)
        self._leaves = now + flight.delay_s
        self._lands = self._leaves + flight.seconds
        self._turned = self._lands + theme.TURN_OVER_S if flight.face_down and face else now

    def _glide(self, now: float, is_flight: bool = False) -> None:
        self.start, self._is_flight = self.place(now), is_flight
        self._leaves, self._lands = now, now + theme.GLIDE_S
