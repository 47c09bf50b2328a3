"""Turns all that the adapters say about buttons into one stream of presses and releases."""

from collections.abc import Mapping

from kiosk.rules.actions import Seat
from kiosk.table.contacts import RELEASE_NS, Contact
from kiosk.table.presses import GPIO, Down, Up
from kiosk.table.timing import soonest


class Switches:
    def __init__(self) -> None:
        self._contacts: dict[Seat, Contact] = {}
        self._queued: list[Down | Up] = []
        """From every button but the GPIO ones, until their time comes."""

    @property
    def due_ns(self) -> int | None:
        contacts = (contact.due_ns for contact in self._contacts.values())
        return soonest(*contacts, *map(_believed_ns, self._queued))

    @property
    def unconfirmed(self) -> list[Down]:
        """GPIO presses that may yet turn out to be noise."""
        times = ((seat, contact.pending_ns) for seat, contact in self._contacts.items())
        return [Down(seat, at_ns, GPIO) for seat, at_ns in times if at_ns is not None]

    def levels(self, closed: Mapping[Seat, bool], at_ns: int) -> None:
        """Of every GPIO button that there is now. A level is never a press."""
        for seat, contact in self._contacts.items():
            contact.resume(closed.get(seat, False), at_ns)
        for seat in closed.keys() - self._contacts.keys():
            self._contacts[seat] = Contact(seat, closed[seat], at_ns)

    def edge(self, seat: Seat, at_ns: int, closed: bool) -> None:
        if seat not in self._contacts:
            self._contacts[seat] = Contact(seat, closed=False, at_ns=0)
        self._contacts[seat].edge(at_ns, closed)

    def press(self, down: Down) -> None:
        """A press just after a release is the switch bouncing, so the two cancel out."""
        bounces = [each for each in self._queued if _is_bounce(each, down)]
        if bounces:
            self._queued.remove(bounces[-1])
        else:
            self._queued.append(down)

    def release(self, seat: Seat, at_ns: int) -> None:
        """It is never put before the press that it ends."""
        pressed_ns = (each.at_ns for each in self._queued if _is_held(each) and each.seat == seat)
        self._queued.append(Up(seat, max([at_ns, *pressed_ns])))

    def forget_bots(self) -> None:
        self._queued = [c for c in self._queued if isinstance(c, Up) or c.source.kind != "bot"]

    def advance(self, now_ns: int) -> list[Down | Up]:
        changes = [each for contact in self._contacts.values() for each in contact.advance(now_ns)]
        changes += [change for change in self._queued if _believed_ns(change) <= now_ns]
        self._queued = [change for change in self._queued if _believed_ns(change) > now_ns]
        return sorted(changes, key=lambda change: change.at_ns)


def _believed_ns(change: Down | Up) -> int:
    return change.at_ns + (RELEASE_NS if isinstance(change, Up) else 0)


def _is_held(change: Down | Up) -> bool:
    return isinstance(change, Down) and change.held


def _is_bounce(earlier: Down | Up, down: Down) -> bool:
    is_release = isinstance(earlier, Up) and earlier.seat == down.seat
    return is_release and down.held and 0 <= down.at_ns - earlier.at_ns < RELEASE_NS
