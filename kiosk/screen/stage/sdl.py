"""Kivy's own SDL, for what Kivy does not offer. A call through ctypes lets other threads run."""

import ctypes
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def library() -> ctypes.CDLL:
    sdl = _linked_to("core/window/_window_sdl2")
    sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
    return sdl


@cache
def mixer_library() -> ctypes.CDLL:
    sdl = _linked_to("core/audio/audio_sdl2")
    sdl.Mix_LoadWAV.restype = ctypes.c_void_p
    return sdl


def _linked_to(module: str) -> ctypes.CDLL:
    """The libraries of one of Kivy's compiled modules. Kivy itself is not imported."""
    kivy = find_spec("kivy")
    assert kivy is not None
    assert kivy.origin is not None
    sdl = ctypes.CDLL(str(next(Path(kivy.origin).parent.glob(f"{module}*.so"))))
    sdl.SDL_GetError.restype = ctypes.c_char_p
    return sdl
