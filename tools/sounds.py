"""Composes the table's sounds and writes them to `assets/sounds`: `python -m tools.sounds`.

Nearly all are in C major, so that a tune and an effect agree when they overlap.
"""

import wave

import numpy as np

from kiosk.screen.assets import FOLDER
from tools import instruments as play
from tools.instruments import RATE, Samples, after, brush, loudness_db, melody, mix

SOUNDS = FOLDER / "sounds"
LOUDNESS_DB, QUIET_DB = -19, -25
QUIET = "tap", "card", "flip", "deal"
"""These come with every move, so they stay behind the rest."""
PEAK = 0.33
"""Any three sounds can play together without clipping."""

_SCALE = "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6"


def tunes() -> dict[str, Samples]:
    """Each has its own voice and rhythm, and imitates its emblem where it can."""
    return {
        "sardine": melody(play.bubble, "C5>G5 E5>C6 G5>E6 . E5>C6 G5>G6", 0.09, 0.1, 0.2),
        "rooster": melody(play.reed, "G4 C5 . C5 E5>G5>G5>G5>E5", 0.08, 0.08, 0.44),
        "octopus": melody(play.bubble, "G4>C4>G4 E4>A3>E4 C4>E4>C4>G4>E4>C5", 0.19, 0.2, 0.38),
        "tram": melody(play.bell, "C6+E6 C6+E6 . C6+E6", 0.13, 0.25, 0.38),
        "cat": melody(play.reed, "E5>A5>G5 . G5>C6>C6>A5>E5", 0.14, 0.2, 0.46),
        "dog": melody(play.brass, "C4>G4>A3 C4>G4>A3 . E4>C5>C4", 0.17, 0.12, 0.2),
        "caravel": melody(play.flute, "C5 . G4 C5 E5 . G5", 0.08, 0.11, 0.29),
        "guitar": melody(play.string, "A3 E4 A4 C5 E5 . . D5 E5 D5 . A4+C5+E5", 0.04, 0.3, 0.34),
        "lighthouse": melody(play.brass, "G3+D4 C3+G3", 0.32, 0.28, 0.45),
        "nata": melody(play.music_box, "E6 C6 G5 C6 D6 C6", 0.09, 0.25, 0.32),
        "sun": melody(play.marimba, "C5 D5 E5 G5 A5 C6 . E5+G5+C6", 0.05, 0.2, 0.42),
        "swallow": melody(play.flute, "C6>G6 C6>G6 . A6>E6 G6>D6 E6>A6>G6>C7", 0.09, 0.07, 0.24),
        "robot": melody(play.chip, "C5 C4 G5 G4 E5 . C5>C6", 0.075, 0.07, 0.2),
    }


def effects() -> dict[str, Samples]:
    slap = mix(brush(0.08, 1500, 0.001), play.drum("G3>C3", 0.14))
    return {
        "tap": play.bubble("E5>A5", 0.06),
        "card": mix(brush(0.12, 2200), after(0.07, 0.5 * play.drum("A3>E3", 0.08))),
        "flip": mix(brush(0.06, 3000), after(0.045, brush(0.07, 1300, 0.002))),
        "deal": mix(*(after(n * 0.075, brush(0.08, 1800 + n % 3 * 500, 0.008)) for n in range(8))),
        "confirm": melody(play.marimba, "E5 A5", 0.06, 0.12, 0.22),
        "turn": melody(play.music_box, "G5 C6", 0.1, 0.25, 0.3),
        "race": mix(play.bell("E6", 0.25), play.woodblock("E5", 0.08)),
        "early": melody(play.woodblock, "D4 C4", 0.08, 0.1, 0.14),
        "call": mix(slap, brush(0.4, 2600, 0.05), 0.6 * play.bubble("C4>C6", 0.22)),
        "right": mix(slap, after(0.04, melody(play.marimba, "C5 E5 G5 C6+E6", 0.07, 0.25, 0.45))),
        "wrong": melody(play.brass, "E4>D#4 D#4>D4 D4>C#4>A3", 0.22, 0.21, 0.55),
        "thud": mix(play.drum("E3>G2", 0.3), 0.6 * brush(0.1, 500, 0.001)),
        "tie": melody(play.marimba, "D5 A5 D5 A5", 0.1, 0.2, 0.3),
        "beat": mix(play.drum("A3>E3", 0.22), 0.5 * play.woodblock("A4", 0.07)),
        "clash": mix(slap, 1.4 * brush(0.7, 4200, 0.002), 0.4 * play.bell("G4", 0.6)),
        "power": melody(play.music_box, "C5 E5 F#5 A5 C6 E6 F#6 A6", 0.045, 0.3, 0.4),
        "exchange": mix(play.flute("G4>G5>E5", 0.3), after(0.26, play.flute("G5>G4>C5", 0.34))),
        "block": mix(
            melody(play.woodblock, "A5 G5 E5", 0.05, 0.05, 0.05),
            after(0.2, mix(slap, melody(play.bell, "A3+E4", 0, 0, 0.75))),
        ),
        "claim": mix(0.5 * brush(0.2, 2400), melody(play.string, "G4>C5 E5+G5", 0.14, 0.2, 0.35)),
        "lay": melody(play.string, "C4 E4 G4 C5 E5 G5 . C5+E5+C6", 0.06, 0.3, 0.5),
        "alarm": melody(play.bell, "A5 E5 A5 E5 A5 E5 A5", 0.085, 0.16, 0.35),
        "win": melody(play.marimba, "G5 C6 E6+G5", 0.06, 0.25, 0.45),
        "end": melody(play.marimba, "C5 E5 G5 C6 . G5 C5+E5+C6", 0.11, 0.35, 0.7),
        "fanfare": _fanfare(),
    }


def _fanfare() -> Samples:
    tune = "G4 G4 G4 C5+E4 . . E5+G4 . C5+E4 F5+A4 . D5+B4 G5+B4 . . C6+G5+E5+C5"
    bass = "C3 . . G3 . . F3 . . G3 . . C3"
    return mix(
        melody(play.brass, tune, 0.105, 0.16, 0.95),
        after(0.315, 0.5 * melody(play.drum, bass, 0.105, 0.25, 0.5)),
        after(1.575, 0.5 * brush(0.9, 5000, 0.002)),
        after(1.7, 0.25 * melody(play.music_box, "C6 E6 G6 C7", 0.08, 0.3, 0.6)),
    )


def levelled(samples: Samples, target_db: float) -> Samples:
    """Brings it to that loudness, and rounds off any crest that would pass `PEAK`."""
    gain, result = 1.0, samples
    for _ in range(12):
        gain *= 10 ** ((target_db - loudness_db(result)) / 20)
        scaled = gain * samples
        result = scaled / (1 + (scaled / PEAK) ** 6) ** (1 / 6)
    return result


def sounds() -> dict[str, Samples]:
    ticks = {f"tick-{n}": play.marimba(note, 0.2) for n, note in enumerate(_SCALE.split())}
    every = effects() | ticks | {f"tune-{emblem}": tune for emblem, tune in tunes().items()}
    return {
        name: levelled(samples, QUIET_DB if name in QUIET else LOUDNESS_DB)
        for name, samples in every.items()
    }


def main() -> None:
    for old in SOUNDS.glob("*.wav"):
        old.unlink()
    for name, samples in sounds().items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
