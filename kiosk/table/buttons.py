"""What is shown of each arcade button, so that a missing or a bad one is noticed."""

from collections import Counter, deque

from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.table import notes
from kiosk.table.photo_finish import RaceTimes
from kiosk.table.presses import MS
from kiosk.table.race_log import with_loser
from kiosk.table.signals import Decided, LosingPress, Signal
from kiosk.table.snapshot import Button
from kiosk.table.sources import Sources

_FINISHES = 8


class Buttons:
    def __init__(self, sources: Sources) -> None:
        self.finishes: deque[RaceTimes] = deque(maxlen=_FINISHES)
        self._sources = sources
        self._wins: Counter[Seat] = Counter()

    def hear(self, signal: Signal, race: RaceTimes | None) -> None:
        """`race` is the one that is on, for its head starts."""
        match signal:
            case Decided(seats, after_ns, off_ns) if seats and race:
                self._wins.update(seats)
                after_ms, off_ms = (
                    {s: ns / MS for s, ns in by.items()} for by in (after_ns, off_ns)
                )
                starts = race.head_start_ms
                times = RaceTimes(
                    first=seats, after_ms=after_ms, off_ms=off_ms, head_start_ms=starts
                )
                self.finishes.append(times)
            case LosingPress(seat, late_ns, unsure_ns) if self.finishes:
                loser = notes.Behind(seat, late_ns / MS, unsure_ns / MS)
                self.finishes[-1] = with_loser(self.finishes[-1], loser)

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
