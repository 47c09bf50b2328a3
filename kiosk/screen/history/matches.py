"""Past matches, the latest first. Each opens its deals."""

from functools import partial

from kiosk.controls.names import written_total
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.history.deals import DealsPage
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
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Icon, Key, Picture, Pose, Zone
from kiosk.table.archive import PastMatch
from kiosk.table.past import length_of, names_of, title_of


class MatchesTab:
    def __init__(self, sheet: HistorySheet) -> None:
        self._sheet, self._host, self._first = sheet, sheet.host, 0
        self._matches: list[PastMatch] = []
        """All those that have been paged through, and one more if there is one."""
        self._is_read = False

    def draw(self, paint: Painter, sheet: Pose) -> None:
        """Raises `Problem` if the history cannot be read."""
        first, after = self._first, self._first + ROWS
        if not self._is_read:
            before = self._matches[first - 1].id if first else None
            self._matches[first:] = self._host.services.archive.matches(ROWS + 1, before)
            self._is_read = True
        if not self._matches:
            draw_message(paint, sheet, say("No matches yet."))
        for index, match in enumerate(self._matches[first:after]):
            self._draw_match(paint, sheet, index, match)
        back = partial(self._turn_to, first - ROWS) if first else None
        on = partial(self._turn_to, after) if len(self._matches) > after else None
        draw_pager(paint, sheet, back, on)

    def _turn_to(self, first: int) -> None:
        self._first, self._is_read = first, False

    def _draw_match(self, paint: Painter, sheet: Pose, index: int, match: PastMatch) -> None:
        key = ("match", match.id)
        row = draw_row(paint, key, sheet.at(0, 36), index)
        title, detail = row.at(LEFT + 24, 18), row.at(LEFT + 24, -20)
        if remark := _remark(match):
            title, detail, mark = (row.at(LEFT + 24, y) for y in (28, -2, -29))
            paint.text((key, "remark"), mark, remark, theme.SMALL, theme.GOLD, align="left")
        paint.text(
            (key, "game"),
            title,
            title_of(match, self._sheet.books),
            30,
            bold=True,
            align="left",
            width=310,
        )
        when = f"{match.date} · {paint.translate(length_of(match, self._sheet.books))}"
        paint.text((key, "when"), detail, when, 24, theme.MIST, align="left", width=310)
        width = min(340, 1350 / max(1, len(match.seats)))
        players = self._sheet.players(paint, match)
        for place, (seat, name) in enumerate(names_of(match, paint.translate).items()):
            spot = row.at(LEFT + 360 + place * width, 0)
            draw_emblem(paint, (key, seat), spot.at(30, 0), seat, players[seat], 64)
            _draw_standing(paint, (key, seat), spot, width, match, seat, name)
        if match.deals:
            paint.add(Icon((key, "open"), row.at(RIGHT - 32, 0), "next", 30, theme.MIST))
            paint.zone(Zone(key, row, RIGHT - LEFT, ROW_HEIGHT, tap=partial(self._open, match)))

    def _open(self, match: PastMatch) -> None:
        self._host.open(DealsPage(self._sheet, match))


def _remark(match: PastMatch) -> Words:
    """Nobody leads a match whose scores were carried on to a new line-up."""
    if not match.finished:
        return say("unfinished")
    is_led = any(each.leads for each in match.standings.values())
    return say("continued in the next") if match.deals and not is_led else ""


def _draw_standing(
    paint: Painter, key: Key, start: Pose, width: float, match: PastMatch, seat: Seat, name: str
) -> None:
    standing = match.standings[seat]
    leads = standing.leads and match.deals > 0
    colour = theme.GOLD if leads else theme.PAPER
    left, total = start.at(70, 0), written_total(standing.total)
    paint.text((key, "name"), left.at(0, 18), name, 26, colour, align="left", width=width - 78)
    paint.text((key, "total"), left.at(0, -20), total, 30, colour, bold=True, align="left")
    if leads:
        paint.add(Picture((key, "crown"), start.at(12, 32, 24), "prizes/crown", 48))
