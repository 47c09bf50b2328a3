"""Puts a phone's times on the table's clock. docs/fairness.md gives the reasons."""

import math

from kiosk.table.presses import MS

DRIFT = 500e-6
"""How fast the two clocks may run apart. Quartz is within a fifth of this."""
GRAIN_NS = 1 * MS
"""A browser rounds its times, and Safari by this much."""
STALE_NS = 3000 * MS
"""After such a silence the phone may have slept, and its clock with it."""


class PhoneClock:
    """The table's clock is ahead of the phone's by an offset, which is known within two bounds.

    No message arrives before it is sent. So each one from the phone gives an upper bound, and
    each one to it a lower bound. The quickest each way give the tightest, and both loosen with
    time by as much as the clocks can drift.
    """

    def __init__(self) -> None:
        self._least_ns, self._most_ns = -math.inf, math.inf
        self._as_of_ns = 0

    @property
    def unsure_ns(self) -> float:
        """Half the best round trip, and the drift since."""
        return (self._most_ns - self._least_ns) / 2

    def from_phone(self, sent_ns: int, arrived_ns: int) -> None:
        self._loosen(arrived_ns)
        self._most_ns = min(self._most_ns, arrived_ns - sent_ns + GRAIN_NS)
        if self._most_ns < self._least_ns:  # The phone's clock has jumped ahead.
            self._least_ns = -math.inf

    def to_phone(self, sent_ns: int, arrived_ns: int) -> None:
        """It is told of afterwards, so `from_phone` must follow."""
        drifted_ns = DRIFT * max(0, self._as_of_ns - sent_ns)
        self._least_ns = max(self._least_ns, sent_ns - arrived_ns - GRAIN_NS - drifted_ns)
        if self._most_ns < self._least_ns:  # The phone's clock stopped, as it does in sleep.
            self._most_ns = math.inf

    def latest_ns(self, phone_ns: int) -> int:
        """The latest that the table's clock can have read when the phone's read this."""
        return round(phone_ns + self._most_ns)

    def _loosen(self, now_ns: int) -> None:
        silent_ns = now_ns - self._as_of_ns
        drifted_ns = DRIFT * silent_ns if silent_ns < STALE_NS else math.inf
        self._least_ns, self._most_ns = self._least_ns - drifted_ns, self._most_ns + drifted_ns
        self._as_of_ns = now_ns
