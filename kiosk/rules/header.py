"""Checks a header against its game's rulebook."""

import json
from typing import Any

from kiosk.locale import say
from kiosk.rules.actions import SEATS
from kiosk.rules.game import Header, HouseRule, Refused, Rulebook, RuleValue
from kiosk.rules.words import spelled

FORMAT = 1
MAX_NAME = 24


def check(header: Header, book: Rulebook) -> None:
    if any(seat not in SEATS for seat in header.seats):
        raise Refused(say("Seats are numbered 1 to 6."))
    check_count(len(header.seats), book)
    if any(len(name) > MAX_NAME for name in header.seats.values()):
        raise Refused(say("A name can have at most {most} characters.", most=MAX_NAME))
    if header.first not in header.seats:
        raise Refused(say("Seat {seat} starts, but nobody sits there.", seat=header.first))
    in_force(header.rules, book.house_rules)


def check_count(players: int, book: Rulebook) -> None:
    if players not in book.players:
        least, most = book.players[0], book.players[-1]
        raise Refused(
            say("{game} needs {least} to {most} players.", game=book.title, least=least, most=most)
        )


def in_force(chosen: dict[str, Any], house_rules: tuple[HouseRule, ...]) -> dict[str, RuleValue]:
    """The value of every house rule, with the default where none was chosen."""
    known = [rule.key for rule in house_rules]
    for key in chosen:
        if key not in known:
            raise Refused(
                say(
                    "There is no house rule {key}. This game has: {known}.",
                    key=spelled(key),
                    known=", ".join(known),
                )
            )
    return {rule.key: _value(rule, chosen.get(rule.key, rule.values[0])) for rule in house_rules}


def _value(rule: HouseRule, chosen: object) -> RuleValue:
    # Compared by spelling, because in Python true, 1 and 1.0 are equal.
    spelling = json.dumps(chosen)
    for value in rule.values:
        if json.dumps(value) == spelling:
            return value
    allowed = (
        say("any of {items}, in order", items=spelled(rule.values[0]))
        if rule.subset
        else ", ".join(map(spelled, rule.values))
    )
    raise Refused(
        say(
            "The house rule {key} cannot be {value}. Allowed: {allowed}.",
            key=spelled(rule.key),
            value=spelled(chosen),
            allowed=allowed,
        )
    )
