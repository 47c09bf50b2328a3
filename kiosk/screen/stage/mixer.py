"""The SDL_mixer that comes with Kivy. Kivy itself opens the default device once, and for good."""

import ctypes
import os
from contextlib import suppress
from pathlib import Path

from kiosk.screen.stage.sdl import mixer_library

RATE, STEREO, BUFFER_SAMPLES = 44100, 2, 2048
AUDIO_S16, MIX_MAX_VOLUME, SDL_AUDIO_STOPPED, SDL_INIT_AUDIO = 0x8010, 128, 0, 0x10
_DEVICE = 2
"""SDL's number for the only open device. It keeps 1 for an older interface."""


class Mixer:
    """For one thread at a time. Its calls can take seconds, while a device opens."""

    def __init__(self) -> None:
        # ALSA would print a screenful about each card that it does not find. What it calls instead
        # must be harmless and in C, since SDL's thread goes on calling after Python has ended.
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
        self._sdl = mixer_library()
        self._channels: dict[Path, tuple[int, ctypes.c_void_p]] = {}
        self._is_open = False

    @property
    def has_failed(self) -> bool:
        """SDL gives a device up for good after one error, as when a television is switched off."""
        return self._is_open and self._sdl.SDL_GetAudioDeviceStatus(_DEVICE) == SDL_AUDIO_STOPPED

    def open(self, card: str | None) -> None:
        """An ALSA card, or with None the desktop's own choice. Raises `OSError` if it fails."""
        self.close()
        if card:
            # "sysdefault" converts the samples, which a Pi's HDMI takes only in a form of its own.
            os.environ.update(SDL_AUDIODRIVER="alsa", AUDIODEV=f"sysdefault:CARD={card}")
        if self._sdl.Mix_OpenAudioDevice(RATE, AUDIO_S16, STEREO, BUFFER_SAMPLES, None, 0):
            raise OSError(self._sdl.SDL_GetError().decode(errors="replace"))
        self._is_open = True

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            self._sdl.Mix_CloseAudio()
        # Or SDL's thread that looks for cards would stay. It reads the environment, and so can
        # crash the program when that is changed.
        self._sdl.SDL_QuitSubSystem(SDL_INIT_AUDIO)

    def play(self, file: Path, volume: float) -> None:
        """Each file has a channel of its own, so playing it again restarts it."""
        if not self._is_open:
            return
        if file not in self._channels:
            chunk = ctypes.c_void_p(self._sdl.Mix_LoadWAV(bytes(file)))
            self._channels[file] = len(self._channels), chunk
        channel, chunk = self._channels[file]
        self._sdl.Mix_AllocateChannels(len(self._channels))
        self._sdl.Mix_Volume(channel, round(volume * MIX_MAX_VOLUME))
        self._sdl.Mix_PlayChannel(channel, chunk, 0)
