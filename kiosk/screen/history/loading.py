"""Replays a match off the screen's thread, so that a long one freezes no frame."""

from collections.abc import Callable
from typing import Generic, TypeVar

from kiosk.locale import Problem, Words
from kiosk.screen.host import Host

T = TypeVar("T")


class Loading(Generic[T]):
    def __init__(self, host: Host, work: Callable[[], T], meanwhile: T) -> None:
        self.trouble: Words | None = None
        self._meanwhile = meanwhile
        self._future = host.services.archive.in_background(work)
        self._future.add_done_callback(lambda _: host.stage.wake())

    def poll(self) -> T:
        """Call it once in a frame, so that all of that frame is drawn from one value."""
        try:
            if self._future.done() and not self.trouble:
                return self._future.result()
        except Problem as problem:
            self.trouble = problem.words
        return self._meanwhile
