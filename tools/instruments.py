"""Synthesised instruments, and the means to arrange them and to measure their loudness."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Samples: TypeAlias = NDArray[np.float64]
Instrument: TypeAlias = Callable[[str, float], Samples]
"""Plays a note, such as "F#5", for so many seconds. "C5>G5" slides from one note to the next."""

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def _hertz(note: str) -> float:
    semitones = _SEMITONES[note[0]] + note.count("#") + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (semitones / 12))


def _times(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _faded(samples: Samples, attack_s: float) -> Samples:
    """Starts and ends in silence, so that it does not click."""
    time = np.arange(len(samples)) / RATE
    fade: Samples = np.minimum(1, time / attack_s) * np.minimum(1, time[::-1] / 0.03)
    return samples * fade


def instrument(
    partials: Sequence[tuple[float, float, float]], attack_s: float = 0.002, vibrato: float = 0
) -> Instrument:
    """A partial is its multiple of the note's pitch, its strength, and how fast it dies away."""

    def play(note: str, seconds: float) -> Samples:
        time, stops = _times(seconds), [_hertz(each) for each in note.split(">")]
        pitch = np.interp(time, np.linspace(0, seconds, len(stops)), stops)
        phase = np.cumsum(pitch * (1 + vibrato * np.sin(2 * np.pi * 6.5 * time))) * 2 * np.pi / RATE
        samples = np.zeros(len(time))
        for multiple, strength, decay in partials:
            if multiple * max(stops) < 0.45 * RATE:
                samples += strength * np.sin(multiple * phase) * np.exp(-decay * time / seconds)
        return _faded(samples, attack_s)

    return play


marimba = instrument([(1, 1, 4), (2, 0.15, 8), (4, 0.3, 14), (9.2, 0.06, 40)])
bell = instrument([(1, 1, 3.5), (2.01, 0.4, 5), (2.76, 0.3, 7), (5.4, 0.12, 12)])
music_box = instrument([(1, 1, 4), (3, 0.2, 9), (6.27, 0.08, 18)])
woodblock = instrument([(1, 1, 6), (1.58, 0.4, 9), (2.7, 0.25, 14)], 0.001)
drum = instrument([(1, 1, 4), (1.6, 0.6, 6), (2.3, 0.5, 8), (3.6, 0.3, 10)])
bubble = instrument([(1, 1, 2.5), (2, 0.08, 5)], 0.006)
string = instrument([(n, abs(np.sin(n * 0.7)) / n, 2.5 + n * 0.7) for n in range(1, 12)])
flute = instrument([(1, 1, 0.6), (2, 0.2, 1), (3, 0.07, 1)], 0.02, 0.008)
brass = instrument([(n, 0.68**n, 0.7 + n * 0.12) for n in range(1, 10)], 0.02, 0.004)
reed = instrument([(n, 0.9**n / (1 + abs(n - 2)), 0.8) for n in range(1, 9)], 0.015, 0.012)
chip = instrument([(n, 1 / n**1.3, 0.8) for n in (1, 3, 5, 7)], 0.004)


def brush(seconds: float, hertz: float, attack_s: float = 0.02) -> Samples:
    """Noise about that pitch: a card on cloth, or with a sharp attack a slap or a cymbal."""
    time = _times(seconds)
    noise = np.random.RandomState(int(hertz)).uniform(-1, 1, len(time))
    octaves = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / hertz)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-(octaves**2)), len(time))
    return _faded(0.4 * band / band.std() * np.exp(-3 * time / seconds), attack_s)


def mix(*parts: Samples) -> Samples:
    mixed = np.zeros(max(map(len, parts)))
    for part in parts:
        mixed[: len(part)] += part
    return mixed


def after(seconds: float, samples: Samples) -> Samples:
    return np.pad(samples, (int(seconds * RATE), 0))


def melody(play: Instrument, notes: str, step_s: float, ring_s: float, last_s: float) -> Samples:
    """A step for each word of `notes`: "." is a rest and "C5+E5" a chord."""
    steps = notes.split()
    return mix(
        *(
            after(index * step_s, play(note, ring_s if index < len(steps) - 1 else last_s))
            for index, chord in enumerate(steps)
            for note in chord.split("+")
            if note != "."
        )
    )


def loudness_db(samples: Samples) -> float:
    """Of the loudest tenth of a second, below full scale.

    It is weighted much as broadcasters' meters are: bass counts for less, and treble 4 dB more.
    """
    padded = np.pad(samples, RATE // 10)
    squared = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    weights = squared / (squared + 100**2) * (1 + 0.58 * squared / (squared + 1700**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weights, len(padded)) ** 2)
    window = RATE // 10
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))
