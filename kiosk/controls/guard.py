"""The guard against a double tap."""

from collections import deque

from kiosk.controls.offer import Offer, Tap

STEADY_S = 0.3


class Guard:
    """A tap counts only if what it lands on has been there, unchanged, for a moment."""

    def __init__(self, steady_ns: int) -> None:
        self._steady_ns = steady_ns
        self._shown: tuple[object, Offer] = None, Offer()
        """Empty at first, so the tap that starts a match cannot also move in it."""
        self._gone: deque[tuple[int, object, Offer]] = deque()
        """What was shown before, and until when."""

    def show(self, question: object, offer: Offer, now_ns: int) -> None:
        """When `question` changes, everything is new, even if it looks the same."""
        if self._shown != (question, offer):
            self._gone.append((now_ns, *self._shown))
        self._shown = question, offer
        while self._gone and self._gone[0][0] <= now_ns - self._steady_ns:
            self._gone.popleft()

    def admits(self, tap: Tap) -> bool:
        """At the time of the last `show`."""
        question, offer = self._shown
        return all(
            asked == question and type(before) is type(offer) and offer.is_unchanged(before, tap)
            for _, asked, before in self._gone
        )
