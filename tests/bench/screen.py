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
from statistics import mean, median, quantiles

from rich.console import Console
from rich.table import Table

from kiosk.store.records import record_of
from tests.bench.screen_records import crowded
from tests.screen.overdraw import MOST_SCREENS
from tests.screen.window import xvfb

PLAY = ("play", "--size", "1920x1080")
STARTS = 9


def measure(subject, *arguments, home=None):
    """Runs one of `screen_subjects` in a new process, in Portuguese, by default in a new home."""
    command = [sys.executable, "-m", "tests.bench.screen_subjects", subject, *map(str, arguments)]
    with contextlib.nullcontext(home) if home else tempfile.TemporaryDirectory() as folder:
        settings = {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder, "LANGUAGE": "pt"}
        began = time.monotonic()
        output = subprocess.check_output(command, env=os.environ | settings, timeout=1800)
    return json.loads(output.splitlines()[-1]) | {"began": began}


def rows(seconds, rounds):
    """Each is a figure's name, its value, its baseline, its target, and whether that is met."""
    yield starting()
    empty = measure("empty", seconds)
    yield from waiting("Lobby", measure("waiting", seconds, *PLAY), empty)
    for game in ("gringo", "eleven"):
        name = game.title()
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as record:
            print(record_of(crowded(game).entries()), file=record, flush=True)
            command = (*PLAY, "--from", record.name)
            yield from waiting(name, measure("waiting", seconds, *command), empty)
        for act, frames in measure("playing", rounds, game, *PLAY)["acts"].items():
            yield from moving(f"{name}, {act}", **frames)
        mb, bare = measure("growing", rounds, game, *PLAY)["memory_mb"], empty["memory_mb"]
        yield f"{name}: memory, MB", mb, bare, "at most 2 times", mb <= 2 * bare


def starting():
    # An installed program has its bytecode and its store, so the first start is not counted.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as home:
        _, *starts = (
            (measure("empty", 0), measure("waiting", 0, *PLAY, home=home))
            for _ in range(1 + STARTS)
        )
    bare_s, ours_s = (
        median(run["first_frame"] - run["began"] for run in runs)
        for runs in zip(*starts, strict=True)
    )
    return "Start to the lobby, s", ours_s, bare_s, "at most 2 times", ours_s <= 2 * bare_s


def waiting(name, ours, empty):
    yield f"{name}, waiting: redraws", ours["frames"], empty["frames"], "none", not ours["frames"]
    is_met = ours["cpu"] <= empty["cpu"] + 2
    yield f"{name}, waiting: CPU, %", ours["cpu"], empty["cpu"], "at most 2 more", is_met


def moving(name, ours, bare, screens):
    """`ours` and `bare` are the milliseconds of the same frames."""
    fps, bare_fps = 1000 / mean(ours), 1000 / mean(bare)
    figure = f"{name}: {len(ours)} frames, a second"
    yield figure, fps, bare_fps, "at least 0.8 times", fps >= 0.8 * bare_fps
    ms, bare_ms = p99(ours), p99(bare)
    yield "  99th-percentile frame, ms", ms, bare_ms, "at most 1.5 times", ms <= 1.5 * bare_ms
    most = max(screens)
    yield "  most screens blended", most, None, f"at most {MOST_SCREENS}", most <= MOST_SCREENS


def p99(values):
    return quantiles(values, n=100, method="inclusive")[-1] if len(values) > 1 else values[0]


def main():
    parser = argparse.ArgumentParser(prog="./run bench screen", description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="how long to watch each thing")
    parser.add_argument("--rounds", type=int, default=3, help="how often to play each act")
    parser.add_argument("--real", action="store_true", help="use the real screen, not Xvfb")
    options = parser.parse_args()
    table = Table("Figure", "The table", "Bare Kivy", "Ratio", "Target", "", box=None)
    is_all_met = True
    load = os.getloadavg()[0]
    with contextlib.nullcontext() if options.real else xvfb() as display:
        os.environ.update({"DISPLAY": display} if display else {})
        for name, ours, bare, target, is_met in rows(options.seconds, options.rounds):
            baseline = "" if bare is None else f"{bare:.2f}"
            ratio = f"{ours / bare:.2f}" if bare else ""
            table.add_row(name, f"{ours:.2f}", baseline, ratio, target, "" if is_met else "MISSED")
            is_all_met &= is_met
    Console(width=110).print(table)
    print(f"{os.cpu_count()} cores, with a load of {load:.1f} at the start.")
    return 0 if is_all_met else 1


if __name__ == "__main__":
    sys.exit(main())
