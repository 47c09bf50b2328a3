"""Checks a header against its game's rulebook."""

import json
from typing import Any

from kiosk.locale import say
from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.game import Header, HouseRule, Refused, Rulebook, RuleValue
from kiosk.rules.words import spelled

FORMAT = 1
MAX_NAME = 24
MAX_EARLIER_DEALS = 500
"""So many still fit in one line of a record."""
_LARGEST = 9999


def check(header: Header, book: Rulebook) -> None:
    if any(seat not in SEATS for seat in header.seats):
        raise Refused(say("Seats are numbered 1 to 6."))
    check_count(len(header.seats), book)
    if any(len(name) > MAX_NAME for name in header.seats.values()):
        raise Refused(say("A name can have at most {most} characters.", most=MAX_NAME))
    if header.first not in header.seats:
        raise Refused(say("Seat {seat} starts, but nobody sits there.", seat=header.first))
    in_force(header.rules, book.house_rules)
    _check_earlier(header.earlier_deals)


def _check_earlier(deals: tuple[dict[Seat, int], ...]) -> None:
    if len(deals) > MAX_EARLIER_DEALS:
        raise Refused(say('"earlier_deals" can hold at most {most}.', most=MAX_EARLIER_DEALS))
    for points in deals:
        is_sound = all(s > 0 and max(s, abs(each)) <= _LARGEST for s, each in points.items())
        if not (is_sound and 0 < len(points) <= len(SEATS)):
            raise Refused(
                say(
                    'In "earlier_deals", {deal} is not the points of up to six players.',
                    deal=spelled(points),
                )
            )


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
