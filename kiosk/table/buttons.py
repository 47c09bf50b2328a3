"""What is shown of each arcade button, so that a missing or a bad one is noticed."""

from collections import Counter, deque

from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.table.signals import Behind, Decided, Signal
from kiosk.table.snapshot import Button
from kiosk.table.sources import Sources

_FINISHES = 8


class Buttons:
    def __init__(self, sources: Sources) -> None:
        self.finishes: deque[dict[Seat, float]] = deque(maxlen=_FINISHES)
        self._sources = sources
        self._wins: Counter[Seat] = Counter()

    def hear(self, signal: Signal) -> None:
        match signal:
            case Decided(seats, after_ns) if seats:
                self._wins.update(seats)
                self.finishes.append({seat: ns / 1e6 for seat, ns in after_ns.items()})
            case Behind(seat, after_ns) if self.finishes:
                self.finishes[-1] = self.finishes[-1] | {seat: after_ns / 1e6}

    def states(self) -> dict[Seat, Button]:
        return {seat: self._state(seat) for seat in SEATS}

    def notices(self) -> dict[str, Words]:
        return {
            f"button {seat}": say(
                "Button {seat} is unplugged. That seat can use the one on the screen.", seat=seat
            )
            for seat in sorted(self._sources.lost)
        }

    def _state(self, seat: Seat) -> Button:
        sources = self._sources
        return Button(
            wired=sources.has(seat, "gpio") or sources.has(seat, "usb"),
            down=sources.is_down(seat),
            stuck=seat in sources.stuck,
            presses=sources.arcade_presses(seat),
            wins=self._wins[seat],
            usb=sources.has(seat, "usb"),
        )
