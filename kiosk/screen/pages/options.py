"""The pace, the effects and the sound; and the race and the house rules of the next match."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from kiosk.locale import Words, counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import HouseRule
from kiosk.rules.header import in_force
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import MARGIN, Heading, open_sheet
from kiosk.screen.pages.switches import CONTROL, ROW, Comforts, draw_row, draw_track
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose
from kiosk.screen.service.learning import LearningPage, draw_learning_door
from kiosk.table.inputs import Choose
from kiosk.table.lobby import house_rules
from kiosk.table.preferences import Preferences
from kiosk.table.snapshot import Snapshot

_TIES_MS = (0, 1, 5, 10, 25, 50, 100, 250)
_WIDTH, _DIVIDER = 1000, 56


class _Row(NamedTuple):
    rule: HouseRule
    value: Any
    choose: Callable[[Any], None]


class OptionsPage:
    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat
        self._comforts = Comforts(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        chosen = snapshot.preferences
        rows = self._rows(chosen)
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
            (_draw_switches if row.rule.subset else _draw_stepper)(paint, control, row)

    def _learn(self) -> None:
        self._host.open(LearningPage(self._host, self._seat))

    def _rows(self, chosen: Preferences) -> list[_Row]:
        book = self._host.games[chosen.game].rules
        values = in_force(house_rules(chosen), book.house_rules)
        every = (
            HouseRule("seconds", say("Time to press"), tuple(range(1, 11)), describe_seconds),
            HouseRule("tie_ms", say("It is a tie"), _TIES_MS, describe_tie),
        )
        table = [rule for rule in every if book.on_screen or rule.key != "seconds"]
        return [
            *(_Row(r, getattr(chosen, r.key), partial(self._choose, r.key)) for r in table),
            *(_Row(r, values[r.key], partial(self._rule, chosen, r)) for r in book.house_rules),
        ]

    def _choose(self, key: str, value: object) -> None:
        self._host.send(Choose({key: value}))

    def _rule(self, chosen: Preferences, rule: HouseRule, value: object) -> None:
        rules = house_rules(chosen) | {rule.key: value}
        if value == rule.values[0]:
            del rules[rule.key]
        self._choose("house_rules", chosen.house_rules | {chosen.game: rules})


def _draw_stepper(paint: Painter, pose: Pose, row: _Row) -> None:
    key, (width, height) = row.rule.key, CONTROL
    draw_track(paint, key, pose)
    words = row.rule.describe(row.value)
    paint.text((key, "value"), pose, words, 24, width=width - 2 * height - 12, lines=2)
    for icon, step in (("back", -1), ("next", 1)):
        choose = partial(row.choose, _beside(row.rule.values, row.value, step))
        spot = pose.at(step * (width - height) / 2, 0)
        paint.button((key, icon), spot, (height, height), "", choose, icon=icon)


def _draw_switches(paint: Painter, pose: Pose, row: _Row) -> None:
    items: Any = row.rule.values[0]
    (width, height), step = CONTROL, (CONTROL[0] + 8) / len(items)
    for index, item in enumerate(items):
        is_on = item in row.value
        toggled = tuple(each for each in items if (each in row.value) != (each == item))
        paint.button(
            (row.rule.key, item),
            pose.at((index + 0.5) * step - width / 2 - 4, 0),
            (step - 8, height),
            str(item),
            partial(row.choose, toggled or row.value),
            colour=theme.PAPER if is_on else None,
            icon="check" if is_on else "close",
        )


def _beside(values: Sequence[Any], value: Any, step: int) -> Any:
    """The settings file may have given a number that lies between those on offer."""
    ordered = list(values) if value in values else sorted([*values, value])
    return ordered[(ordered.index(value) + step) % len(ordered)]


def describe_seconds(seconds: float) -> Words:
    if seconds != int(seconds):
        return say("{seconds:g} seconds", seconds=seconds)
    return counted("{n} second", "{n} seconds", int(seconds))


def describe_tie(ms: float) -> Words:
    if not ms:
        return say("Only at the very same instant")
    return say("When less than {gap:g} s apart", gap=ms / 1000)
