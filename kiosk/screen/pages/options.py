"""The pace, the race and the house rules of the next match, in plain words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from kiosk.locale import Words, counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import HouseRule
from kiosk.rules.header import in_force
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import facing
from kiosk.screen.scene import Box, Pose
from kiosk.table.inputs import Choose
from kiosk.table.lobby import house_rules
from kiosk.table.preferences import Pace, Preferences
from kiosk.table.snapshot import Snapshot

PACES: dict[Pace, Words] = {
    "relaxed": say("Relaxed"),
    "normal": say("Normal"),
    "quick": say("Quick"),
}
_TIES_MS = (0, 1, 5, 10, 25, 50, 100, 250)
_WIDTH, _ROW = 1000, 84


class _Row(NamedTuple):
    rule: HouseRule
    value: Any
    choose: Callable[[Any], None]


class OptionsPage:
    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        rows = self._rows(snapshot.preferences)
        height = 120 + len(rows) * _ROW
        pose = facing(self._seat, self._host.upright, height)
        book = self._host.games[snapshot.preferences.game].rules
        title = say("Options for {game}", game=book.title)
        paint.sheet("options", pose, (_WIDTH, height), title, self._host.close)
        for index, row in enumerate(rows):
            middle = pose.at(0, height / 2 - 100 - (index + 0.5) * _ROW)
            left, key = middle.at(36 - _WIDTH / 2, 0), (row.rule.key, "title")
            paint.text(key, left, row.rule.title, bold=True, align="left", width=270, lines=2)
            (_draw_switches if row.rule.subset else _draw_stepper)(paint, middle.at(150, 0), row)

    def _rows(self, chosen: Preferences) -> list[_Row]:
        book = self._host.games[chosen.game].rules
        values = in_force(house_rules(chosen), book.house_rules)
        every = (
            HouseRule("pace", say("Pace"), tuple(PACES), PACES.__getitem__),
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
    key = row.rule.key
    paint.add(Box((key, "well"), pose, 490, 68, theme.WELL, 16))
    paint.text((key, "value"), pose, row.rule.describe(row.value), width=470, lines=2)
    for icon, step in (("back", -1), ("next", 1)):
        choose = partial(row.choose, _beside(row.rule.values, row.value, step))
        paint.button((key, icon), pose.at(step * 286, 0), (68, 68), "", choose, icon=icon)


def _draw_switches(paint: Painter, pose: Pose, row: _Row) -> None:
    items: Any = row.rule.values[0]
    step = 648 / len(items)
    for index, item in enumerate(items):
        is_on = item in row.value
        toggled = tuple(each for each in items if (each in row.value) != (each == item))
        paint.button(
            (row.rule.key, item),
            pose.at((index + 0.5) * step - 324, 0),
            (step - 8, 68),
            str(item),
            partial(row.choose, toggled or row.value),
            colour=theme.GOLD if is_on else None,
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
