"""Eleven's events in words: who did what to whom."""

from collections.abc import Mapping
from typing import Any

from kiosk.locale import Phrase, Words, counted, listed, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.events import (
    Added,
    Began,
    Claimed,
    Discarded,
    Finished,
    Laid,
    Passed,
    Redeemed,
    Scored,
)
from kiosk.rules.eleven.levels import CONTRACTS, Contract
from kiosk.rules.eleven.melds import looks_like_trio
from kiosk.rules.game import Event, Names
from kiosk.rules.stock import Drew, Shuffled, Took, tell_shuffle
from kiosk.rules.words import card_name


def tell(event: Event, names: Names) -> Phrase | None:
    match event:
        case Began(level, first):
            return say("{level}. {name} starts.", level=level_name(level), name=names[first])
        case Shuffled():
            return tell_shuffle(event)
        case Scored(level, None):
            return say("The stock ran out: level {level} is over.", level=level)
        case Scored(level, int(out)):
            return say("{name} went out: level {level} is over.", name=names[out], level=level)
        case Finished():
            return _finished(event, names)
    return _move(event, names)


def level_name(level: int) -> Phrase:
    return say("Level {level}: {melds}", level=level, melds=CONTRACTS[level].in_words())


def _move(event: Event, names: Names) -> Phrase | None:
    match event:
        case Drew(seat):
            return say("{name} drew from the stock.", name=names[seat])
        case Took(seat, card):
            return say("{name} took {card}.", name=names[seat], card=card_name(card))
        case Passed(seat, card):
            return say("{name} did not want {card}.", name=names[seat], card=card_name(card))
        case Discarded(seat, card):
            return say("{name} discarded {card}.", name=names[seat], card=card_name(card))
        case Claimed():
            return _claimed(event, names[event.seat])
        case Laid(seat, melds):
            trios = sum(map(looks_like_trio, melds))
            laid = Contract(trios, len(melds) - trios).in_words()
            return say("{name} laid down {melds}.", name=names[seat], melds=laid)
        case Added():
            return _added(event, names)
        case Redeemed(seat, card):
            return say("{name} swapped {card} for a joker.", name=names[seat], card=card_name(card))
    return None


def _claimed(event: Claimed, name: Words) -> Phrase:
    card = card_name(event.card)
    if event.penalty:
        line = say("{name} claimed {card}, plus one from the stock.", name=name, card=card)
    else:
        line = say("{name} claimed {card}.", name=name, card=card)
    return say("A tie goes to who plays sooner. {line}", line=line) if event.tied else line


def _added(event: Added, names: Names) -> Phrase:
    name, card, owner = names[event.seat], card_name(event.card), names[event.owner]
    if event.owner == event.seat:
        if event.kind == "trio":
            return say("{name} added {card} to their own trio.", name=name, card=card)
        return say("{name} added {card} to their own run.", name=name, card=card)
    if event.kind == "trio":
        return say("{name} added {card} to {owner}'s trio.", name=name, card=card, owner=owner)
    return say("{name} added {card} to {owner}'s run.", name=name, card=card, owner=owner)


def _finished(event: Finished, names: Names) -> Phrase:
    def named(seats: tuple[Seat, ...]) -> Words:
        return listed(names[seat] for seat in seats)

    if not event.losers:
        return say("Everyone has the same points: it is a draw.")
    winners, losers = event.winners, event.losers
    return say(
        "{won}; {lost}.",
        won=counted("{names} wins", "{names} win", len(winners), names=named(winners)),
        lost=counted("{names} loses", "{names} lose", len(losers), names=named(losers)),
    )


def name_deal(number: int, rules: Mapping[str, Any]) -> Phrase:
    levels = rules.get("levels")
    return say("Level {number}", number=levels[number - 1] if levels else number)


def count_deals(count: int) -> Phrase:
    return counted("{n} level", "{n} levels", count)
