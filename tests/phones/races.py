"""What makes a race on phones hard to judge: Wi-Fi, clocks and glass. And how it was judged."""

from collections import Counter

MS = 1_000_000
SPIKES = 0.05
"""The share of packets that are held up."""


class Wifi:
    """One way, for one phone."""

    def __init__(self, rng):
        self._rng, self._usual_ms = rng, rng.uniform(2, 10)

    def delay_ns(self):
        spike_ms = self._rng.uniform(0, 200) * (self._rng.random() < SPIKES)
        return round((self._usual_ms + spike_ms) * MS)


class Handset:
    """Its clock began up to an hour ago, drifts by up to 200 ppm, and reads whole milliseconds."""

    def __init__(self, rng, now_ns):
        self._rng, self._rate = rng, 1 + rng.uniform(-200e-6, 200e-6)
        self.zero_ns = now_ns - rng.randrange(3600_000 * MS)

    def reads_ms(self, at_ns):
        return (at_ns - self.zero_ns) * self._rate // MS

    def notices_ns(self, finger_ns):
        return finger_ns + self._rng.randrange(15 * MS)


class Tally(Counter):
    def add(self, gap_ms, first, winners, arrived_first):
        is_tie = len(winners) > 1
        self.update(
            races=1,
            wrong=int(first not in winners),
            ties=int(is_tie),
            wide_ties=int(is_tie and gap_ms >= 80),
            wrong_by_arrival=int(arrived_first != first),
        )
        self["widest_tie_ms"] = max(self["widest_tie_ms"], round(gap_ms) * is_tie)
