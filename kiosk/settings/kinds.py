"""The kinds of value that a setting can hold, and the ways in which people type them."""

import ipaddress
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from kiosk.files import printable
from kiosk.locale import Words, say

SEAT_COUNT = 6
LAST_PIN = 27
_HEADER: tuple[int, ...] = (27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33)
_HEADER += (8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13)
"""Where each GPIO, from 0, is on a Raspberry Pi's 40-pin header."""


class Unfit(Exception):
    """`nearest` is the right spelling that is most like `value`."""

    def __init__(self, value: object, nearest: str | None = None) -> None:
        self.value = value
        self.nearest = nearest
        self.items: list[object] = []
        """Those at fault, in a list that is otherwise right."""
        self.has_header_places = False


@dataclass(frozen=True)
class Kind:
    allowed: Words
    read: Callable[[object], object]
    """From what TOML gave to what the struct holds. Raises `Unfit`."""
    secret: bool = False


def spelled(value: object) -> str:
    """As TOML."""
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(spelled, value))}]"
    return json.dumps("none" if value is None else value, ensure_ascii=False, default=str)


def nearest(typed: str, known: list[str]) -> str | None:
    return next(iter(get_close_matches(typed.lower(), known, n=1)), None)


def choice(*values: str | int | bool) -> Kind:
    by_word = {str(value).lower(): value for value in values}

    def read(value: object) -> object:
        word = str(value).strip().lower()
        if word in by_word:
            return by_word[word]
        near = nearest(word, list(by_word)) or next((w for w in by_word if w == word[:2]), None)
        raise Unfit(value, near and spelled(by_word[near]))

    return Kind(", ".join(map(spelled, values)), read)


def number(least: int, most: int, *, whole: bool = False) -> Kind:
    def read(value: object) -> float:
        found = value
        if isinstance(value, str) and re.fullmatch(r"[0-9]+([.,][0-9]{1,2})?", value.strip()):
            found = float(value.replace(",", "."))
        if isinstance(found, bool) or not isinstance(found, int | float):
            raise Unfit(value)
        if not least <= found <= most or (whole and found != int(found)):
            raise Unfit(value)
        return int(found) if found == int(found) else found

    if whole:
        return Kind(say("a whole number from {least} to {most}", least=least, most=most), read)
    return Kind(say("a number from {least} to {most}", least=least, most=most), read)


def word_or_path(*words: str) -> Kind:
    def read(value: object) -> str:
        if not isinstance(value, str) or printable(value) != value:
            raise Unfit(value)
        if "/" in value:
            return value.strip()
        return str(choice(*words).read(value))

    return Kind(say("{words}, or a path", words=choice(*words).allowed), read)


def ipv4() -> Kind:
    def read(value: object) -> str:
        try:
            return str(ipaddress.IPv4Address(str(value).strip()))
        except ValueError:
            return str(choice("auto").read(value))

    return Kind(say('"auto", or an address such as "192.168.1.20"'), read)


def text(least: int, most: int, *, secret: bool = False) -> Kind:
    def read(value: object) -> str:
        if not isinstance(value, str) or printable(value) != value:
            raise Unfit(value)
        if value and not least <= len(value.encode()) <= most:
            raise Unfit(value)
        return value

    allowed = say('"", or {least} to {most} bytes of text in quotes', least=least, most=most)
    return Kind(allowed, read, secret)


def pins(*, empty: tuple[None, ...]) -> Kind:
    """`empty` is what `[]` stands for."""
    allowed = say(
        '[], or a list of six pins, each from 0 to {most} (17, "17" or "GPIO17") or "none"',
        most=LAST_PIN,
    )
    return Kind(allowed, lambda value: empty if value == [] else _pins(value))


def six(least: int, most: int, *, whole: bool = False) -> Kind:
    each = number(least, most, whole=whole)
    allowed = say("a list of six, each {each}", each=each.allowed)
    return Kind(allowed, lambda value: _by_seat(value, each.read))


def _by_seat(value: object, read: Callable[[object], object]) -> tuple[object, ...]:
    # A shorter list is refused, because one item left out would shift the seats after it.
    if not isinstance(value, list) or len(value) != SEAT_COUNT:
        raise Unfit(value)
    items, faults = [], []
    for item in value:
        try:
            items.append(read(item))
        except Unfit as fault:
            faults.append(fault)
    if faults:
        unfit = Unfit(value, faults[0].nearest if len(faults) == 1 else None)
        unfit.items = [fault.value for fault in faults]
        raise unfit
    return tuple(items)


def _pins(value: object) -> tuple[object, ...]:
    try:
        return _by_seat(value, _pin)
    except Unfit as fault:
        typed = [str(item).strip().lower() for item in value] if isinstance(value, list) else []
        if any(str(place) in typed for place in range(LAST_PIN + 1, max(_HEADER) + 1)):
            fault.has_header_places = True
            gpios = {str(place): gpio for gpio, place in enumerate(_HEADER)} | {"none": None}
            if len(typed) == SEAT_COUNT and all(word in gpios for word in typed):
                fault.nearest = spelled([gpios[word] for word in typed])
        raise


def _pin(value: object) -> int | None:
    word = str(value).strip().lower()
    if word == "none":
        return None
    found = re.fullmatch(r"(?:gpio|bcm)? ?([0-9]{1,2})", word)
    if found and int(found[1]) <= LAST_PIN:
        return int(found[1])
    near = nearest(word, ["none", *(f"gpio{pin}" for pin in range(LAST_PIN + 1))])
    raise Unfit(value, None if found or not near else spelled(near.replace("gpio", "GPIO")))
