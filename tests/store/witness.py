"""Bots play at a real table that reports all it shows, until somebody pulls its plug.

Run as `python -m tests.store.witness FOLDER GAME window|headless`. With a window it is the whole
program in kiosk mode. Headless, it is the same table, threads and store with no screen.
"""

import faulthandler
import hashlib
import json
import sys
import threading
from pathlib import Path
from random import Random

import msgspec

from kiosk.games import GAMES, RULEBOOKS
from kiosk.loop import Loop
from kiosk.rules.actions import EVERYONE
from kiosk.rules.record import action_of
from kiosk.settings import Settings
from kiosk.store import open_store
from kiosk.table import inputs
from kiosk.table.journal import is_note
from kiosk.table.lobby import bots_only
from kiosk.table.match import Match
from kiosk.table.notes import RaceRules
from kiosk.table.preferences import recall
from kiosk.table.table import Table

SPEED = 200
MARK = "witness "
STALLED_S = 60
"""A witness that shows nothing for so long says where each of its threads is, and exits."""


def picture(view, events):
    """Different after each action, since it holds all that everybody has seen of this deal."""
    public = [event for event in events if event.is_for(EVERYONE)]
    seen = json.dumps(msgspec.to_builtins([view, public], str_keys=True), sort_keys=True)
    return hashlib.sha256(seen.encode()).hexdigest()


def pictures(entries):
    """After each action of a stored match."""
    match = Match(GAMES, entries[:1], RaceRules(3, 1))
    yield picture(match.view, match.events)
    for entry in entries[1:]:
        if not is_note(entry):
            match.play(action_of(entry, RULEBOOKS[match.header.game]))
            yield picture(match.view, match.events)


class Life:
    """What one run reported, from its start to its death."""

    def __init__(self, process):
        self._process, self._other_output = process, []
        self._reports = self._read()
        start = next(self._reports, None)
        assert start, self._last_words()
        self.stored, self.trouble = start["stored"], start["trouble"]
        self.shown = []

    def watch(self, count=None):
        """Until so many different pictures have been shown, or else to the end."""
        for report in self._reports:
            self.shown.append(report)
            if len({shown["picture"] for shown in self.shown}) == count:
                return
        assert count is None, self._last_words()

    def check_follows(self, last):
        """It lost nothing that the last run had stored or shown, and came back paused."""
        assert self.stored, "the match has gone"
        known = list(pictures(self.stored))
        assert self.trouble is None
        assert self.stored[: len(last.stored)] == last.stored
        assert {shown["picture"] for shown in last.shown} <= set(known)
        assert self.shown[0] == {"picture": known[-1], "paused": True}

    def _read(self):
        """A machine that has frozen cannot say so itself, so it is killed."""
        limit = threading.Timer(4 * STALLED_S, self._process.kill)
        limit.daemon = True
        limit.start()
        for line in self._process.stdout:
            if _is_report(line):
                yield json.loads(line[len(MARK) :])
            else:
                self._other_output.append(line)
        limit.cancel()

    def _last_words(self):
        return f"The table stopped reporting. Its other output was:\n{''.join(self._other_output)}"


def _is_report(line):
    return line.startswith(MARK) and line.endswith("}\n")


def _report(**facts):
    sys.stdout.write(f"{MARK}{json.dumps(facts)}\n")
    sys.stdout.flush()
    faulthandler.dump_traceback_later(STALLED_S, exit=True)


def _attend(loop, store, game):
    def tell(show):
        if match := show.snapshot.match:
            _report(picture=picture(match.view, match.events), paused=match.paused)
            if match.paused:
                loop.send(inputs.Pause(False))

    unfinished = store.unfinished()
    trouble = store.trouble and str(store.trouble)
    _report(stored=list(unfinished.entries) if unfinished else [], trouble=trouble)
    loop.viewers.insert(0, tell)
    if not unfinished:
        loop.send(inputs.LoadRecord([bots_only(GAMES[game], 4)]))


def _in_a_window(folder, game):
    from kiosk.app import Options, run

    options = Options(
        settings=Settings(), data=folder, kiosk=True, size=(1024, 600), hardware=False, speed=SPEED
    )
    run(options, lambda app: _attend(app.loop, app.store, game))


def _headless(folder, game):
    store = open_store(folder)
    loop = Loop(Table(GAMES, recall({}, Settings(), RULEBOOKS), Random(), SPEED))
    loop.journals["store"] = store
    if unfinished := store.unfinished():
        loop.send(inputs.OfferToResume(unfinished), inputs.Resume(paused=True))
    failed = threading.Event()
    loop.when_failed = failed.set
    _attend(loop, store, game)
    loop.start()
    failed.wait()
    raise loop.failure


if __name__ == "__main__":
    {"window": _in_a_window, "headless": _headless}[sys.argv[3]](Path(sys.argv[1]), sys.argv[2])
