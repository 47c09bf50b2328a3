"""Kivy's own SDL, for what Kivy does not offer. A call through ctypes lets other threads run."""

import ctypes
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def library() -> ctypes.CDLL:
    kivy = find_spec("kivy")
    assert kivy is not None
    assert kivy.origin is not None
    sdl = ctypes.CDLL(str(next(Path(kivy.origin).parent.glob("core/window/_window_sdl2*.so"))))
    sdl.SDL_GetError.restype = ctypes.c_char_p
    return sdl
