"""Checks the text of a settings file against the table, and finds every error in it."""

import re
import tomllib
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from kiosk.files import printable
from kiosk.locale import Phrase, Words, counted, listed, say
from kiosk.settings.keys import KEYS, SECTIONS, settings_of
from kiosk.settings.kinds import Unfit, nearest, spelled
from kiosk.settings.statements import Statement, statements
from kiosk.settings.structs import Settings

MAX_STATEMENT = 1000
MAX_DEPTH = 8
MAX_ERRORS = 100
_RUN_ON = re.compile(
    r"""(?<![\w.-]) [\w.-]* ( \s*= | :[\s"'] | pass )    # another setting's name
      | (?<=["'”’]) [\s,;]+ (?=["'“‘\w]) (?!.*\])        # more after a text, in no list
    """,
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_PIN_KEYS = ("panel.buttons", "panel.lamps")


class Reading:
    """`settings` counts only if there are no `errors`, each of which is a line and a cause."""

    def __init__(self, text: str) -> None:
        self.errors: list[tuple[int, Words]] = []
        self.lines: dict[str, int] = {}
        """Where each key is set, and each section begins."""
        self._values: dict[str, object] = {}
        self._section = ""
        for statement in statements(text):
            if statement.code and len(self.errors) < MAX_ERRORS:
                self._read(statement)
        self.settings: Settings = settings_of(self._values)
        self._check_pins()
        self.errors.sort(key=lambda error: error[0])

    def _read(self, statement: Statement) -> None:
        line, code = statement.line, statement.code
        if statement.depth > MAX_DEPTH or len(code) > MAX_STATEMENT:
            cause = say(
                "A setting can have at most {most} characters and {depth} levels of brackets.",
                most=MAX_STATEMENT,
                depth=MAX_DEPTH,
            )
            self.errors.append((line, cause))
        elif code.startswith("["):
            self._enter(line, code)
        else:
            try:
                parsed = tomllib.loads(code)
            except tomllib.TOMLDecodeError:
                self._garbled(line, code)
            else:
                for key, value in _flattened(parsed, self._section):
                    self._set(line, key, value)

    def _enter(self, line: int, code: str) -> None:
        name = code.strip("[]\"' \t").lower()
        near = nearest(name, SECTIONS)
        # What follows a misspelt heading is checked as if it were spelled right.
        self._section = f"{near or _quoted(name)}."
        if name in SECTIONS and re.fullmatch(r"\[[^][]+\]", code):
            self.lines.setdefault(name, line)
            return
        cause = say(
            "There is no section {name}. Allowed: {allowed}.",
            name=_quoted(code),
            allowed=", ".join(f"[{section}]" for section in SECTIONS),
        )
        self.errors.append((line, _suggesting(cause, near and f"[{near}]")))

    def _garbled(self, line: int, code: str) -> None:
        name, value = re.split(r"[ \t]*[=:][ \t]*|\s+|$", code, maxsplit=1)
        key = self._section + name.lower()
        if key in KEYS and "=" in code:
            self.lines.setdefault(key, line)
            self.errors.append((line, _unreadable(key, value)))
        elif re.match(r"[\w.-]+\s*=", code):
            self.errors.append((line, _unknown(key)))
        else:
            cause = say("Write a setting as name = value, and begin a comment with #.")
            self.errors.append((line, cause))

    def _set(self, line: int, key: str, value: object) -> None:
        if key not in KEYS:
            self.errors.append((line, _unknown(key)))
        elif key in self.lines:
            cause = say("{key} is already set on line {line}.", key=key, line=self.lines[key])
            self.errors.append((line, cause))
        else:
            self.lines[key] = line
            try:
                self._values[key] = KEYS[key].kind.read(value)
            except Unfit as fault:
                self.errors.append((line, _suggesting(_cause(key, fault), fault.nearest)))

    def _check_pins(self) -> None:
        """The defaults count too: a button moved onto a default lamp's pin would be shorted."""
        users: dict[int, tuple[str, int]] = {}
        for key in _PIN_KEYS:
            if key in self.lines and key not in self._values:
                continue
            for seat, pin in enumerate(attrgetter(key)(self.settings), 1):
                if pin is not None and users.setdefault(pin, (key, seat)) != (key, seat):
                    cause = say(
                        "Pin {pin} is used twice: {first} and {second}. Give each its own pin.",
                        pin=pin,
                        first=self._use(*users[pin]),
                        second=self._use(key, seat),
                    )
                    self.errors.append((self.lines.get(key) or self.lines[users[pin][0]], cause))

    def _use(self, key: str, seat: int) -> Phrase:
        if key in self.lines:
            return say("for seat {seat} in {key}", seat=seat, key=key)
        return say("for seat {seat} in the default {key}", seat=seat, key=key)


def _flattened(parsed: dict[str, Any], prefix: str) -> Iterator[tuple[str, object]]:
    for name, value in parsed.items():
        if not prefix and name.lower() in SECTIONS and isinstance(value, dict):
            yield from _flattened(value, f"{name.lower()}.")
        else:
            yield prefix + name.lower(), "{…}" if isinstance(value, dict) else value


def _unknown(key: str) -> Phrase:
    section, _, name = key.rpartition(".")
    here = [known for home, _, known in (k.rpartition(".") for k in KEYS) if home == section]
    allowed = here if section else here + [f"[{known}]" for known in SECTIONS]
    cause = say(
        "There is no setting {key}. Allowed here: {allowed}.",
        key=_short(key),
        allowed=", ".join(allowed or KEYS),
    )
    return _suggesting(cause, nearest(name, here) or _elsewhere(name))


def _elsewhere(name: str) -> Phrase | None:
    """For a setting that is under the wrong heading."""
    homes = {known: home for home, _, known in (key.rpartition(".") for key in KEYS)}
    near = nearest(name, list(homes))
    if near is None:
        return None
    if homes[near]:
        return say("{name} under [{section}]", name=near, section=homes[near])
    return say("{name} above the first section", name=near)


def _cause(key: str, fault: Unfit) -> Phrase:
    items = listed(_quoted(spelled(item)) for item in fault.items)
    if not fault.items:
        cause = _unfit(key, spelled(fault.value))
    elif fault.has_header_places:
        cause = counted(
            "In {key}, {items} is not a GPIO number.",
            "In {key}, {items} are not GPIO numbers.",
            len(fault.items),
            key=key,
            items=items,
        )
    else:
        allowed = KEYS[key].kind.allowed
        cause = say(
            "{key} cannot hold {items}. Allowed: {allowed}.", key=key, items=items, allowed=allowed
        )
    advice = say("Give GPIO (BCM) numbers, not places on the 40-pin header.")
    return say("{line} {more}", line=cause, more=advice) if fault.has_header_places else cause


def _unfit(key: str, typed: str) -> Phrase:
    kind = KEYS[key].kind
    shown = "***" if kind.secret else _quoted(typed)
    return say(
        "{key} cannot be {value}. Allowed: {allowed}.", key=key, value=shown, allowed=kind.allowed
    )


def _unreadable(key: str, typed: str) -> Phrase:
    """For a value that is not TOML: most often, its quotes are missing or curly."""
    kind = KEYS[key].kind
    items = [item.strip(" \t\n\"'“”‘’") for item in typed.strip("[] \t\n").split(",")]
    for guess in (typed.strip("\"'“”‘’"), items):
        try:
            near = None if kind.secret or _RUN_ON.search(typed) else spelled(kind.read(guess))
        except Unfit:
            continue
        return _suggesting(_unfit(key, typed), near)
    return _unfit(key, typed or "…")


def _suggesting(cause: Phrase, near: Words | None) -> Phrase:
    return say("{cause} Did you mean {near}?", cause=cause, near=near) if near else cause


def _quoted(typed: str) -> str:
    """Only up to where another setting has run into it, since that one may be the password."""
    found = _RUN_ON.search(typed)
    return _short(typed[: found.start()] + "…" if found else typed)


def _short(typed: str) -> str:
    return printable(typed if len(typed) <= 60 else typed[:60] + "…")
