"""Eleven's house rules, and their values in plain words."""

from itertools import combinations

from kiosk.locale import Words, counted, listed, say
from kiosk.rules.eleven.levels import CONTRACTS
from kiosk.rules.game import HouseRule

_SELECTIONS = tuple(
    levels for size in range(len(CONTRACTS), 0, -1) for levels in combinations(CONTRACTS, size)
)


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
