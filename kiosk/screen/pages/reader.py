"""A long text, a page at a time. It knows headings (#), bullets (-) and paragraphs."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import facing
from kiosk.table.snapshot import Snapshot

_SIZE = 1000, 1000
_WIDTH, _HEIGHT = 920, 800
_TEXT, _LEADING, _INDENT = 26, 36, 30


class _Line(NamedTuple):
    text: str
    space_above: float
    is_heading: bool
    indent: float
    has_bullet: bool


class Reader:
    def __init__(
        self, host: Host, seat: Seat, title: Words, source: Callable[[Painter, Snapshot], str]
    ) -> None:
        self._host, self._seat, self._title, self._source = host, seat, title, source
        self._text = ""
        self._pages: list[list[_Line]] = [[]]
        self._page = 0

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        text = self._source(paint, snapshot)
        if text != self._text:
            self._text, self._pages, self._page = text, _paged(list(self._lines(text))), 0
        pose = facing(self._seat, self._host.upright, _SIZE[1])
        paint.sheet("reader", pose, _SIZE, self._title, self._host.close)
        y = _HEIGHT / 2 + 14.0
        for index, line in enumerate(self._pages[self._page]):
            y -= _LEADING + (line.space_above if index else 0)
            left = pose.at(line.indent - _WIDTH / 2, y)
            colour = theme.GOLD if line.is_heading else theme.PAPER
            key = "line", index
            paint.text(key, left, line.text, _TEXT, colour, bold=line.is_heading, align="left")
            if line.has_bullet:
                paint.text((key, "bullet"), left.at(-18, 0), "•", _TEXT, theme.GOLD)
        if len(self._pages) > 1:
            foot = pose.at(0, 50 - _SIZE[1] / 2)
            paint.text("page", foot, f"{self._page + 1} / {len(self._pages)}", colour=theme.MIST)
            for icon, step in (("back", -1), ("next", 1)):
                page = self._page + step
                turn = partial(self._turn, page) if 0 <= page < len(self._pages) else None
                paint.button(icon, foot.at(step * 150, 0), (140, 60), "", turn, icon=icon)

    def _turn(self, page: int) -> None:
        self._page = page

    def _lines(self, text: str) -> Iterator[_Line]:
        for block in re.split(r"\n\s*\n|\n(?=[-#])", text.strip()):
            mark, _, rest = block.partition(" ")
            is_heading, is_bullet = mark.startswith("#"), mark == "-"
            indent = _INDENT if is_bullet else 0
            words = (rest if is_heading or is_bullet else block).split()
            for index, line in enumerate(self._wrapped(words, _WIDTH - indent)):
                space = 0 if index else 24 if is_heading else 8
                yield _Line(line, space, is_heading, indent, is_bullet and not index)

    def _wrapped(self, words: list[str], width: float) -> Iterator[str]:
        line = ""
        for word in words:
            if line and self._host.stage.measure(f"{line} {word}", _TEXT) > width:
                yield line
                line = ""
            line = f"{line} {word}".lstrip()
        yield line


def _paged(lines: list[_Line]) -> list[list[_Line]]:
    pages: list[list[_Line]] = [[]]
    used = 0.0
    for line in lines:
        height = _LEADING + line.space_above
        # A heading is never the last thing on its page.
        if used + height * (3 if line.is_heading else 1) > _HEIGHT:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += height
    return pages
