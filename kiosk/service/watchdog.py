"""Feeds systemd's watchdog only while every part of the table shows a sign of life."""

import threading
from collections.abc import Callable, Mapping
from typing import TypeAlias

from kiosk.service.log import LOG

ROUNDS = 5
"""In the time that systemd waits, so that a part may be late for a few and cause no restart."""

Sign: TypeAlias = Callable[[], bool]


def moving(read: Callable[[], int]) -> Sign:
    """Holds if the reading has changed since the last round: a thread may be there, yet hung."""
    last: int | None = None

    def has_moved() -> bool:
        nonlocal last
        before, last = last, read()
        return last != before

    return has_moved


class Watchdog:
    def __init__(
        self, signs: Mapping[str, Sign], feed: Callable[[], None], patience_s: float
    ) -> None:
        self._signs, self._feed, self._round_s = signs, feed, patience_s / ROUNDS
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="watchdog", daemon=True)

    def start(self) -> None:
        if self._round_s:
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def do_round(self) -> None:
        if silent := [part for part, is_alive in self._signs.items() if not is_alive()]:
            LOG.warning("No sign of life from %s.", " or ".join(silent))
        else:
            self._feed()

    def _watch(self) -> None:
        self.do_round()
        while not self._stopping.wait(self._round_s):
            self.do_round()
