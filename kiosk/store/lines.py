"""One line of a record: from what a person may have typed to an entry, and back."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

import msgspec

from kiosk import files
from kiosk.locale import Phrase, say
from kiosk.rules.game import Refused
from kiosk.rules.words import spelled
from kiosk.table.journal import Entry

MAX_LINE = 64 * files.KB
MAX_DEPTH = 32

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[][{}]')
_NESTS = {"[": 1, "{": 1, "]": -1, "}": -1}
_OBEYED_BY_TERMINALS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def parse(text: str) -> Entry:
    """Raises `Refused`."""
    if len(text.encode()) > MAX_LINE:
        raise Refused(say("The line is longer than the limit of {kb} kB.", kb=MAX_LINE // files.KB))
    if _is_too_deep(text):
        raise Refused(say("The line nests deeper than the limit of {most}.", most=MAX_DEPTH))
    try:
        entry = _DECODER.decode(text)
        msgspec.json.encode(entry)  # Half of a surrogate pair could be read, but never stored.
    except json.JSONDecodeError as error:
        raise Refused(_not_json(text, error.pos)) from error
    except ValueError as error:
        raise Refused(say("The line holds a number or a character that cannot be.")) from error
    if not isinstance(entry, dict):
        raise Refused(say("Each line must be one JSON object, in curly brackets."))
    return entry


def spell(value: object) -> str:
    """Compact JSON that keeps accents readable and is safe on a terminal."""
    text = msgspec.json.encode(value).decode()
    return _OBEYED_BY_TERMINALS.sub(lambda found: f"\\u{ord(found.group()):04x}", text)


def _not_json(text: str, at: int) -> Phrase:
    if text[at : at + 1] in tuple("“”„‘’'"):
        return say('The line is not JSON: use straight double quotes ("), not {it}.', it=text[at])
    if at >= len(text):
        return say("The line is not JSON: it ends too soon. Write each object whole, on one line.")
    return say("The line is not JSON: look near character {at}.", at=at + 1)


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    steps = (_NESTS.get(token, 0) for token in _STRING_OR_BRACKET.findall(text))
    return max(accumulate(steps)) > MAX_DEPTH


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise Refused(say("The key {key} appears twice.", key=spelled(key)))
        found[key] = value
    return found


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_no_constant)
