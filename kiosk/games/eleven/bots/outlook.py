"""Where a hand is heading: every likely way to the contract, weighed by its live outs.

A plan names the ranks of the trios and the places of the runs. Its weight is the chance that the
cards it lacks turn up, if each live card does so with the chance `REACH`.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from heapq import nlargest
from itertools import combinations, combinations_with_replacement
from math import comb

from kiosk.games.eleven.bots.bag import BIT, LADDERS, OF_RANK, WINDOWS, Bag
from kiosk.rules.cards import Card
from kiosk.rules.eleven.melds import MIN_RUN, MIN_TRIO

REACH = 0.06
_MOST_WINDOWS, _MOST_RUN_PLANS, _MOST_RANKS = 10, 12, 7
_NEVER = 1e-4
"""The chance of a dead card: not 0, as a shuffle may bring it back."""

_PLACES = {
    window: (ladder, low)
    for ladder, windows in zip(LADDERS, WINDOWS, strict=True)
    for low, window in enumerate(windows)
}


@dataclass(frozen=True)
class Outlook:
    promise: float
    """The plans' weights added up. Only its ratio to another hand's means anything."""
    shares: dict[Bag, float]
    """The cards that each plan would put on the table, and its part of the promise."""

    def use(self, card: Card, copies: int) -> float:
        """The chance that so many copies of a real card in the hand end up in its own melds."""
        bit, layer = BIT[card], copies - 1
        return sum(share for cards, share in self.shares.items() if cards[layer] & bit)


@lru_cache(maxsize=16)
def outlook(hand: Bag, live: Bag, trios: int, runs: int) -> Outlook:
    weights: dict[Bag, float] = defaultdict(float)
    for run_weight, windows in nlargest(_MOST_RUN_PLANS, _run_plans(hand, live, runs)):
        rest = hand
        for window in windows:
            rest = rest.without(window)
        spare = rest
        for window in windows:
            spare = spare.without(_beyond(window, spare.once))
        for trio_weight, ranks in _trio_plans(rest, live, trios):
            kept_once, kept_twice = spare.once & ~ranks, spare.twice & ~ranks
            once = hand.once & ~kept_once | hand.twice & ~kept_twice
            weights[Bag(once, hand.twice & ~kept_once)] += run_weight * trio_weight
    promise = sum(weights.values())
    return Outlook(promise, {cards: weight / promise for cards, weight in weights.items()})


def _run_plans(hand: Bag, live: Bag, runs: int) -> Iterator[tuple[float, tuple[int, ...]]]:
    if not runs:
        yield 1.0, ()
        return

    def promise(window: int) -> tuple[int, int]:
        return (window & hand.once).bit_count(), live.copies(window & ~hand.once)

    likely = sorted(_PLACES, key=promise, reverse=True)[:_MOST_WINDOWS]
    for windows in combinations_with_replacement(likely, runs):
        gaps = single = double = 0
        left = hand.once
        for window in windows:
            lacks = window & ~left
            gaps += lacks.bit_count()
            single += (lacks & live.once).bit_count()
            double += (lacks & live.twice).bit_count()
            left = left & ~window | hand.twice
        yield _filled(gaps - single, single - double, double, hand.jokers, live.jokers), windows


def _trio_plans(hand: Bag, live: Bag, trios: int) -> Iterator[tuple[float, int]]:
    if not trios:
        yield 1.0, 0
        return
    starts = []
    for rank in OF_RANK.values():
        held, outs = hand.copies(rank), live.copies(rank)
        starts.append((_at_least(MIN_TRIO - held, outs), rank))
        if held > MIN_TRIO:
            starts.append((_at_least(2 * MIN_TRIO - held, outs), rank))
    for chosen in combinations(sorted(starts, reverse=True)[:_MOST_RANKS], trios):
        weight, ranks = 1.0, 0
        for chance, rank in chosen:
            weight *= chance
            ranks |= rank
        yield weight, ranks


def _beyond(window: int, held: int) -> int:
    """The held cards that go on from either end of a run."""
    ladder, low = _PLACES[window]
    found = 0
    for side in (reversed(ladder[:low]), ladder[low + MIN_RUN :]):
        for bit in side:
            if not held & bit:
                break
            found |= bit
    return found


@cache
def _at_least(wanted: int, outs: int) -> float:
    """The chance that so many of the outs turn up."""
    if wanted <= 0:
        return 1.0
    exactly = (
        comb(outs, n) * REACH**n * (1 - REACH) ** (outs - n) for n in range(wanted, outs + 1)
    )
    return sum(exactly) or _NEVER**wanted


@cache
def _filled(dead: int, single: int, double: int, jokers: int, live_jokers: int) -> float:
    """The chance of filling gaps that have no, one and two live cards each, jokers helping."""
    if not single + double:
        return _at_least(dead - jokers, live_jokers)
    outs = 2 if double else 1
    single, double = (single, double - 1) if double else (single - 1, 0)
    comes = _at_least(1, outs)
    return comes * _filled(dead, single, double, jokers, live_jokers) + (1 - comes) * _filled(
        dead + 1, single, double, jokers, live_jokers
    )
