"""Turns all that the adapters say about buttons into one stream of presses and releases."""

from collections.abc import Mapping

from kiosk.rules.actions import SEATS, Seat
from kiosk.table.contacts import RELEASE_NS, Contact
from kiosk.table.presses import GPIO, Down, Kind, Up
from kiosk.table.timing import soonest


class Switches:
    def __init__(self) -> None:
        self._contacts: dict[Seat, Contact] = {}
        self._queued: list[Down | Up] = []
        """From every button but the GPIO ones, until their time comes."""
        self._held: dict[Seat, dict[Kind, int]] = {seat: {} for seat in SEATS}
        """When each of those that are down was pressed."""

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
        if down.held:
            self._held[down.seat][down.source.kind] = down.at_ns
        if bounces := [each for each in self._queued if _is_bounce(each, down)]:
            self._queued.remove(bounces[-1])
        else:
            self._queued.append(down)

    def release(self, seat: Seat, at_ns: int, kind: Kind) -> None:
        """It is never put before its press."""
        held = self._held[seat]
        if kind in held:
            self._queued.append(Up(seat, max(at_ns, held.pop(kind)), kind))

    def forget_bots(self) -> None:
        self._queued = [c for c in self._queued if isinstance(c, Up) or c.source.kind != "bot"]

    def advance(self, now_ns: int) -> list[Down | Up]:
        changes = [each for contact in self._contacts.values() for each in contact.advance(now_ns)]
        changes += [change for change in self._queued if _believed_ns(change) <= now_ns]
        self._queued = [change for change in self._queued if _believed_ns(change) > now_ns]
        return sorted(changes, key=lambda change: change.at_ns)


def _believed_ns(change: Down | Up) -> int:
    return change.at_ns + (RELEASE_NS if isinstance(change, Up) else 0)


def _is_bounce(earlier: Down | Up, down: Down) -> bool:
    if not (isinstance(earlier, Up) and down.held):
        return False
    is_same_button = (earlier.seat, earlier.kind) == (down.seat, down.source.kind)
    return is_same_button and 0 <= down.at_ns - earlier.at_ns < RELEASE_NS
