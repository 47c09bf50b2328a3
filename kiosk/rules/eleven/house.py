"""Eleven's house rules, and their values in plain words."""

from itertools import combinations

import msgspec

from kiosk.locale import Words, counted, listed, say
from kiosk.rules.cards import DECK, JOKER, Card
from kiosk.rules.eleven.levels import CONTRACTS
from kiosk.rules.game import Header, HouseRule
from kiosk.rules.header import in_force

_SELECTIONS = tuple(
    levels for size in range(len(CONTRACTS), 0, -1) for levels in combinations(CONTRACTS, size)
)


class House(msgspec.Struct, frozen=True):
    """The house rules in force."""

    levels: tuple[int, ...]
    jokers: int
    claim_penalty: bool
    joker_swap: bool

    @property
    def pack(self) -> tuple[Card, ...]:
        return DECK * 2 + (JOKER,) * self.jokers


def house_of(header: Header) -> House:
    return msgspec.convert(in_force(header.rules, HOUSE_RULES), House)


def _levels(levels: tuple[int, ...]) -> Words:
    if len(levels) == len(CONTRACTS):
        return say("All five levels")
    return counted(
        "Level {levels}", "Levels {levels}", len(levels), levels=listed(map(str, levels))
    )


def _jokers(jokers: int) -> Words:
    return counted("{n} joker", "{n} jokers", jokers) if jokers else say("No jokers")


def _claim_penalty(is_on: bool) -> Words:
    if is_on:
        return say("You also get a card from the stock")
    return say("You get only that card")


def _joker_swap(is_on: bool) -> Words:
    if is_on:
        return say("Can be swapped for the card it stands for")
    return say("Stays where it was laid")


HOUSE_RULES = (
    HouseRule("levels", say("Levels to play"), _SELECTIONS, _levels, subset=True),
    HouseRule("jokers", say("Jokers in the pack"), (4, 3, 2, 1, 0), _jokers),
    HouseRule("claim_penalty", say("When you win a discard"), (False, True), _claim_penalty),
    HouseRule("joker_swap", say("A joker in a run"), (False, True), _joker_swap),
)
