"""Steps through one finished deal, to settle an argument."""

from collections.abc import Sequence
from functools import partial

from kiosk.locale import Words, say, say_in
from kiosk.screen import theme
from kiosk.screen.history.finish import draw_finish
from kiosk.screen.history.loading import Loading
from kiosk.screen.history.sheet import FOOT, LEFT, RIGHT, HistorySheet
from kiosk.screen.history.spread import Spread
from kiosk.screen.history.steps import ReplayStep, steps_of
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Pose
from kiosk.table.archive import PastMatch
from kiosk.table.journal import Entry
from kiosk.table.past import deal_name, names_of, title_of
from kiosk.table.snapshot import Snapshot

_BAR = RIGHT - LEFT
_STORY_LINES = 9


class ReviewPage:
    def __init__(
        self, sheet: HistorySheet, match: PastMatch, entries: Sequence[Entry], deal: int
    ) -> None:
        self._sheet, self._match, self._entries, self._deal = sheet, match, entries, deal
        self._steps: list[ReplayStep] = []
        self._loading: Loading[list[ReplayStep]] | None = None
        self._at = 0

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        names, books = names_of(self._match, paint.translate), self._sheet.books
        work = partial(steps_of, self._entries, self._deal, names, books)
        self._loading = self._loading or Loading(self._sheet.host, work, [])
        self._steps = self._loading.poll()
        title = title_of(self._match, books), deal_name(self._entries[0], self._deal, books)
        sheet = self._sheet.draw(paint, " · ".join(map(paint.translate, title)))
        if not self._steps:
            return
        step, before = self._steps[self._at], self._steps[max(0, self._at - 1)]
        game, players = (
            self._sheet.host.games[self._match.game],
            self._sheet.players(paint, self._match),
        )
        if game.rules.on_screen:
            Spread(paint, sheet, game, step, before.position).draw(players, names)
            told, spot = _told(paint, step), sheet.at(0, FOOT + 122)
            paint.text("told", spot, told, 32, bold=True, width=_BAR, lines=2)
        else:
            self._draw_story(paint, sheet)
        if step.finish:
            draw_finish(paint, sheet.at(RIGHT - 250, 172), step.finish, names)
        self._draw_progress(paint, sheet.at(0, FOOT + 62))
        self._draw_controls(paint, sheet.at(0, FOOT))

    def _draw_story(self, paint: Painter, sheet: Pose) -> None:
        """With real cards there are none to show, so the steps so far take their place."""
        so_far = self._steps[max(0, self._at + 1 - _STORY_LINES) : self._at + 1]
        for place, step in enumerate(so_far):
            is_now, spot = step is so_far[-1], sheet.at(LEFT, 360 - 80 * place)
            colour = theme.PAPER if is_now else theme.MIST
            key, told = ("story", place), _told(paint, step)
            paint.text(key, spot, told, 32, colour, bold=is_now, align="left", width=1240, lines=2)

    def _draw_progress(self, paint: Painter, pose: Pose) -> None:
        """A bar with a dot for each race."""
        last = max(1, len(self._steps) - 1)
        paint.add(Box("progress", pose, _BAR, 6, theme.QUIET, 3))
        for index, step in enumerate(self._steps):
            if step.finish:
                spot = pose.at(LEFT + _BAR * index / last, 0)
                paint.add(Box(("progress", index), spot, 14, 14, theme.GOLD, 7))
        here = pose.at(LEFT + _BAR * self._at / last, 0)
        paint.add(Box(("progress", "here"), here, 8, 28, theme.PAPER, 4))

    def _draw_controls(self, paint: Painter, pose: Pose) -> None:
        at, last = self._at, len(self._steps) - 1
        races = [index for index, step in enumerate(self._steps) if step.finish]
        controls: list[tuple[str, float, float, Words, int]] = [
            ("first", -780, 200, say("Beginning"), 0),
            (
                "race before",
                -520,
                280,
                say("Race before"),
                max((r for r in races if r < at), default=at),
            ),
            ("back", -230, 240, "", max(0, at - 1)),
            ("next", 230, 240, "", min(last, at + 1)),
            (
                "race after",
                520,
                280,
                say("Next race"),
                min((r for r in races if r > at), default=at),
            ),
            ("last", 780, 200, say_in("of a deal", "End"), last),
        ]
        for key, x, width, label, target in controls:
            go = partial(self._go, target) if target != at else None
            colour, icon = theme.GOLD if go and not label else None, "" if label else key
            spot = pose.at(x, 0)
            paint.button(("step", key), spot, (width, 72), label, go, colour=colour, icon=icon)
        paint.text("count", pose, f"{at + 1} / {last + 1}", 28, theme.MIST, width=200)

    def _go(self, index: int) -> None:
        self._at = index


def _told(paint: Painter, step: ReplayStep) -> str:
    return " ".join(map(paint.translate, step.lines))
