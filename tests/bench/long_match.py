"""A long match: `play --from` against `replay`, and its history against a short one's."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from kiosk.games import RULEBOOKS
from kiosk.screen.history.steps import points_by_deal, steps_of
from kiosk.store import open_store
from kiosk.store.history import History
from tests.bench.store import long_record
from tests.screen.window import xvfb
from tests.store.matches import keep, real_cards

TIME_RATIO, MORE_MB = 2, 150
LINEAR_RATIO = 2
GAMES_IN_20_MB = 36_000


def cost(*arguments, until=None, env=None):
    """Processor seconds and the most megabytes held, up to the end or to `until`."""
    command = [sys.executable, "-m", "kiosk", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env)
    while until and not until():
        assert process.poll() is None
        time.sleep(0.1)
    if until:
        process.terminate()
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def going_on(record, display):
    data = record.with_suffix(".data")
    options = "--from", record, "--data", data, "--size", "640x360"
    stored = History(data / "gringo.sqlite")
    env = os.environ | {"DISPLAY": display}
    return cost("play", *options, until=lambda: stored.matches(1), env=env)


def is_going_on_cheap(folder):
    short, long = folder / "short.jsonl", folder / "long.jsonl"
    long_record(short, 1)
    long_record(long, GAMES_IN_20_MB)
    replay_s, replay_mb = cost("replay", long)
    with xvfb("640x360") as display:
        (_, short_mb), (play_s, play_mb) = going_on(short, display), going_on(long, display)
    print(
        f"{long.stat().st_size / 2**20:.1f} MB: replay {replay_s:.1f} s and {replay_mb:.0f} MB;"
        f" play --from {play_s:.1f} s, {play_s / replay_s:.2f} times (at most {TIME_RATIO}), and"
        f" {play_mb - short_mb:.0f} MB more than a short record (at most {MORE_MB})"
    )
    return play_s <= TIME_RATIO * replay_s and play_mb - short_mb <= MORE_MB


def is_history_linear(folder):
    each = []
    with closing(open_store(folder)) as store:
        for match, games in enumerate((20, 200, 600, 6000), 1):
            keep(store, real_cards(games))
            began = time.process_time()
            entries = store.finished_deals(match, RULEBOOKS)
            assert len(points_by_deal(entries, RULEBOOKS)) == games
            assert steps_of(entries, games, {1: "Inês", 3: "Rui"}, RULEBOOKS)
            each.append((time.process_time() - began) / games)
            print(
                f"history of {games} games with real cards: {each[-1] * games:.3f} s, for each game"
                f" {each[-1] / each[0]:.2f} times the shortest's (at most {LINEAR_RATIO})"
            )
    return max(each) <= LINEAR_RATIO * each[0]


def main():
    with tempfile.TemporaryDirectory() as name:
        passes = [is_going_on_cheap(Path(name)), is_history_linear(Path(name, "data"))]
    sys.exit(0 if all(passes) else 1)


if __name__ == "__main__":
    main()
