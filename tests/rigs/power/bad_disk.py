"""Runs in the guest, as root: fills the real disk at /mnt, and then makes it read-only."""

import subprocess
from contextlib import closing, suppress
from pathlib import Path

from kiosk.locale import Problem
from kiosk.store import open_store
from tests.store.matches import keep, sample, summary

FOLDER, BALLAST = Path("/mnt/data"), Path("/mnt/ballast")
MATCH = sample()
SUMMARY = summary(MATCH[:2])


def fill():
    with BALLAST.open("ab", buffering=0) as file:
        for size in (2**20, 2**10):
            with suppress(OSError):
                while True:
                    file.write(bytes(size))


def play(store, entries):
    for entry in entries:
        with suppress(Problem):
            store.append([entry], SUMMARY)


def mid_match():
    with closing(open_store(FOLDER)) as store:
        keep(store, MATCH[:2], ended=False)
        fill()
        play(store, MATCH[2:30])
        assert "the disk is full:" in str(store.trouble), store.trouble
        BALLAST.unlink()
        play(store, MATCH[30:40])
        assert store.trouble is None, store.trouble


def from_the_start():
    fill()
    with closing(open_store(FOLDER)) as store:
        assert "the disk is full:" in str(store.trouble), store.trouble
        store.reopen(store.unfinished().match_id)
        play(store, MATCH[40:50])
        BALLAST.unlink()
        play(store, MATCH[50:])
        assert store.trouble is None, store.trouble


def read_only():
    subprocess.run(["/busybox/mount", "-o", "remount,ro", "/mnt"], check=True)
    with closing(open_store(FOLDER)) as store:
        assert "the disk is read-only" in str(store.trouble), store.trouble
        assert store.unfinished().entries == MATCH


if __name__ == "__main__":
    mid_match()
    from_the_start()
    read_only()
    print("Nothing was lost.")
