"""Drives a 4K display at 1920x1080. A Pi draws four times the pixels too slowly."""

import ctypes
from collections.abc import Iterable
from typing import NamedTuple

from kiosk.screen.stage.sdl import library

MOST_PIXELS = 1920 * 1200
BEST_HERTZ = 60


class DisplayMode(NamedTuple):
    width: int
    height: int
    hertz: int


class _SdlMode(ctypes.Structure):
    _fields_ = (
        ("format", ctypes.c_uint32),
        ("width", ctypes.c_int),
        ("height", ctypes.c_int),
        ("hertz", ctypes.c_int),
        ("driver_data", ctypes.c_void_p),
    )


def best_mode(native: DisplayMode, offered: Iterable[DisplayMode]) -> DisplayMode:
    """For a large display, the largest mode of the same shape that a Pi draws quickly."""
    if native.width * native.height <= MOST_PIXELS:
        return native
    quick = [
        mode
        for mode in offered
        if mode.width * mode.height <= MOST_PIXELS
        and mode.width * native.height == mode.height * native.width
    ]
    return max(quick, key=lambda mode: (mode.width, -abs(mode.hertz - BEST_HERTZ)), default=native)


def smaller_mode() -> DisplayMode | None:
    """The display's best mode, unless that is the native one. SDL's video must have started."""
    sdl, mode = library(), _SdlMode()
    offered = []
    for index in range(sdl.SDL_GetNumDisplayModes(0)):
        sdl.SDL_GetDisplayMode(0, index, ctypes.byref(mode))
        offered.append(DisplayMode(mode.width, mode.height, mode.hertz))
    sdl.SDL_GetDesktopDisplayMode(0, ctypes.byref(mode))
    native = DisplayMode(mode.width, mode.height, mode.hertz)
    return None if (best := best_mode(native, offered)) == native else best


def set_mode(mode: DisplayMode) -> None:
    """Of the open window. Kivy asks only for a size, so a Pi 4 would keep its 30 Hz of 4K."""
    sdl = library()
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    window = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())
    sdl.SDL_SetWindowDisplayMode(window, ctypes.byref(_SdlMode(0, *mode)))
