"""Gringo's house rules."""

from typing import Literal

import msgspec

from kiosk.locale import Phrase, counted, say
from kiosk.rules.game import Header, HouseRule
from kiosk.rules.header import in_force


class House(msgspec.Struct, frozen=True):
    """The house rules in force."""

    target: int
    powers: Literal["any", "drawn"]
    calls: Literal["discard", "lap"]
    take_discard: bool


def house_of(header: Header) -> House:
    return msgspec.convert(in_force(header.rules, HOUSE_RULES), House)


def _target(points: int) -> Phrase:
    if not points:
        return say("Play until you want to stop")
    return counted("First to {n} point", "First to {n} points", points)


HOUSE_RULES = (
    HouseRule("target", say("End of the match"), tuple(range(21)), _target),
    HouseRule(
        "powers",
        say("Powers"),
        ("any", "drawn"),
        {
            "any": say("Any card that you discard has its power"),
            "drawn": say("Only a card drawn and discarded at once"),
        }.__getitem__,
    ),
    HouseRule(
        "calls",
        say("Calling Gringo"),
        ("discard", "lap"),
        {
            "discard": say("One call for each discard"),
            "lap": say("One call for each lap of the table"),
        }.__getitem__,
    ),
    HouseRule(
        "take_discard",
        say("Taking the discard"),
        (False, True),
        {
            False: say("Draw only from the stock"),
            True: say("You may take the top discard instead"),
        }.__getitem__,
    ),
)
