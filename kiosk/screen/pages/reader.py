"""A long text, a page at a time. It knows headings (#), bullets (-) and paragraphs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import Heading, open_sheet
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Pose
from kiosk.screen.wrap import lines_of
from kiosk.table.rules_text import blocks
from kiosk.table.snapshot import Snapshot

_SIZE = 1000, 1000
_WIDTH, _HEIGHT = 872, 744
_TEXT, _LEADING, _INDENT = 26, 36, 30
_SLACK = 28
"""A small window rounds the letters up to whole pixels, which makes a line longer."""


class _Line(NamedTuple):
    text: str
    space_above: float
    is_heading: bool
    indent: float
    has_bullet: bool


class Reader:
    def __init__(
        self, host: Host, seat: Seat, heading: Heading, source: Callable[[Painter, Snapshot], str]
    ) -> None:
        self._host, self._seat, self._heading, self._source = host, seat, heading, source
        self._text = ""
        self._pages: list[list[_Line]] = [[]]
        self._page = 0

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        text = self._source(paint, snapshot)
        if text != self._text:
            self._text, self._pages, self._page = text, _paged(list(self._lines(text))), 0
        pose = open_sheet(paint, self._host, self._seat, _SIZE, self._heading)
        paint.add(Box("paper", pose.at(0, -4), _WIDTH + 72, _HEIGHT + 56, theme.PAPER, 28))
        y = _HEIGHT / 2 + 14.0
        for index, line in enumerate(self._pages[self._page]):
            y -= _LEADING + (line.space_above if index else 0)
            left = pose.at(line.indent - _WIDTH / 2, y)
            colour = theme.BLUE if line.is_heading else theme.INK
            key, size = ("line", index), 32 if line.is_heading else _TEXT
            paint.text(key, left, line.text, size, colour, bold=line.is_heading, align="left")
            if line.has_bullet:
                paint.text((key, "bullet"), left.at(-18, 0), "•", _TEXT, theme.RED)
        if len(self._pages) > 1:
            self._draw_pager(paint, pose.at(0, 50 - _SIZE[1] / 2))

    def _draw_pager(self, paint: Painter, foot: Pose) -> None:
        paint.text("page", foot, f"{self._page + 1} / {len(self._pages)}", bold=True)
        for icon, step in (("back", -1), ("next", 1)):
            page = self._page + step
            turn = partial(self._turn, page) if 0 <= page < len(self._pages) else None
            spot, colour = foot.at(step * 170, 0), theme.GOLD if turn else None
            paint.button(icon, spot, (180, 64), "", turn, colour=colour, icon=icon)

    def _turn(self, page: int) -> None:
        self._page = page

    def _lines(self, text: str) -> Iterator[_Line]:
        for kind, block in blocks(text):
            is_heading, is_bullet = kind == "heading", kind == "bullet"
            indent = _INDENT if is_bullet else 0
            room = _WIDTH - indent - _SLACK
            lines = lines_of(self._host.stage, block, _TEXT, room, bold=is_heading)
            for index, line in enumerate(lines):
                space = 0 if index else 24 if is_heading else 8
                yield _Line(line, space, is_heading, indent, is_bullet and not index)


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
