"""The screen's speed and size, each beside a bare Kivy app's, at 1920x1080 under Xvfb.

`./run bench screen --real` measures on this machine's own screen instead: its desktop, or else its
console. The exit status is 1 if a target is missed.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.table import Table

from tests.screen.window import xvfb

CROWDED_ELEVEN = Path(__file__).parents[1] / "samples/records/eleven-crowded-table.jsonl"
SIZE = ("--size", "1920x1080")
GAMES = {
    "Gringo": ("demo", "--game", "gringo", "--seats", "6", *SIZE),
    "Eleven": ("play", "--from", CROWDED_ELEVEN, *SIZE),
}
STARTS = 5
BACKGROUNDS = ("picture", "shader")


def measure(subject, seconds, *arguments):
    """Runs one of `screen_subjects` in a new process, with no settings and no stored matches."""
    with tempfile.TemporaryDirectory() as home:
        command = [
            sys.executable,
            "-m",
            "tests.bench.screen_subjects",
            subject,
            seconds,
            *arguments,
        ]
        environment = {**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        began = time.monotonic()
        output = subprocess.check_output(list(map(str, command)), env=environment, timeout=600)
    figures = json.loads(output.splitlines()[-1])
    return figures | {"start_s": figures["first_frame"] - began}


def rows(seconds):
    """Each is a figure's name, its value, its baseline, its target, and whether that is met."""
    # An installed program has its bytecode already, so the first start is not counted.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    measure("waiting", 0, "play", *SIZE)
    starts = [(measure("empty", 0), measure("waiting", 0, "play", *SIZE)) for _ in range(STARTS)]
    bare_s, ours_s = (median(run["start_s"] for run in runs) for runs in zip(*starts, strict=True))
    yield "Start to the lobby, s", ours_s, bare_s, "at most 2 times", ours_s <= 2 * bare_s

    empty, lobby = measure("empty", seconds), measure("waiting", seconds, "play", *SIZE)
    yield "Waiting: redraws", lobby["frames"], empty["frames"], "none", not lobby["frames"]
    is_met = lobby["cpu"] <= empty["cpu"] + 2
    yield "Waiting: CPU, %", lobby["cpu"], empty["cpu"], "at most 2 more", is_met

    for game, arguments in GAMES.items():
        ours = measure("moving", seconds, *arguments)
        fps, cards = ours["fps"], json.dumps(ours["cards"])
        bare, shaded = (measure("cards", seconds, cards, felt)["fps"] for felt in BACKGROUNDS)
        name = f"{game}, {len(ours['cards'])} cards: frames a second"
        yield name, fps, bare, "at least 0.8 times", fps >= 0.8 * bare
        yield "  if the bare app's felt is our shader", fps, shaded, "", True
        for act, ms in ours["python_ms"].items():
            yield f"{game}: Python in a {act}'s frame, p99, ms", ms, None, "at most 4", ms <= 4
            yield "  counting only time on a processor", ours["busy_ms"][act], None, "", True
        is_met = ours["memory_mb"] <= 2 * empty["memory_mb"]
        yield (
            f"{game}: memory, MB",
            ours["memory_mb"],
            empty["memory_mb"],
            "at most 2 times",
            is_met,
        )


def main():
    parser = argparse.ArgumentParser(prog="./run bench screen", description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="how long to watch each thing")
    parser.add_argument("--real", action="store_true", help="use the real screen, not Xvfb")
    options = parser.parse_args()
    table, is_all_met = (
        Table("Figure", "Gringo", "Bare Kivy", "Ratio", "Target", "", box=None),
        True,
    )
    load = os.getloadavg()[0]
    with contextlib.nullcontext() if options.real else xvfb() as display:
        os.environ.update({"DISPLAY": display} if display else {})
        for name, ours, bare, target, is_met in rows(options.seconds):
            baseline = "" if bare is None else f"{bare:.2f}"
            ratio = f"{ours / bare:.2f}" if bare else ""
            table.add_row(name, f"{ours:.2f}", baseline, ratio, target, "" if is_met else "MISSED")
            is_all_met &= is_met
    Console(width=110).print(table)
    print(f"{os.cpu_count()} cores, with a load of {load:.1f} at the start.")
    return 0 if is_all_met else 1


if __name__ == "__main__":
    sys.exit(main())
