"""Makes the table's sounds from struck bars and brushed noise.

Run as `python -m kiosk.screen.assets.make_sounds`.
"""

import math
import random
import struct
import wave
from itertools import zip_longest

from kiosk.screen.assets import FOLDER

RATE = 22050
C5, D5, E5, G5, A5, C6, E6 = 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1318.5

Samples = list[float]


def bar(hertz: float, seconds: float, loudness: float = 0.4) -> Samples:
    """As on a marimba, whose overtones die away before its note."""
    count = int(seconds * RATE)
    samples = []
    for n in range(count):
        phase, gone = math.tau * hertz * n / RATE, n / count
        overtones = (0.3 * math.sin(2 * phase) + 0.15 * math.sin(4 * phase)) * math.exp(-8 * gone)
        swell = min(1, n / 60) * math.exp(-4 * gone) * (1 - gone)
        samples.append(loudness * swell * (math.sin(phase) + overtones))
    return samples


def brush(seconds: float, brightness: float, loudness: float = 0.5) -> Samples:
    """A card sliding on cloth."""
    noise, count, level = random.Random(0), int(seconds * RATE), 0.0
    samples = []
    for n in range(count):
        level += brightness * (noise.uniform(-1, 1) - level)
        samples.append(loudness * level * math.sin(math.pi * math.sqrt(n / count)) ** 2)
    return samples


def series(gap_s: float, *parts: Samples) -> Samples:
    """Each part starts so long after the one before it."""
    delayed = [[0.0] * int(n * gap_s * RATE) + part for n, part in enumerate(parts)]
    return [sum(column) for column in zip_longest(*delayed, fillvalue=0.0)]


def sounds() -> dict[str, Samples]:
    return {
        "tap": bar(A5, 0.05, 0.22),
        "card": series(0.06, brush(0.11, 0.35), bar(170, 0.05, 0.2)),
        "deal": series(0.08, *(brush(0.07, 0.3 + n % 3 * 0.08, 0.4) for n in range(7))),
        "turn": series(0.1, bar(G5, 0.25, 0.22), bar(C6, 0.35, 0.22)),
        "race": series(0, bar(E6, 0.2, 0.25), brush(0.03, 0.6, 0.3)),
        "win": series(0.05, bar(G5, 0.2), bar(C6, 0.3), bar(E6, 0.45, 0.3)),
        "right": series(0.09, bar(C5, 0.3), bar(E5, 0.3), bar(G5, 0.3), bar(C6, 0.5)),
        "wrong": series(0.17, bar(311.1, 0.3, 0.5), bar(233.1, 0.5, 0.5)),
        "early": series(0.07, bar(220, 0.08), bar(220, 0.1)),
        "tie": series(0.11, bar(D5, 0.2), bar(A5, 0.2), bar(D5, 0.2), bar(A5, 0.3)),
        "block": series(0.14, bar(196, 0.14, 0.55), bar(196, 0.14, 0.55), bar(392, 0.5)),
        "end": series(0.13, *(bar(note, 0.6, 0.3) for note in (C5, E5, G5, C6, G5, C6, E6))),
    }


def save(name: str, samples: Samples) -> None:
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    for sound in sounds().items():
        save(*sound)
