"""Whose hand is open on the screen, and until when."""

from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.rules.game import Secret
from kiosk.table.match import Match
from kiosk.table.presses import HOLD_NS
from kiosk.table.timing import soonest

_CLICK_NS = 300_000_000


class _TimedLook(NamedTuple):
    """A look that goes on with nobody's hand on the pad, and what was there when it began."""

    until_ns: int
    deal: int
    secrets: int | None
    """How many the seat had been told. None if it may also show the later ones of this deal."""


class Hands:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._touched: dict[Seat, int] = {}
        """Since when a finger has been on each seat's pad."""
        self._timed_looks: dict[Seat, _TimedLook] = {}
        self._pressed: dict[Seat, int] = {}
        """When each hand opens, if its button is still held then."""
        self._held: set[Seat] = set()

    @property
    def open(self) -> set[Seat]:
        return self._held.union(self._touched, filter(self._shows_nothing_new, self._timed_looks))

    @property
    def due_ns(self) -> int | None:
        return soonest(
            *(each.until_ns for each in self._timed_looks.values()), *self._pressed.values()
        )

    def touch(self, seat: Seat, now_ns: int) -> None:
        self.let_go(seat)
        self._touched[seat] = now_ns

    def close(self, seat: Seat, now_ns: int, after_a_click_ns: int) -> None:
        was_a_click = seat in self._touched and now_ns - self._touched[seat] < _CLICK_NS
        self.let_go(seat)
        if was_a_click and after_a_click_ns:
            self.open_until(seat, now_ns + after_a_click_ns, with_draws=False)

    def open_until(self, seat: Seat, until_ns: int, *, with_draws: bool) -> None:
        self.let_go(seat)
        secrets = None if with_draws else self._secrets(seat)
        self._timed_looks[seat] = _TimedLook(until_ns, self._match.view.deal, secrets)

    def let_go(self, seat: Seat) -> None:
        self._touched.pop(seat, None)
        self._timed_looks.pop(seat, None)

    def moved(self, seat: Seat) -> None:
        """A look that nobody is holding ends with the move that it was for."""
        if seat in self._timed_looks and self._timed_looks[seat].secrets is not None:
            del self._timed_looks[seat]

    def button_down(self, seat: Seat, at_ns: int) -> None:
        """Only a hold opens the hand, so that a stray tap shows nothing."""
        self._pressed[seat] = at_ns + HOLD_NS

    def button_up(self, seat: Seat) -> bool:
        """True if the button was holding the hand open."""
        was_open = seat in self._held
        self._pressed.pop(seat, None)
        self._held.discard(seat)
        return was_open

    def close_all(self) -> None:
        self._touched, self._timed_looks, self._pressed, self._held = {}, {}, {}, set()

    def advance(self, now_ns: int) -> None:
        self._held |= {seat for seat, at_ns in self._pressed.items() if at_ns <= now_ns}
        self._pressed = {seat: at_ns for seat, at_ns in self._pressed.items() if at_ns > now_ns}
        self._timed_looks = {
            s: each for s, each in self._timed_looks.items() if each.until_ns > now_ns
        }

    def _shows_nothing_new(self, seat: Seat) -> bool:
        _, deal, secrets = self._timed_looks[seat]
        return deal == self._match.view.deal and secrets in (None, self._secrets(seat))

    def _secrets(self, seat: Seat) -> int:
        return sum(isinstance(each, Secret) and each.is_for(seat) for each in self._match.events)
