"""Whose hand is open on the screen, and until when."""

from kiosk.rules.actions import Seat
from kiosk.table.timing import soonest

_HOLD_NS = 250_000_000
"""A button must be held this long to open a hand, so that a stray tap shows nothing."""


class Hands:
    def __init__(self) -> None:
        self._touched: dict[Seat, int | None] = {}
        """When each closes by itself."""
        self._pressed: dict[Seat, int] = {}
        """When each opens."""
        self._held: set[Seat] = set()

    @property
    def open(self) -> set[Seat]:
        return self._held.union(self._touched)

    @property
    def due_ns(self) -> int | None:
        return soonest(*self._touched.values(), *self._pressed.values())

    def touch(self, seat: Seat, until_ns: int | None) -> None:
        self._touched[seat] = until_ns

    def let_go(self, seat: Seat) -> None:
        self._touched.pop(seat, None)

    def button_down(self, seat: Seat, at_ns: int) -> None:
        self._pressed[seat] = at_ns + _HOLD_NS

    def button_up(self, seat: Seat) -> None:
        self._pressed.pop(seat, None)
        self._held.discard(seat)

    def close_all(self) -> None:
        self._touched, self._pressed, self._held = {}, {}, set()

    def advance(self, now_ns: int) -> None:
        self._held |= {seat for seat, at_ns in self._pressed.items() if at_ns <= now_ns}
        self._pressed = {seat: at_ns for seat, at_ns in self._pressed.items() if at_ns > now_ns}
        self._touched = {s: at for s, at in self._touched.items() if at is None or at > now_ns}
