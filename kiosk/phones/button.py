"""A phone as its seat's button: it stamps a touch, and this puts that on the table's clock."""

import time
from collections.abc import Callable

from kiosk.phones.clock import PhoneClock
from kiosk.phones.connection import Connection, SaidClock, SaidPress
from kiosk.rules.actions import Seat
from kiosk.table.effects import Show
from kiosk.table.inputs import Plugged, Press, Unplugged
from kiosk.table.presses import MS, Source

LONGEST_WAIT_NS = 250 * MS
GLASS_NS = 15 * MS
"""How long a phone may take to notice a finger."""
FAIR_NS = 25 * MS
"""A clock that is less sure than this is not given the benefit of the doubt."""


def _source(unsure_ns: int) -> Source:
    return Source("phone", unsure_ns + GLASS_NS, unsure_ns, LONGEST_WAIT_NS)


class RaceButton:
    def __init__(self, send: Callable[..., None], phone: Connection) -> None:
        self._send, self._phone = send, phone
        self._clock = PhoneClock()
        self._seat: Seat | None = None
        """Whose button it is just now."""
        self._tick, self._ticked_ns = 0, 0

    def follow(self, seat: Seat | None, show: Show) -> None:
        """With every page that the phone is sent. A phone with no seat is nobody's button."""
        match = show.snapshot.match
        if not (seat and match and seat in match.on_phone) or show.snapshot.buttons[seat].proven:
            seat = None
        if seat != self._seat:
            self.close()
            self._seat = seat

    def hear(self, said: SaidClock | SaidPress) -> None:
        now_ns = time.monotonic_ns()
        if isinstance(said, SaidClock):
            self._keep_time(said, now_ns)
        elif self._seat:
            self._press(self._seat, round(said.touched_ms * MS), now_ns)

    def close(self) -> None:
        if self._seat:
            self._send(Unplugged(self._seat, "phone"))
        self._seat, self._tick = None, 0

    def _keep_time(self, said: SaidClock, now_ns: int) -> None:
        if self._seat and not self._tick:
            self._send(Plugged(self._seat, _source(FAIR_NS)))
        if said.tick and said.tick == self._tick:
            self._clock.to_phone(self._ticked_ns, round(said.heard_ms * MS))
        self._clock.from_phone(round(said.sent_ms * MS), now_ns)
        self._tick, self._ticked_ns = self._tick + 1, now_ns
        self._phone.tell(tick=self._tick)

    def _press(self, seat: Seat, touched_ns: int, now_ns: int) -> None:
        self._clock.from_phone(touched_ns, now_ns)
        unsure_ns = round(min(self._clock.unsure_ns, FAIR_NS))
        at_ns = max(self._clock.latest_ns(touched_ns) - unsure_ns, now_ns - LONGEST_WAIT_NS)
        self._send(Press(seat, min(at_ns, now_ns), source=_source(unsure_ns)))
