"""A latch on a fake clock. Times are in milliseconds, and a race opens at 0."""

from kiosk.panel.simulator import MICROSWITCH_US
from kiosk.rules.actions import SEATS
from kiosk.table.latch import Decided, Down, Latch

MICROSWITCH = tuple(us / 1000 for us in MICROSWITCH_US)
_ZERO_NS = 10**12


def ns(at_ms):
    return _ZERO_NS + span(at_ms)


def span(ms):
    return round(ms * 1e6)


class Rig:
    """Edges are planned first. `run` then delivers each on time, and wakes when the latch asks."""

    def __init__(self, tie_ms=1, entitled=SEATS, held=()):
        self.latch = Latch(span(tie_ms))
        self.latch.wired({seat: seat in held for seat in SEATS}, ns(-10_000))
        self.latch.arm(frozenset(entitled))
        self.signals = []
        self.edges = []

    def open(self, at_ms=0, closes_ms=3000):
        self.latch.open(ns(at_ms), None if closes_ms is None else ns(closes_ms))
        return self

    def close(self, seat, at_ms, bounce=(0,)):
        self.edges += [(ns(at_ms + ms), seat, n % 2 == 0) for n, ms in enumerate(bounce)]

    def release(self, seat, at_ms, bounce=(0,)):
        self.edges += [(ns(at_ms + ms), seat, n % 2 == 1) for n, ms in enumerate(bounce)]

    def press(self, seat, at_ms, hold_ms=50, bounce=(0,)):
        self.close(seat, at_ms, bounce)
        self.release(seat, at_ms + hold_ms, bounce)

    def run(self, until_ms=4000):
        due = sorted(edge for edge in self.edges if edge[0] <= ns(until_ms))
        self.edges = [edge for edge in self.edges if edge[0] > ns(until_ms)]
        for at_ns, seat, closed in due:
            self._wake_until(at_ns - 1)
            self.latch.edge(seat, at_ns, closed)
            self.signals += self.latch.advance(at_ns)
        self._wake_until(ns(until_ms))

    def wake_late(self, at_ms=4000):
        """Deliver everything at once, in the order of `edges`."""
        for at_ns, seat, closed in self.edges:
            self.latch.edge(seat, at_ns, closed)
        self.edges = []
        self.signals += self.latch.advance(ns(at_ms))

    def heard(self, kind):
        return [signal for signal in self.signals if isinstance(signal, kind)]

    @property
    def winners(self):
        (decided,) = self.heard(Decided)
        return decided.seats

    @property
    def presses(self):
        return [(down.seat, (down.at_ns - _ZERO_NS) / 1e6) for down in self.heard(Down)]

    def _wake_until(self, until_ns):
        while (due_ns := self.latch.due_ns) is not None and due_ns <= until_ns:
            self.signals += self.latch.advance(due_ns)
