"""Turns the names given to `gringo arena` into bots, a person's own too."""

import importlib
import os
import runpy
import traceback
from functools import cache
from pathlib import Path

from kiosk.bots.bot import BotMaker
from kiosk.files import cause_of
from kiosk.games import GAMES
from kiosk.locale import Problem


@cache
def find_bot(game: str, name: str) -> BotMaker:
    """`name` is one of the game's bots, or is `path.py:Name` or `module:Name`."""
    if name in GAMES[game].bots:
        return GAMES[game].bots[name]
    source, _, attribute = name.rpartition(":")
    if not source:
        raise Problem(
            f"There is no bot {name!r}. The bots are: {', '.join(GAMES[game].bots)}. "
            "Enter your own as path.py:Name or module:Name."
        )
    maker: BotMaker | None = _names_in(source).get(attribute)  # type: ignore[assignment]
    if not callable(maker):
        raise Problem(f"{source!r} has no class {attribute!r}.")
    return maker


def _names_in(source: str) -> dict[str, object]:
    is_file = source.endswith(".py")
    try:
        if is_file:
            Path(source).open("rb").close()
    except FileNotFoundError:
        raise Problem(f"There is no file {source!r}.") from None
    except OSError as error:
        raise Problem(f"{source!r} cannot be read: {cause_of(error)}.") from None
    try:
        return runpy.run_path(source) if is_file else vars(importlib.import_module(source))
    except (Exception, SystemExit) as error:
        is_beside = not is_file and os.access(f"{source}.py", os.R_OK)
        advice = f". For the file here, write {source}.py before the colon." if is_beside else ""
        raise Problem(f"{source!r} could not be loaded: {described(error)}{advice}") from None


def described(error: BaseException) -> str:
    """What went wrong, and the last line outside this package and Python's own that led to it."""
    package = str(Path(__file__).parents[1])
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith((package, "<"))]
    own = [frame for frame in own if not frame.filename.startswith(_PYTHON)]
    where = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"


_PYTHON = str(Path(traceback.__file__).parent)
