"""One past match: a row for each finished deal, which opens it."""

from collections.abc import Sequence
from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.history.loading import Loading
from kiosk.screen.history.review import ReviewPage
from kiosk.screen.history.sheet import (
    LEFT,
    RIGHT,
    ROW_HEIGHT,
    ROWS,
    HistorySheet,
    draw_emblem,
    draw_message,
    draw_pager,
    draw_row,
)
from kiosk.screen.history.steps import points_by_deal
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Icon, Picture, Pose, Zone
from kiosk.table.archive import PastMatch
from kiosk.table.journal import Entry
from kiosk.table.past import deal_name, names_of, title_of
from kiosk.table.snapshot import Snapshot

_Deals = tuple[Sequence[Entry], list[dict[Seat, int]]]
"""A match's entries, and the points of each deal."""


class DealsPage:
    def __init__(self, sheet: HistorySheet, match: PastMatch) -> None:
        self._sheet, self._match = sheet, match
        self._entries: Sequence[Entry] = []
        self._points: list[dict[Seat, int]] = []
        self._loading = Loading[_Deals](sheet.host, self._load, ([], []))
        self._first: int | None = None

    def _load(self) -> _Deals:
        books = self._sheet.books
        entries = self._sheet.host.services.archive.finished_deals(self._match.id, books)
        return entries, points_by_deal(entries, books)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._entries, self._points = self._loading.poll()
        # The argument is most often about the last deal.
        first = max(0, len(self._points) - ROWS) if self._first is None else self._first
        match = self._match
        title = paint.translate(title_of(match, self._sheet.books))
        sheet = self._sheet.draw(paint, f"{title} · {match.date}")
        if self._loading.trouble:
            draw_message(paint, sheet, self._loading.trouble)
            return
        names, players = names_of(match, paint.translate), self._sheet.players(paint, match)
        width = 1230 / len(names)
        columns = {seat: LEFT + 240 + (place + 0.5) * width for place, seat in enumerate(names)}
        for seat, x in columns.items():
            key, left = ("heading", seat), sheet.at(x, 376)
            draw_emblem(paint, key, left.at(-48, 0), seat, players[seat], 56)
            name, room = names[seat], width - 70
            paint.text(key, left.at(-14, 0), name, bold=True, align="left", width=room)
        for index in range(min(ROWS, len(self._points) - first)):
            row = draw_row(paint, ("deal", first + index + 1), sheet, index)
            self._draw_deal(paint, row, first + index + 1, columns)
        back = partial(self._turn_to, max(0, first - ROWS)) if first else None
        on = partial(self._turn_to, first + ROWS) if first + ROWS < len(self._points) else None
        draw_pager(paint, sheet, back, on)

    def _draw_deal(
        self, paint: Painter, row: Pose, number: int, columns: dict[Seat, float]
    ) -> None:
        key, points = ("deal", number), self._points[number - 1]
        name = deal_name(self._entries[0], number, self._sheet.books)
        paint.text((key, "name"), row.at(LEFT + 24, 0), name, 30, bold=True, align="left")
        for seat in sorted(points.keys() & columns):
            total = points[seat]
            wins = total == min(points.values())
            colour, spot = theme.GOLD if wins else theme.PAPER, row.at(columns[seat], 0)
            paint.text((key, seat), spot, signed(total), 32, colour, bold=wins)
            if wins:
                paint.add(Picture((key, seat, "crown"), spot.at(-56, 2), "prizes/crown", 52))
        if number <= len(self._entries[0].get("earlier_deals", ())):
            return  # Its moves are in the match before.
        spot, label = row.at(RIGHT - 60, 0), say("Step through")
        paint.text((key, "label"), spot, label, 24, theme.MIST, align="right", width=220)
        paint.add(Icon((key, "open"), row.at(RIGHT - 32, 0), "next", 30, theme.MIST))
        review = partial(ReviewPage, self._sheet, self._match, self._entries, number)
        paint.zone(
            Zone(key, row, RIGHT - LEFT, ROW_HEIGHT, lambda: self._sheet.host.open(review()))
        )

    def _turn_to(self, first: int) -> None:
        self._first = first
