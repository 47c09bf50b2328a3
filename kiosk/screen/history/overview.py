"""The first page of history: past matches on one tab, and the players' figures on the other."""

from functools import partial

from kiosk.controls.names import mixed_number
from kiosk.locale import Problem, Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.history.deals import DealsPage
from kiosk.screen.history.player import PlayerPage
from kiosk.screen.history.sheet import (
    FOOT,
    LEFT,
    RIGHT,
    ROW_HEIGHT,
    ROWS,
    Sheet,
    draw_emblem,
    draw_message,
    draw_pager,
    draw_row,
    seconds,
)
from kiosk.screen.host import Host
from kiosk.screen.pages.switches import draw_choice
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Icon, Key, Picture, Pose, Zone
from kiosk.table.archive import PastMatch, PlayerFigures
from kiosk.table.past import length_of, names_of, title_of
from kiosk.table.snapshot import Snapshot

_TABS = {"matches": say("Matches"), "players": say("Players")}
_MEDALS = "moments/medal-gold", "moments/medal-silver", "moments/medal-bronze"
_FIGURES = (
    say("Matches"),
    say("Wins"),
    say("Right calls"),
    say("Wrong calls"),
    say("Quickest press"),
)


class HistoryPage:
    def __init__(self, host: Host, seat: Seat | None = None) -> None:
        """It faces the long side on which `seat` is."""
        self._host = host
        self._sheet = Sheet(host, turned=seat in (3, 4))
        self._matches: list[PastMatch] = []
        """All those that have been paged through, and one more if there is one."""
        self._players: list[PlayerFigures] = []
        self._trouble: Words | None = None
        self._show("matches", 0)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        sheet = self._sheet.draw(paint, say("History"))
        choose = partial(self._show, first=0)
        draw_choice(paint, "tab", sheet.at(0, 458), _TABS, self._tab, choose)
        count = len(self._matches if self._tab == "matches" else self._players)
        if self._trouble or not count:
            draw_message(paint, sheet, self._trouble or self._nothing_yet())
            return
        shown = slice(self._first, self._first + ROWS)
        if self._tab == "matches":
            for index, match in enumerate(self._matches[shown]):
                self._draw_match(paint, sheet, index, match)
        else:
            self._draw_players(paint, sheet, self._players[shown])
        back = partial(self._show, self._tab, self._first - ROWS) if self._first else None
        on = partial(self._show, self._tab, shown.stop) if count > shown.stop else None
        draw_pager(paint, sheet, back, on)

    def _show(self, tab: str, first: int) -> None:
        self._tab, self._first, self._trouble = tab, first, None
        archive = self._host.services.archive
        try:
            if tab == "players":
                self._players = archive.family().players
            else:
                del self._matches[first:]
                self._matches += archive.matches(ROWS + 1, self._matches[-1].id if first else None)
        except Problem as problem:
            self._trouble = problem.words

    def _nothing_yet(self) -> Words:
        if self._tab == "matches":
            return say("No matches yet.")
        return say("Give your name before a match, and your figures will be here.")

    def _draw_match(self, paint: Painter, sheet: Pose, index: int, match: PastMatch) -> None:
        key = ("match", match.id)
        row = draw_row(paint, key, sheet.at(0, 36), index)
        title, detail = row.at(LEFT + 24, 18), row.at(LEFT + 24, -20)
        if not match.finished:
            title, detail, mark = (row.at(LEFT + 24, y) for y in (28, -2, -29))
            paint.text(
                (key, "unfinished"), mark, say("unfinished"), theme.SMALL, theme.GOLD, align="left"
            )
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
        for place, (seat, name) in enumerate(names_of(match, paint.translate).items()):
            spot = row.at(LEFT + 360 + place * width, 0)
            _draw_standing(paint, (key, seat), spot, width, match, seat, name)
        if match.deals:
            paint.add(Icon((key, "open"), row.at(RIGHT - 32, 0), "next", 30, theme.MIST))
            paint.zone(Zone(key, row, RIGHT - LEFT, ROW_HEIGHT, tap=partial(self._open, match)))

    def _open(self, match: PastMatch) -> None:
        self._host.open(DealsPage(self._sheet, match))

    def _draw_players(self, paint: Painter, sheet: Pose, players: list[PlayerFigures]) -> None:
        columns = [-280 + 240 * column for column in range(len(_FIGURES))]
        for x, heading in zip(columns, _FIGURES, strict=True):
            paint.text(("heading", x), sheet.at(x, 368), heading, 24, theme.MIST, width=230)
        note = say("Only players who gave a name are counted.")
        paint.text("named", sheet.at(LEFT, FOOT), note, 24, theme.MIST, align="left", width=640)
        for index, player in enumerate(players):
            key = ("player", player.name)
            row = draw_row(paint, key, sheet, index)
            ahead = sum(other.wins > player.wins for other in self._players)
            if player.wins and ahead < len(_MEDALS):
                paint.add(Picture((key, "medal"), row.at(LEFT + 52, 0), _MEDALS[ahead], 76))
            start = row.at(LEFT + 104, 0)
            paint.text((key, "name"), start, player.name, 32, bold=True, align="left", width=380)
            best = "–" if player.best_ms is None else seconds(player.best_ms)
            counts = (player.matches, player.wins, player.right_calls, player.wrong_calls)
            figures: list[Words] = [*map(str, counts), best]
            for x, figure in zip(columns, figures, strict=True):
                paint.text((key, x), row.at(x, 0), figure, 32, width=200)
            paint.add(Icon((key, "edit"), row.at(RIGHT - 44, 0), "pencil", 32, theme.MIST))
            paint.zone(Zone(key, row, RIGHT - LEFT, ROW_HEIGHT, tap=partial(self._edit, player)))

    def _edit(self, player: PlayerFigures) -> None:
        others = {other.name for other in self._players} - {player.name}
        refresh = partial(self._show, "players", 0)
        self._host.open(PlayerPage(self._sheet, player.name, others, refresh))


def _draw_standing(
    paint: Painter, key: Key, start: Pose, width: float, match: PastMatch, seat: Seat, name: str
) -> None:
    standing = match.standings[seat]
    leads = standing.leads and match.deals > 0
    colour = theme.GOLD if leads else theme.PAPER
    draw_emblem(paint, key, start.at(30, 0), match, seat, 64)
    left, total = start.at(70, 0), mixed_number(standing.total)
    paint.text((key, "name"), left.at(0, 18), name, 26, colour, align="left", width=width - 78)
    paint.text((key, "total"), left.at(0, -20), total, 30, colour, bold=True, align="left")
    if leads:
        paint.add(Picture((key, "crown"), start.at(12, 32, 24), "prizes/crown", 48))
