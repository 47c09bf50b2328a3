"""Plays the sounds. With no sound device they are silent, and nothing else differs."""

import ctypes
import heapq
import threading
from contextlib import suppress
from typing import Any

from kiosk.screen.assets import FOLDER


class Sounds:
    def __init__(self) -> None:
        self._files = {file.stem: file for file in FOLDER.glob("sounds/*.wav")}
        self._loaded: dict[str, Any] = {}
        self._due: list[tuple[float, str, float]] = []
        self._loader = threading.Thread(target=self._load, name="sounds", daemon=True)

    def load(self) -> None:
        """In the background, since a device can take seconds to open. Later calls do nothing."""
        if self._loader.ident is None:
            self._loader.start()

    def finish_loading(self, timeout_s: float) -> None:
        if self._loader.is_alive():
            self._loader.join(timeout_s)

    def add(self, name: str, at: float, volume: float = 1) -> None:
        if name not in self._files:
            raise ValueError(f"There is no sound called {name!r}.")
        heapq.heappush(self._due, (at, name, volume))

    def play_due(self, now: float) -> None:
        while self._due and self._due[0][0] <= now:
            _, name, volume = heapq.heappop(self._due)
            if sound := self._loaded.get(name):
                sound.volume = volume
                sound.play()

    def _load(self) -> None:
        # ALSA would print a screenful about each card that it does not find. What it calls instead
        # must be harmless and in C, since SDL's thread goes on calling after Python has ended.
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
        from kivy.core.audio import SoundLoader

        for name, file in self._files.items():
            sound = SoundLoader.load(str(file))
            if sound is None or not sound.length:
                return
            self._loaded[name] = sound
