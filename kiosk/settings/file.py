"""Finds, reads and changes the settings file."""

import os
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from kiosk import files
from kiosk.locale import Problem, say
from kiosk.settings.kinds import spelled
from kiosk.settings.reading import Reading
from kiosk.settings.statements import Statement, comment_of, statements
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
    path = path_in_force(path) or _own()
    text = _text(path) if os.path.lexists(path) else ""
    for key, value in changes.items():
        text = _with(text, key, value)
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
        data = files.read(path, MAX_BYTES)
    except Problem as problem:
        raise Problem(files.located(path, None, problem.words)) from problem
    return "\n".join(map(files.decode, data.split(b"\n")))


def _checked(path: Path, text: str) -> Settings:
    reading = Reading(text)
    if not reading.errors:
        return reading.settings
    words, *rest = (files.located(path, line, cause) for line, cause in reading.errors)
    for error in rest:
        words = say("{above}\n{below}", above=words, below=error)
    raise Problem(words)


def _with(text: str, key: str, value: object) -> str:
    text += "" if text.endswith("\n") or not text else "\n"
    section, _, name = key.rpartition(".")
    lines = Reading(text).lines
    parts = {statement.line: statement for statement in statements(text)}
    texts = {line: statement.text for line, statement in parts.items()}
    setting = f"{name} = {spelled(value)}\n"
    if key in lines:
        texts[lines[key]] = _changed(parts[lines[key]], name, value)
    elif section in lines:
        texts[lines[section]] += setting
    elif not section:
        return setting + text
    elif any(known.startswith(f"{section}.") for known in lines):
        return f"{section}.{setting}{text}"
    else:
        return f"{text}\n[{section}]\n{setting}".lstrip("\n")
    return "".join(texts.values())


def _changed(statement: Statement, name: str, value: object) -> str:
    left, _, right = statement.code.partition("=")
    if not right.lstrip().startswith("{"):
        return f"{left}= {spelled(value)}{comment_of(statement)}\n"
    import tomlkit

    document = tomlkit.parse(statement.code)
    (table,) = document.values()
    table[next(typed for typed in table if typed.lower() == name)] = tomlkit.value(spelled(value))
    return f"{tomlkit.dumps(document)}{comment_of(statement)}\n"
