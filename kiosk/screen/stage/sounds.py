"""Plays the sounds, on a thread of its own. With no speaker they are silent, and that is all."""

import heapq
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue

from kiosk.screen.assets import FOLDER
from kiosk.screen.stage.mixer import Mixer
from kiosk.screen.stage.speakers import Speaker

LOOK_AGAIN_S = 2
_log = logging.getLogger("gringo")


class Sounds:
    def __init__(self, when_changed: Callable[[], None] = lambda: None) -> None:
        self.speakers: list[Speaker] = []
        """Those that are being followed, best first."""
        self.in_use: Speaker | None = None
        """The best of them that would open."""
        self._find: Callable[[], list[Speaker]] | None = None
        self._when_changed = when_changed
        self._files = {file.stem: file for file in FOLDER.glob("sounds/*.wav")}
        self._due: list[tuple[float, str, float]] = []
        self._jobs: SimpleQueue[Callable[[Mixer], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sounds", daemon=True)

    def follow(self, find: Callable[[], list[Speaker]]) -> None:
        """Play on the first speaker of that list, as it changes, in place of the default."""
        self._find = find
        self._jobs.put(self._open)

    def start(self) -> None:
        """Later calls do nothing."""
        if self._thread.ident is None:
            self._thread.start()

    def stop(self, timeout_s: float) -> None:
        if self._thread.is_alive():
            self._jobs.put(None)
            self._thread.join(timeout_s)

    def add(self, name: str, at: float, volume: float = 1) -> None:
        if name not in self._files:
            raise ValueError(f"There is no sound called {name!r}.")
        heapq.heappush(self._due, (at, name, volume))

    def play_due(self, now: float) -> None:
        while self._due and self._due[0][0] <= now:
            _, name, volume = heapq.heappop(self._due)
            if self._thread.is_alive():
                self._jobs.put(partial(Mixer.play, file=self._files[name], volume=volume))

    def _work(self) -> None:
        mixer = Mixer()
        if not self._find:
            with suppress(OSError):
                mixer.open(None)
        while True:
            with suppress(Empty):
                if (job := self._jobs.get(timeout=LOOK_AGAIN_S)) is None:
                    return mixer.close()
                job(mixer)
            if self._find and (mixer.has_failed or self._find() != self.speakers):
                self._open(mixer)

    def _open(self, mixer: Mixer) -> None:
        assert self._find
        speakers = self._find()
        mixer.close()
        self.in_use = next((each for each in speakers if _opens(mixer, each)), None)
        self.speakers = speakers
        _log.info("Sound goes to %s.", self.in_use.name if self.in_use else "no speaker")
        self._when_changed()


def _opens(mixer: Mixer, speaker: Speaker) -> bool:
    try:
        mixer.open(speaker.card)
    except OSError as error:
        _log.warning("%s cannot be opened: %s", speaker.name, error)
        return False
    return True
