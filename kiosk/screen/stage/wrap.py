"""Fits a text into its width: by wrapping, then by shrinking, then by cutting it short."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from typing import TypeAlias

Measure: TypeAlias = Callable[[str], float]
"""The width of a line at size 1."""

SHRINKS = (1, 0.95, 0.9, 0.85, 0.8, 0.75)
LONGEST = 4000
"""More letters than the screen can hold; the rest are not even measured."""
_BREAK = re.compile(r" (?!\d{1,2}(?!\S*\w))")
"""A small number stays with the word before it, as in "Player 2" and "a 7"."""


def printable(text: str) -> str:
    """Accents are joined to their letters. Control characters, but for new lines, are spaces."""
    text = unicodedata.normalize("NFC", text[:LONGEST])
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\xa0" else " " for c in text)


def fit(
    text: str, size: float, width: float, most: int, measure: Measure
) -> tuple[list[str], float]:
    """The lines, and the size to write them in."""
    text = printable(text)
    for shrink in SHRINKS:
        room = width / (size * shrink) + 1e-6
        lines = [line for part in text.split("\n") for line in _wrap(part, room, measure)]
        if len(lines) <= most and all(measure(line) <= room for line in lines):
            return lines, size * shrink
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return [_cut(line, room, measure) for line in lines], size * shrink


def _wrap(text: str, room: float, measure: Measure) -> list[str]:
    if measure(text) <= room:
        return [text]
    first, *words = _BREAK.split(text)
    lines = [first]
    for word in words:
        longer = f"{lines[-1]} {word}"
        if measure(longer) <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _cut(line: str, room: float, measure: Measure) -> str:
    if measure(line) <= room:
        return line
    kept = bisect_right(range(1, len(line)), room, key=lambda n: measure(line[:n] + "…"))
    return line[:kept].rstrip() + "…"
