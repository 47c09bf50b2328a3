"""Keeps a demo going: match after match, a picture each turn, and an end after so many deals."""

import sys
from collections import deque
from pathlib import Path

from kiosk import files
from kiosk.app import App
from kiosk.locale import Words, counted, say
from kiosk.locale.catalog import Translator, system_language
from kiosk.table.effects import ShowSnapshot
from kiosk.table.inputs import EndMatch, LoadRecord
from kiosk.table.journal import Entry

_LAST_LOOK_S = 4


class DemoRunner:
    """Holds the snapshots back from the screen until each turn has had its picture."""

    _app: App

    def __init__(self, header: Entry, deals: int | None, shots: Path | None) -> None:
        self._header, self._deals_left, self._shots = header, deals, shots
        self._shows: deque[ShowSnapshot] = deque()
        self._turn: object = None
        self._pictures = 0
        self._is_posing = False
        self._leave_s: float | None = None
        try:
            if shots:
                shots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise files.unwritable(shots or Path(), error) from error

    def attend(self, app: App) -> None:
        self._app = app
        app.loop.journals.pop("store")
        app.loop.viewers[:] = [self._enqueue]
        app.screen.before_scene = self._step
        app.loop.send(LoadRecord([self._header], self._deals_left))
        if self._shots:
            folder = files.printable(self._shots)
            _tell(say("Saving a picture of each turn in {folder}. Ctrl-C stops.", folder=folder))
            if self._deals_left is None:
                _tell(say("Without --deals K, it goes on until then."))

    def sum_up(self) -> None:
        if self._shots:
            n, folder = self._pictures, files.printable(self._shots)
            _tell(
                counted(
                    "Saved {n} picture in {folder}.",
                    "Saved {n} pictures in {folder}.",
                    n,
                    folder=folder,
                )
            )

    def _enqueue(self, show: ShowSnapshot) -> None:
        self._shows.append(show)
        self._app.stage.wake()

    def _step(self, now_ns: int) -> None:
        stage = self._app.stage
        if self._is_posing and self._shots and not stage.has_moving_cards:
            self._pictures += 1
            self._save(self._shots / f"{self._pictures:04}.png")
            self._is_posing = False
        while self._shows and not self._is_posing:
            self._pass_on(self._shows.popleft(), now_ns)
        if self._is_posing:
            stage.wake(0.01)
        elif self._leave_s is not None and now_ns / 1e9 >= self._leave_s:
            self._leave()

    def _save(self, path: Path) -> None:
        try:
            path.touch()
        except OSError as error:
            raise files.unwritable(path, error) from error
        self._app.stage.screenshot(path)

    def _pass_on(self, show: ShowSnapshot, now_ns: int) -> None:
        self._app.screen.show(show)
        match = show.snapshot.match
        if match is None:
            return
        view = match.view
        turn = match.serial, view.deal, view.turn, view.playing
        if turn == self._turn:
            return
        self._turn, self._is_posing = turn, self._shots is not None
        if not view.playing and self._deals_left is not None:
            self._deals_left -= 1
        if view.over or self._deals_left == 0:
            seconds = _LAST_LOOK_S * show.snapshot.tempo
            self._leave_s = now_ns / 1e9 + seconds
            self._app.stage.wake(seconds + 0.01)

    def _leave(self) -> None:
        self._leave_s = None
        if self._deals_left == 0:
            self._app.stage.stop()
        else:
            self._app.loop.send(EndMatch(), LoadRecord([self._header], self._deals_left))


def _tell(words: Words) -> None:
    print(Translator(system_language())(words), file=sys.stderr, flush=True)
