"""Start-up and history with 10,000 matches against 10; replay time against a record's length."""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from kiosk.games import RULEBOOKS
from kiosk.store import database, open_store
from kiosk.store.kept import KeptMatch
from kiosk.store.records import read_record, record_of
from tests.screen.history.rig import Browser
from tests.store.matches import sample, summary, timed

STORE_RATIO = 1.2
REPLAY_RATIO = 2
"""Linear time, with room for the caches: were it quadratic, a line would take 100 times as long."""


def fill(folder, count):
    entries = timed(sample())
    unfinished = summary(entries)
    folder.mkdir()
    with closing(database.writer(folder / "gringo.sqlite")) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        for _ in range(count):
            match = KeptMatch(entries)
            match.summary = unfinished
            match.write(connection)


def start_up(folder):
    began = time.perf_counter()
    with closing(open_store(folder)) as store:
        assert store.unfinished()
        store.preferences()
        return time.perf_counter() - began


def history(folder):
    with closing(open_store(folder)) as store:
        began = time.perf_counter()
        assert store.players()
        assert store.finished_deals(store.matches(7)[-1].id, RULEBOOKS)
        return time.perf_counter() - began


def family_page(folder):
    """From the tap to its first scene, and then the records with their photo finish."""
    with closing(open_store(folder)) as store:
        began = time.perf_counter()
        browser = Browser(store, tab="players")
        assert "Champion of the month" in browser.texts
        browser.tap(("tab", "records"))
        assert "Photo finish" in browser.texts
        return time.perf_counter() - began


def long_record(path, games):
    """Seat 1 blocks at once and wins, game after game: the most deals that a length can hold."""
    header, deal, *_ = sample("gringo-tie")
    hands = sorted(deal["hands"].values(), key=lambda hand: "KD" not in hand)
    stock = sorted(deal["stock"], key=lambda card: card[0] in "JQK")
    game = [deal | {"hands": dict(zip("124", hands, strict=True)), "stock": stock}]
    game += [{"seat": seat, "do": "ready"} for seat in (1, 2, 4)] + [{"seat": 1, "do": "block"}]
    for seat in (2, 4):
        game += [{"seat": seat, "do": "draw"}, {"seat": seat, "do": "discard"}]
        game += [{"do": "race", "seats": []}]
    path.write_text(record_of([header]) + record_of(game) * games, "utf-8")


def long_real_record(path, games):
    """With a call in each game, since those are counted over the whole match too."""
    header = {"format": 1, "game": "gringo-real", "seats": {"1": "Inês", "2": "Rui"}, "first": 1}
    game = [{"do": "deal", "hands": {}, "stock": []}, {"do": "race", "seats": [2]}]
    game += [{"seat": 2, "do": "right"}, {"seat": 1, "do": "count"}]
    game += [{"seat": seat, "do": "score", "points": seat} for seat in (1, 2)]
    path.write_text(record_of([header]) + record_of(game) * games, "utf-8")


def replay(path):
    began = time.process_time()
    lines = len(read_record(path, RULEBOOKS))
    return (time.process_time() - began) / lines


def one_more_match(folder):
    """The sums of the family's page are kept as a match is written."""
    entries = timed(sample())
    figures = summary(entries)
    with closing(open_store(folder)) as store:
        began = time.process_time()
        store.begin(entries, figures)
        return time.process_time() - began


def store_ratios(folder):
    few, many = folder / "few", folder / "many"
    fill(few, 10)
    fill(many, 10_000)
    for measure in (start_up, history, family_page, one_more_match):
        pairs = [(measure(few), measure(many)) for _ in range(101)]
        small, large = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
        print(
            f"{measure.__name__}: {small:.2f} ms with 10 matches, {large:.2f} ms with 10,000:"
            f" {large / small:.2f} times (at most {STORE_RATIO})"
        )
        yield large / small


def replay_ratios(path):
    for name, write in ("gringo", long_record), ("gringo-real", long_real_record):
        baseline = None
        for games in (320, 3_200, 32_000):
            write(path, games)
            each = replay(path)
            baseline = baseline or each
            print(
                f"replay of {name}: {path.stat().st_size / 2**20:.1f} MB,"
                f" {each * 1e6:.1f} µs a line:"
                f" {each / baseline:.2f} times the shortest's (at most {REPLAY_RATIO})"
            )
            yield each / baseline


def main():
    with tempfile.TemporaryDirectory() as name:
        of_store = max(store_ratios(Path(name)))
        of_replay = max(replay_ratios(Path(name, "long.jsonl")))
    sys.exit(0 if of_store <= STORE_RATIO and of_replay <= REPLAY_RATIO else 1)


if __name__ == "__main__":
    main()
