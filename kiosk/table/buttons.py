"""What is known of each arcade button, so that a missing or a bad one shows."""

from collections import Counter, deque

from kiosk.rules.actions import SEATS, Seat
from kiosk.table.latch import Behind, Decided, Down, Signal, Up
from kiosk.table.snapshot import Button

_FINISHES = 8


class Buttons:
    def __init__(self) -> None:
        self.finishes: deque[dict[Seat, float]] = deque(maxlen=_FINISHES)
        self.wired: frozenset[Seat] = frozenset()
        self._down: set[Seat] = set()
        self._presses: Counter[Seat] = Counter()
        self._wins: Counter[Seat] = Counter()

    def hear(self, signal: Signal) -> None:
        match signal:
            case Down(seat, wired=True):
                self._down.add(seat)
                self._presses[seat] += 1
            case Up(seat):
                self._down.discard(seat)
            case Decided(seats, after_ns) if seats:
                self._wins.update(seats)
                self.finishes.append({seat: ns / 1e6 for seat, ns in after_ns.items()})
            case Behind(seat, after_ns) if self.finishes:
                self.finishes[-1] = self.finishes[-1] | {seat: after_ns / 1e6}

    def lose(self) -> None:
        """The wires have gone, so every seat needs its on-screen button again."""
        self.wired = frozenset()
        self._down.clear()
        self._presses.clear()

    def states(self, stuck: frozenset[Seat]) -> dict[Seat, Button]:
        return {
            seat: Button(
                seat in self.wired,
                seat in self._down,
                seat in stuck,
                self._presses[seat],
                self._wins[seat],
            )
            for seat in SEATS
        }
