"""A phone as its seat's button: it stamps a touch, and this puts that on the table's clock."""

import time
from collections import deque
from collections.abc import Callable

import msgspec

from kiosk.locale import Words, say
from kiosk.phones.clock import PhoneClock
from kiosk.phones.connection import Connection, SaidClock, SaidPress
from kiosk.rules.actions import Seat
from kiosk.table.games import Games
from kiosk.table.inputs import Plugged, Press, Unplugged
from kiosk.table.presses import LONGEST_WAIT_NS, MS, Source
from kiosk.table.snapshot import Snapshot

GLASS_NS = 15 * MS
"""How long a phone may take to notice a finger."""
FAIR_NS = 20 * MS
"""A clock that is less sure than this gets no more benefit of the doubt."""
JUDGED = 10
"""A link is judged by this many readings of the phone's clock, which come twice a second."""
_POOR = say("Poor Wi-Fi: you may lose a close race.")


class ButtonNews(msgspec.Struct, frozen=True):
    label: str
    """Empty while no race can come. The clocks are kept in step all the same."""
    warning: str


def _source(unsure_ns: int) -> Source:
    return Source("phone", unsure_ns + GLASS_NS, unsure_ns, LONGEST_WAIT_NS)


class RaceButton:
    def __init__(
        self,
        games: Games,
        send: Callable[..., None],
        phone: Connection,
        now_ns: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        self._games, self._send, self._phone, self._now_ns = games, send, phone, now_ns
        self._clock = PhoneClock()
        self._seat: Seat = 0
        """Whose button it is just now, if anybody's."""
        self._label: Words = ""
        self._told: ButtonNews | None = None
        self._tick, self._ticked_ns = 0, 0
        self._were_late: deque[bool] = deque(maxlen=JUDGED)

    def follow(self, seat: Seat, snapshot: Snapshot) -> None:
        """It is the button of a seat in play, until that seat is known to have a real one."""
        match, real = snapshot.match, snapshot.buttons.get(seat)
        if not (match and seat in match.on_phone and real) or real.proven or real.usb:
            self.close()
        else:
            if seat != self._seat:
                self.close()
            is_playing = match.view.playing and not (match.paused or match.players[seat].bot)
            label = self._games[match.header.game].race_button(match.view, seat)
            # Whose button went would tell who has won a duel that is still showing.
            self._seat, self._label = seat, label if is_playing and not match.keeps_a_secret else ""
        self._tell()

    def hear(self, said: SaidClock | SaidPress) -> None:
        if not self._seat:
            return
        if isinstance(said, SaidClock):
            self._keep_time(said, self._now_ns())
        else:
            self._press(round(said.touched_ms * MS), self._now_ns())

    def close(self) -> None:
        if self._were_late:
            self._send(Unplugged(self._seat, "phone"))
        self._seat = 0
        self._were_late.clear()

    @property
    def _is_poor(self) -> bool:
        is_unsure = len(self._were_late) == JUDGED and self._clock.unsure_ns > FAIR_NS
        return is_unsure or any(self._were_late)

    def _tell(self) -> None:
        put = self._phone.translate
        news = ButtonNews(put(self._label), put(_POOR) * self._is_poor) if self._seat else None
        if news != self._told:
            self._told = news
            self._phone.tell(button=news)

    def _keep_time(self, said: SaidClock, now_ns: int) -> None:
        if not self._were_late:
            self._send(Plugged(self._seat, _source(FAIR_NS)))
        if said.tick and said.tick == self._tick:
            self._clock.to_phone(self._ticked_ns, round(said.heard_ms * MS))
        self._clock.from_phone(sent_ns := round(said.sent_ms * MS), now_ns)
        self._were_late.append(now_ns - self._clock.latest_ns(sent_ns) > LONGEST_WAIT_NS)
        self._tick, self._ticked_ns = self._tick + 1, now_ns
        self._phone.tell(tick=self._tick)
        self._tell()

    def _press(self, touched_ns: int, now_ns: int) -> None:
        self._clock.from_phone(touched_ns, now_ns)
        unsure_ns = round(min(self._clock.unsure_ns, FAIR_NS))
        at_ns = max(self._clock.latest_ns(touched_ns) - unsure_ns, now_ns - LONGEST_WAIT_NS)
        self._send(Press(self._seat, min(at_ns, now_ns), source=_source(unsure_ns)))
