"""Turns contacts into the taps, holds, presses and drags that `Zone` promises."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from kiosk.screen import theme
from kiosk.screen.scene import Key, Pose, Stamp, Zone


def is_inside(zone: Zone, at: Pose) -> bool:
    x, y = zone.pose.local(at.x, at.y)
    return abs(x) <= zone.width / 2 and abs(y) <= zone.height / 2


@dataclass(slots=True)
class Finger:
    zone: Zone
    began_ns: int
    start: Pose
    at: Pose
    may_tap: bool
    may_hold: bool
    may_drag: bool
    is_dragging: bool = False

    def spend(self) -> None:
        """Nothing is left for it to do but to be released."""
        self.may_tap = self.may_hold = self.may_drag = self.is_dragging = False

    def seconds(self, now_ns: int) -> float:
        return (now_ns - self.began_ns) / 1e9


class Touches:
    """Every finger that is in a zone. One that began in none, or is void, is not kept."""

    def __init__(self) -> None:
        self._zones: list[Zone] = []
        self._contacts: dict[int, Finger] = {}

    def lay_out(self, zones: list[Zone]) -> None:
        """Take a new scene's zones. A hold or a drag that it no longer offers is cancelled."""
        self._zones = zones
        for contact in self._contacts.values():
            same = [zone for zone in zones if zone.key == contact.zone.key]
            if not any(zone.hold for zone in same):
                contact.may_hold = False
            if not any(zone.drags == contact.zone.drags for zone in same):
                contact.may_drag = contact.is_dragging = False

    def zone_at(self, at: Pose) -> Zone | None:
        return next((zone for zone in reversed(self._zones) if is_inside(zone, at)), None)

    def begin(self, finger: int, at: Pose, now_ns: int, stamp: Stamp | None = None) -> None:
        self.cancel(finger)
        zone = self.zone_at(at)
        if zone is None:
            return
        group = {f: c.zone for f, c in self._contacts.items() if c.zone.group == zone.group}
        if any(other.exclusive for other in group.values()):
            return
        if zone.exclusive:
            for other in group:
                self.cancel(other)
        may = zone.tap is not None, zone.hold is not None, zone.drags is not None
        self._contacts[finger] = Finger(zone, now_ns, at, at, *may)
        if zone.press:
            zone.press(now_ns)
        if zone.race:
            zone.race(stamp or Stamp(now_ns))

    def move(self, finger: int, at: Pose) -> None:
        contact = self._contacts.get(finger)
        if contact is None:
            return
        contact.at = at
        if not is_inside(contact.zone, at):
            contact.may_hold = False
        is_far = dist(at, contact.start) > theme.DRAG_START
        if contact.may_drag and is_far and contact.zone.drags not in self.drags():
            contact.spend()
            contact.is_dragging = True

    def end(self, finger: int, now_ns: int) -> None:
        contact = self._contacts.get(finger)
        if contact is None:
            return
        zone = contact.zone
        if contact.is_dragging and zone.drop:
            under = self.zone_at(contact.at)
            zone.drop(under.key if under else None)
        elif zone.tap and self._would_tap(contact, now_ns):
            self._spend_all_in(zone)
            zone.tap()
        self.cancel(finger)

    def cancel(self, finger: int) -> None:
        """The contact is over, and does nothing but release its zone."""
        contact = self._contacts.pop(finger, None)
        if contact and contact.zone.release:
            contact.zone.release()

    def advance(self, now_ns: int) -> bool:
        """Fire the holds that are due, and say whether there was one."""
        fired = False
        for contact in self._contacts.values():
            if contact.zone.hold and contact.may_hold and contact.seconds(now_ns) >= theme.HOLD_S:
                self._spend_all_in(contact.zone)
                contact.zone.hold()
                fired = True
        return fired

    def drags(self) -> dict[Key, tuple[float, float]]:
        """How far each dragged card has been pulled."""
        return {
            contact.zone.drags: (contact.at.x - contact.start.x, contact.at.y - contact.start.y)
            for contact in self._contacts.values()
            if contact.is_dragging
        }

    def pressed(self, now_ns: int) -> Iterator[tuple[Zone, float | None]]:
        """Each zone that is about to answer a finger, with its hold's progress if it has one."""
        for contact in self._contacts.values():
            if contact.may_hold:
                yield contact.zone, min(1, contact.seconds(now_ns) / theme.HOLD_S)
            elif self._would_tap(contact, now_ns):
                yield contact.zone, None

    def _would_tap(self, contact: Finger, now_ns: int) -> bool:
        is_brief = contact.seconds(now_ns) <= theme.TAP_S
        return contact.may_tap and is_brief and is_inside(contact.zone, contact.at)

    def _spend_all_in(self, zone: Zone) -> None:
        """Two people on one control work it once."""
        for contact in self._contacts.values():
            if contact.zone.key == zone.key:
                contact.spend()
