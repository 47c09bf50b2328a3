"""The kinds of value that a setting can hold, and the ways in which people type them."""

import ipaddress
import json
import re
from collections.abc import Callable
from typing import NamedTuple

from kiosk.files import printable
from kiosk.locale import Words, say

SEAT_COUNT = 6
LAST_PIN = 27


class Kind(NamedTuple):
    allowed: Words
    read: Callable[[object], object]
    """From what TOML gave to what the struct holds. Raises `ValueError`."""
    secret: bool = False


def spelled(value: object) -> str:
    """As TOML."""
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(spelled, value))}]"
    return json.dumps("none" if value is None else value, ensure_ascii=False, default=str)


def choice(*values: str | int | bool) -> Kind:
    words = [str(value).lower() for value in values]
    return Kind(", ".join(map(spelled, values)), lambda value: values[words.index(_word(value))])


def number(least: int, most: int, *, whole: bool = False) -> Kind:
    def read(value: object) -> float:
        # A comma before three digits may be a thousands separator, so that is refused.
        if isinstance(value, str) and re.fullmatch(r"[0-9]+([.,][0-9]{1,2})?", value.strip()):
            value = float(value.replace(",", "."))
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValueError(value)
        if not least <= value <= most or (whole and value % 1):
            raise ValueError(value)
        return value if value % 1 else int(value)

    if whole:
        return Kind(say("a whole number from {least} to {most}", least=least, most=most), read)
    return Kind(say("a number from {least} to {most}", least=least, most=most), read)


def word_or_path(*words: str) -> Kind:
    word = choice(*words)
    return Kind(
        say("{words}, or a path", words=word.allowed),
        lambda value: plain_text(value).strip() if "/" in str(value) else word.read(value),
    )


def ipv4() -> Kind:
    return Kind(
        say('"auto", or an address such as "192.168.1.20"'),
        lambda value: (
            "auto" if _word(value) == "auto" else str(ipaddress.IPv4Address(_word(value)))
        ),
    )


def text(least: int, most: int, *, secret: bool = False) -> Kind:
    def read(value: object) -> object:
        if value != "" and not least <= len(plain_text(value).encode()) <= most:
            raise ValueError(value)
        return value

    allowed = say('"", or {least} to {most} bytes of text in quotes', least=least, most=most)
    return Kind(allowed, read, secret)


def pins(*, empty: tuple[None, ...]) -> Kind:
    """`empty` is what `[]` stands for."""
    allowed = say(
        '[], or a list of six pins, each "none" or a GPIO number from 0 to {most} (17 or "GPIO17"),'
        " which is not its place on the 40-pin header",
        most=LAST_PIN,
    )
    return Kind(allowed, lambda value: empty if value == [] else _by_seat(value, _pin))


def six(least: int, most: int, *, whole: bool = False) -> Kind:
    each = number(least, most, whole=whole)
    allowed = say("a list of six, each {each}", each=each.allowed)
    return Kind(allowed, lambda value: _by_seat(value, each.read))


def plain_text(value: object) -> str:
    if not isinstance(value, str) or printable(value) != value:
        raise ValueError(value)
    return value


def _word(value: object) -> str:
    return str(value).strip().lower()


def _by_seat(value: object, read: Callable[[object], object]) -> tuple[object, ...]:
    # A shorter list is refused, because one item left out would shift the seats after it.
    if not isinstance(value, list) or len(value) != SEAT_COUNT:
        raise ValueError(value)
    return tuple(map(read, value))


def _pin(value: object) -> object:
    word = re.sub(r"^(gpio|bcm) ?", "", _word(value))
    return None if word == "none" else number(0, LAST_PIN, whole=True).read(word)
