"""What a family may choose, in words and values, for the screen and the phones to draw."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from kiosk.locale import Words, counted, say
from kiosk.rules.game import HouseRule, Rulebook
from kiosk.rules.header import in_force
from kiosk.table.helps import EASY, SMALL_CHILD, Helps
from kiosk.table.inputs import Choose
from kiosk.table.lobby import house_rules
from kiosk.table.preferences import Preferences
from kiosk.table.racers import LONGEST_MS, HeadStartChoice

PACES = {"relaxed": say("Relaxed"), "normal": say("Normal"), "quick": say("Quick")}
EFFECTS = {False: say("Party"), True: say("Calm")}
"""By the value of `calm`."""


class Preset(NamedTuple):
    title: Words
    picture: str
    helps: Helps
    head_start: HeadStartChoice


class HelpSwitch(NamedTuple):
    title: Words
    meaning: Words
    picture: str


PRESETS = {
    "child": Preset(say("Small child"), "prizes/jester", SMALL_CHILD, "automatic"),
    "easy": Preset(say("Take it easy"), "prizes/tortoise", EASY, "automatic"),
    "none": Preset(say("As usual"), "prizes/lion", Helps(), 0),
}
HELP_SWITCHES = {
    "large_print": HelpSwitch(
        say("Large print"), say("For your cards and words"), "moments/spyglass"
    ),
    "four_colours": HelpSwitch(say("Four colours"), say("One for each suit"), ""),
    "memory": HelpSwitch(
        say("Another look"),
        say("In Gringo, at your own cards that you have seen"),
        "prizes/elephant",
    ),
    "hints": HelpSwitch(say("Hints"), say("The bulb, and “Show me”"), "prizes/owl"),
    "no_holds": HelpSwitch(
        say("Tap, never hold"), say("A tap and a yes, in place of a hold"), "moments/hand"
    ),
}
HEAD_START = HelpSwitch(
    say("Head start"),
    say("Taken off your time in a race. Auto levels you with the quickest"),
    "prizes/hare",
)
HEAD_STARTS: dict[HeadStartChoice, Words] = {
    0: say("None"),
    **{ms: say("{seconds:.1f} s", seconds=ms / 1000) for ms in range(200, LONGEST_MS + 1, 200)},
    "automatic": say("Auto"),
}


def _describe_seconds(seconds: float) -> Words:
    if seconds != int(seconds):
        return say("{seconds:g} seconds", seconds=seconds)
    return counted("{n} second", "{n} seconds", int(seconds))


def _describe_tie(ms: float) -> Words:
    if not ms:
        return say("Only at the very same instant")
    return say("When less than {gap:g} s apart", gap=ms / 1000)


_SECONDS = HouseRule("seconds", say("Time to press"), tuple(range(1, 11)), _describe_seconds)
_TIE = HouseRule("tie_ms", say("It is a tie"), (0, 1, 5, 10, 25, 50, 100, 250), _describe_tie)


def race_rules_of(book: Rulebook) -> tuple[HouseRule, ...]:
    """With real cards a race has no time limit."""
    return (_SECONDS, _TIE) if book.on_screen else (_TIE,)


class Option(NamedTuple):
    """A rule of the next match."""

    rule: HouseRule
    value: Any
    choose: Callable[[Any], Choose]

    @property
    def values(self) -> list[Any]:
        """The settings file may have given a number that lies between those on offer."""
        offered: list[Any] = list(self.rule.values)
        return offered if self.value in offered else sorted([*offered, self.value])

    @property
    def switches(self) -> list[tuple[str, bool, Choose]]:
        """For a rule that is a selection: each item, whether it is on, and how to switch it."""
        items: Any = self.rule.values[0]
        return [(str(item), item in self.value, self._switched(items, item)) for item in items]

    def _switched(self, items: tuple[Any, ...], item: object) -> Choose:
        """The last one stays on."""
        toggled = tuple(each for each in items if (each in self.value) != (each == item))
        return self.choose(toggled or self.value)


def match_options(book: Rulebook, chosen: Preferences) -> list[Option]:
    values = in_force(house_rules(chosen), book.house_rules)
    return [
        *(
            Option(r, getattr(chosen, r.key), partial(choose_one, r.key))
            for r in race_rules_of(book)
        ),
        *(Option(r, values[r.key], partial(_set_rule, chosen, r)) for r in book.house_rules),
    ]


def choose_one(key: str, value: object) -> Choose:
    return Choose({key: value})


def _set_rule(chosen: Preferences, rule: HouseRule, value: object) -> Choose:
    rules = house_rules(chosen) | {rule.key: value}
    if value == rule.values[0]:
        del rules[rule.key]
    return choose_one("house_rules", chosen.house_rules | {chosen.game: rules})
