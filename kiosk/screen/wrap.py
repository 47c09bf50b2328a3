"""Fits a text into its width: by wrapping, then by shrinking, then by cutting it short."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import TypeAlias

from kiosk.screen import theme
from kiosk.screen.letters import printable
from kiosk.screen.scene import Stage

Measure: TypeAlias = Callable[[str], float]
"""The width of a line at size 1."""

SHRINKS = (1, 0.95, 0.9, 0.85, 0.8, 0.75)
_BREAK = re.compile(r" (?!\d{1,2}(?!\S*\w))")
"""A small number stays with the word before it, as in "Player 2" and "a 7"."""
_PATH_BREAK = re.compile(r"(?<=\w[/_-])(?=.)")


def fit(
    text: str, size: float, width: float, most: int, measure: Measure, least: float = 0
) -> tuple[list[str], float]:
    """The lines, and the size to write them in."""
    text = printable(text)
    for shrink in SHRINKS:
        shrunk = max(size * shrink, min(size, theme.SMALL), least)
        room = _room(width, shrunk)
        lines = _wrap(text, room, measure)
        if len(lines) <= most and all(measure(line) <= room for line in lines):
            return lines, shrunk
    if len(lines) > most:
        for line in lines[: most - 1]:
            text = text.partition(line)[2] if line else text
        lines[most - 1 :] = [text.replace("\n", " ").lstrip()]
    return [_cut(line, room, measure) for line in lines], shrunk


def lines_of(stage: Stage, text: str, size: float, width: float, *, bold: bool) -> list[str]:
    """As many as it takes with no shrinking. A word that is too long has a line to itself."""
    return _wrap(printable(text), _room(width, size), lambda line: stage.measure(line, 1, bold))


def _room(width: float, size: float) -> float:
    return width / size + 1e-6


def _wrap(text: str, room: float, measure: Measure) -> list[str]:
    return [line for part in text.split("\n") for line in _wrap_part(part, room, measure)]


def _wrap_part(text: str, room: float, measure: Measure) -> list[str]:
    if measure(text) <= room:
        return [text]
    lines: list[str] = []
    for word in _BREAK.split(text):
        is_a_long_path = word.count("/") > 1 and measure(word) > room
        for index, piece in enumerate(_PATH_BREAK.split(word) if is_a_long_path else [word]):
            if lines and measure(longer := lines[-1] + ("" if index else " ") + piece) <= room:
                lines[-1] = longer
            else:
                lines.append(piece)
    return lines


def _cut(line: str, room: float, measure: Measure) -> str:
    if measure(line) <= room:
        return line
    kept = bisect_right(range(1, len(line)), room, key=lambda n: measure(line[:n] + "…"))
    return line[:kept].rstrip() + "…"
