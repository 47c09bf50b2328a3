"""Opens the window. Kivy reads its settings as it is imported, so it is imported last."""

import ctypes
import gc
import locale
import logging
import os
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, Any

from kiosk.locale import Problem, say
from kiosk.screen.assets import FOLDER
from kiosk.screen.scene import HEIGHT, WIDTH
from kiosk.screen.stage.display import DisplayMode, set_mode, smaller_mode
from kiosk.screen.stage.sdl import library

if TYPE_CHECKING:
    from kiosk.screen.stage.loop import KivyStage

SHARE_OF_DESKTOP = 0.9
SDL_INIT_VIDEO = 0x20
ENVIRONMENT = {
    "KIVY_NO_ARGS": "1",
    "KIVY_NO_CONFIG": "1",
    "KIVY_NO_FILELOG": "1",
    "KIVY_NO_CONSOLELOG": "1",
    "KIVY_LOG_MODE": "PYTHON",
    "KIVY_WINDOW": "sdl2",
    "KIVY_TEXT": "sdl2",
    "KIVY_IMAGE": "sdl2",
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "Gringo",
}


@dataclass(frozen=True)
class WindowOptions:
    size: tuple[int, int] | None = None
    """With none, the window fits the desktop."""
    fullscreen: bool = False
    """With no desktop, straight on the display, by KMS/DRM."""
    rotate: int = 0
    """Turns the picture and the touches clockwise, by 0, 90, 180 or 270 degrees."""
    offscreen: bool = False
    """Draws with no display and no sound, for screenshots."""


def open_window(options: WindowOptions) -> "KivyStage":
    """Once in a process, on its main thread. Raises `Problem` if there is nowhere to draw."""
    driver = _driver(options)
    os.environ.update(ENVIRONMENT, SDL_VIDEODRIVER=driver)
    logging.getLogger("kivy").addHandler(logging.NullHandler())
    logging.getLogger("kivy").propagate = False
    screen = _screen_size()
    _configure(options, _size(options, screen), has_cursor=driver != "kmsdrm")
    if mode := smaller_mode() if driver == "kmsdrm" else None:
        _configure_mode(mode)
    # Kivy collects garbage as it makes the window, and need not walk through all our modules.
    gc.freeze()
    try:
        from kivy.core.window import Window
    except SystemExit:
        raise _no_graphics() from None
    if Window is None:
        raise _no_graphics()
    _set_title(Window)
    if mode:
        set_mode(mode)

    from kiosk.screen.stage.loop import KivyStage

    desktop = screen if driver == "x11" else None
    stage = KivyStage(Window, options.rotate, desktop, options.offscreen)
    if driver == "kmsdrm":
        _repeat_the_first_frame(stage, Window)
    return stage


def _repeat_the_first_frame(stage: "KivyStage", window: Any) -> None:
    """On KMS/DRM it comes out black, and a still table would never draw a second."""
    frames = count()

    def after(_: object) -> None:
        if next(frames) == 0:
            window.canvas.ask_update()

    stage.on_frame.append(after)


def _driver(options: WindowOptions) -> str:
    """It is named outright, or SDL would fall back to a window that nobody can see."""
    if options.offscreen:
        return "offscreen"
    if os.environ.get("DISPLAY"):
        return "x11"
    if options.fullscreen:
        return "kmsdrm"
    raise _no_display("DISPLAY is not set")


def _screen_size() -> tuple[int, int]:
    """Kivy would tell neither this, nor why a display will not open."""
    sdl = library()
    bounds = (ctypes.c_int * 4)()
    if sdl.SDL_InitSubSystem(SDL_INIT_VIDEO) or sdl.SDL_GetDisplayBounds(0, bounds):
        raise _no_display(sdl.SDL_GetError().decode(errors="replace"))
    return bounds[2], bounds[3]


def _size(options: WindowOptions, screen: tuple[int, int]) -> tuple[int, int]:
    if options.fullscreen and not options.offscreen:
        return screen
    if options.size:
        return options.size
    width, height = (HEIGHT, WIDTH) if options.rotate % 180 else (WIDTH, HEIGHT)
    if options.offscreen:
        return width, height
    scale = SHARE_OF_DESKTOP * min(screen[0] / width, screen[1] / height)
    return round(width * scale), round(height * scale)


def _configure(options: WindowOptions, size: tuple[int, int], has_cursor: bool) -> None:
    from kivy.config import Config

    is_fullscreen = options.fullscreen and not options.offscreen
    Config.setall(
        "kivy", {"exit_on_escape": 0, "window_icon": FOLDER / "pictures/ornaments/icon.png"}
    )
    graphics = {
        "width": size[0],
        "height": size[1],
        "fullscreen": "auto" if is_fullscreen else 0,
        "show_cursor": int(has_cursor),
        "allow_screensaver": int(not is_fullscreen),
        "multisamples": 0,
        "vsync": 1,
        "maxfps": 0,  # The stage paces its own loop.
    }
    Config.setall("graphics", graphics)


def _configure_mode(mode: DisplayMode) -> None:
    """With fullscreen "auto", Kivy would go back to the native mode."""
    from kivy.config import Config

    Config.setall("graphics", {"width": mode.width, "height": mode.height, "fullscreen": 1})


def _set_title(window: Any) -> None:
    """In a UTF-8 locale SDL gives X11 a kind of title that tools such as xdotool cannot read."""
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.set_title("Gringo")
    locale.setlocale(locale.LC_CTYPE, before)


def _no_display(reason: str) -> Problem:
    return Problem(
        say(
            "There is no display to open the table on ({reason}). Run it on a desktop, or with "
            "--kiosk on a Raspberry Pi's own screen. With no display you can still try: "
            "{commands}.",
            reason=reason,
            commands="gringo demo --shots DIR, gringo replay, gringo arena, "
            "gringo selftest --simulate, gringo buttons --simulate",
        )
    )


def _no_graphics() -> Problem:
    return Problem(
        say(
            "The table could not start OpenGL. Install the graphics packages: {command}",
            command="sudo apt install libgl1 libegl1 libgles2 libgl1-mesa-dri",
        )
    )
