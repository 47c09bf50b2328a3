"""Checks the text of a settings file, and names the line and the remedy for each error."""

import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from kiosk.files import printable
from kiosk.locale import Phrase, say
from kiosk.settings.keys import KEYS, SECTIONS, settings_of
from kiosk.settings.kinds import spelled
from kiosk.settings.structs import Settings

MAX_LINE = 1000
MAX_ERRORS = 100
_NOT_QUITE_TOML = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'.*?'|#.*)|\b(true|false)\b|[\xa0\ufeff]""", re.I
)


def parts(text: str) -> list[str]:
    """The file as pieces of TOML: what is above the first heading, and then one for each heading.

    People write a heading twice, type `False` and paste no-break spaces, all of which TOML forbids.
    """
    mended = _NOT_QUITE_TOML.sub(lambda found: found[1] or (found[2] or " ").lower(), text)
    return re.split(r"(?m)^(?=[ \t]*\[.*\])", mended)


class SettingsReader:
    """`settings` counts only if there are no `errors`, each of which is a line and a cause."""

    def __init__(self, text: str) -> None:
        self.errors: list[tuple[int, Phrase]] = []
        self._lines: dict[str, int] = {}
        self._values: dict[str, object] = {}
        above = 0
        for part in parts(text):
            for names, value in _flattened(self._parsed(part, above)):
                if len(self.errors) < MAX_ERRORS:
                    self._set(".".join(names).lower(), value, above + _line_of(names, part))
            above += part.count("\n")
        del self.errors[MAX_ERRORS:]
        self.settings: Settings = settings_of(self._values)
        if not self.errors:
            for keys, cause in self.settings.conflicts():
                self.errors.append((max(self._lines.get(key, 0) for key in keys), cause))
        self.errors.sort(key=lambda error: error[0])

    def _parsed(self, part: str, above: int) -> dict[str, Any]:
        """A line that is not TOML is never quoted, because it may hold the password."""
        lines = part.rstrip().split("\n")
        for number, line in enumerate(lines, above + 1):
            if len(line) > MAX_LINE:
                cause = say("A line can have at most {most} characters.", most=MAX_LINE)
                self.errors.append((number, cause))
                return {}
        try:
            return tomllib.loads(part)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            found = re.search(r"\(at line (\d+)", str(error))
            cause = say(
                "The file is not TOML from here. Write each name = value once,"
                ' with text in straight quotes ("), a point in 2.5, every bracket closed,'
                " and # before a comment."
            )
            self.errors.append((above + (int(found[1]) if found else len(lines)), cause))
            return {}

    def _set(self, key: str, value: object, line: int) -> None:
        if key not in KEYS:
            self.errors.append((line, _unknown(key)))
        elif key in self._lines:
            cause = say("{key} is already set on line {line}.", key=key, line=self._lines[key])
            self.errors.append((line, cause))
        else:
            self._lines[key] = line
            try:
                self._values[key] = KEYS[key].kind.read(value)
            except ValueError:
                self.errors.append((line, _unfit(key, value)))


def _line_of(names: tuple[str, ...], part: str) -> int:
    """The parser forgets where keys were, so look for the section and then for the name."""
    at = 0
    for name in (*names, ".".join(names)):
        typed = re.compile(rf"""^[^#\n]*(?<![\w-]){re.escape(name)}["'\s]*[=.\]]""", re.M)
        at = found.start() if (found := typed.search(part, at)) else at
    return part.count("\n", 0, at) + 1


def _flattened(document: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], object]]:
    for name, value in document.items():
        if isinstance(value, dict) and (value or name.lower() in SECTIONS):
            yield from (((name, key), item) for key, item in value.items())
        else:
            yield (name,), value


def _unknown(key: str) -> Phrase:
    (near,) = get_close_matches(key, KEYS, n=1, cutoff=0)
    section, _, name = near.rpartition(".")
    place = say("under [{section}]", section=section) if section else say("above the first section")
    return say(
        "There is no setting {key}. The nearest is {name}, {place}.",
        key=_short(key),
        name=name,
        place=place,
    )


def _unfit(key: str, value: object) -> Phrase:
    kind = KEYS[key].kind
    shown = "***" if kind.secret else _short(spelled(value))
    return say(
        "{key} cannot be {value}. Allowed: {allowed}.", key=key, value=shown, allowed=kind.allowed
    )


def _short(typed: str) -> str:
    """It stops where another setting may have run into it, since that may be the password."""
    start = re.split(r"[={]|\\n", typed)[0][:60]
    return printable(start if start == typed else f"{start}…")
