"""Finds, reads and changes the settings file."""

import os
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

import platformdirs

from kiosk import files
from kiosk.locale import Problem, say
from kiosk.settings.kinds import spelled
from kiosk.settings.reading import SettingsReader, parts
from kiosk.settings.structs import Settings

SHARED = Path("/etc/gringo/gringo.toml")
MAX_BYTES = 64 * files.KB


def path_in_force(path: Path | None = None) -> Path | None:
    """The given file, or else the user's own, or else the machine's. None means the defaults."""
    return path or next((found for found in (_own(), SHARED) if os.path.lexists(found)), None)


def load(path: Path | None = None) -> Settings:
    """Raises `Problem`, with a line for every error in the file."""
    path = path_in_force(path)
    return _checked(path, _text(path)) if path else Settings()


def save(path: Path | None, changes: Mapping[str, object]) -> Path:
    """Sets dotted keys in the file that `load` would read, or in a new one of the user's own.

    Comments and other lines stay as they were. If the result would not load, nothing is written.
    """
    import tomlkit  # Only saving needs it, and it would slow every start.

    path = path_in_force(path) or _own()
    text = _text(path) if os.path.lexists(path) else ""
    _checked(path, text)
    documents = [tomlkit.parse(part) for part in parts(text)]
    for key, value in changes.items():
        section, _, name = key.rpartition(".")
        table = _table(documents, section, name) if section else documents[0]
        _set(table, _as_typed(name, table), tomlkit.value(spelled(value)))
    text = "".join(map(tomlkit.dumps, documents))
    _checked(path, text)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        files.replace(path, text.encode())
    except OSError as error:
        raise files.unwritable(path, error) from error
    return path


def _own() -> Path:
    return platformdirs.user_config_path("gringo") / "gringo.toml"


def _text(path: Path) -> str:
    try:
        return files.read(path, MAX_BYTES)
    except Problem as problem:
        raise Problem(files.located(path, None, problem.words)) from problem


def _checked(path: Path, text: str) -> Settings:
    reading = SettingsReader(text)
    if errors := [files.located(path, line, cause) for line, cause in reading.errors]:
        raise Problem(reduce(lambda a, b: say("{above}\n{below}", above=a, below=b), errors))
    return reading.settings


def _table(documents: list[Any], section: str, name: str) -> Any:
    """Where the name is set, or else where its section is, or else a new section at the end."""
    tables = [each[typed] for each in documents if (typed := _as_typed(section, each)) in each]
    tables.sort(key=lambda table: _as_typed(name, table) not in table)
    return tables[0] if tables else documents[-1].setdefault(section, {})


def _as_typed(name: str, table: Mapping[str, object]) -> str:
    return next((typed for typed in table if typed.lower() == name), name)


def _set(table: Any, name: str, value: Any) -> None:
    """A list is changed item by item, which keeps the comments inside it."""
    old = table.get(name)
    if isinstance(old, list) and len(old) == len(value):
        for index, item in enumerate(value):
            old[index] = item
    else:
        table[name] = value
