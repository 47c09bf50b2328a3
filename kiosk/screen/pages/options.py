"""The pace, the effects and the sound; and the race and the house rules of the next match."""

from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import MARGIN, Heading, open_sheet
from kiosk.screen.pages.switches import CONTROL, ROW, Comforts, draw_row, draw_track
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose
from kiosk.screen.service.learning import LearningPage, draw_learning_door
from kiosk.table.options import Option, match_options
from kiosk.table.snapshot import Snapshot

_WIDTH, _DIVIDER = 1000, 56


class OptionsPage:
    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat
        self._comforts = Comforts(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        chosen = snapshot.preferences
        rows = match_options(self._host.games[chosen.game].rules, chosen)
        size = _WIDTH, 128 + _DIVIDER + (3 + len(rows)) * ROW
        heading = Heading("options", say("Options"), "pages/cog")
        top = open_sheet(paint, self._host, self._seat, size, heading).at(0, size[1] / 2)
        draw_learning_door(paint, self._host, top.at(_WIDTH / 2, 0), self._learn)
        first = top.at(0, -146)
        self._comforts.draw(paint, chosen, first, _WIDTH)
        title = say("House rules for {game}", game=self._host.games[chosen.game].rules.title)
        left = first.at(MARGIN - _WIDTH / 2, 6 - 3 * ROW)
        paint.text("house rules", left, title, 30, theme.GOLD, bold=True, align="left", width=900)
        for index, row in enumerate(rows, start=3):
            middle = first.at(0, -_DIVIDER - index * ROW)
            control = draw_row(paint, row.rule.key, middle, _WIDTH, row.rule.title)
            (_draw_switches if row.rule.subset else _draw_stepper)(paint, self._host, control, row)

    def _learn(self) -> None:
        self._host.open(LearningPage(self._host, self._seat))


def _draw_stepper(paint: Painter, host: Host, pose: Pose, option: Option) -> None:
    key, (width, height), values = option.rule.key, CONTROL, option.values
    draw_track(paint, key, pose)
    words = option.rule.describe(option.value)
    paint.text((key, "value"), pose, words, 24, width=width - 2 * height - 12, lines=2)
    for icon, step in (("back", -1), ("next", 1)):
        beside = values[(values.index(option.value) + step) % len(values)]
        choose = partial(host.send, option.choose(beside))
        spot = pose.at(step * (width - height) / 2, 0)
        paint.button((key, icon), spot, (height, height), "", choose, icon=icon)


def _draw_switches(paint: Painter, host: Host, pose: Pose, option: Option) -> None:
    (width, height), step = CONTROL, (CONTROL[0] + 8) / len(option.switches)
    for index, (item, is_on, switch) in enumerate(option.switches):
        paint.button(
            (option.rule.key, item),
            pose.at((index + 0.5) * step - width / 2 - 4, 0),
            (step - 8, height),
            item,
            partial(host.send, switch),
            colour=theme.PAPER if is_on else None,
            icon="check" if is_on else "close",
        )
