"""The sounds that ship, measured from their files."""

import wave
from itertools import combinations, pairwise

import numpy as np
import pytest

from kiosk.table.emblems import ROBOT, tune_of
from kiosk.table.people import EMBLEMS
from tools.instruments import RATE, loudness_db
from tools.sounds import QUIET, SOUNDS, sounds


@pytest.fixture(scope="module")
def files():
    def read(path):
        with wave.open(str(path)) as file:
            return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767

    return {path.stem: read(path) for path in SOUNDS.glob("*.wav")}


def spectrum(samples):
    return abs(np.fft.rfft(samples, RATE))


def test_the_files_are_what_their_program_makes(files):
    made = sounds()
    assert made.keys() == files.keys()
    for name, samples in made.items():
        assert abs(samples - files[name]).max() < 1e-4, "run: python -m tools.sounds"


def test_the_meter_reads_a_full_sine_of_500_hertz_as_three_decibels_down():
    sine = np.sin(2 * np.pi * 500 * np.arange(RATE) / RATE)
    assert loudness_db(sine) == pytest.approx(-3, abs=0.3)


def test_all_are_as_loud_as_each_other_but_for_the_quiet_ones_of_every_move(files):
    for name, samples in files.items():
        assert loudness_db(samples) == pytest.approx(-25 if name in QUIET else -19, abs=0.5), name


def test_no_three_can_clip_however_they_overlap(files):
    assert sum(sorted(abs(samples).max() for samples in files.values())[-3:]) < 1


def test_none_starts_or_ends_with_a_click(files):
    assert [name for name, samples in files.items() if abs(samples[[0, -1]]).max() > 0.001] == []


def test_every_emblem_has_a_short_tune_unlike_the_others(files):
    tunes = {emblem: files[tune_of(emblem)] for emblem in (*EMBLEMS, ROBOT)}
    assert max(map(len, tunes.values())) < 0.8 * RATE
    for one, other in combinations(tunes, 2):
        likeness = np.corrcoef(spectrum(tunes[one]), spectrum(tunes[other]))[0, 1]
        assert likeness < 0.8, (one, other)


def test_the_ticks_of_the_count_rise(files):
    pitches = [spectrum(files[f"tick-{n}"]).argmax() for n in range(12)]
    assert all(low < high for low, high in pairwise(pitches))
