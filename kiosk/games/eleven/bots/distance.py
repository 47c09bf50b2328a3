"""How far a hand is from a contract: exactly how many more cards it needs."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from kiosk.games.eleven.bots.bag import BIT, OF_RANK, WINDOWS, Bag
from kiosk.rules.cards import RANKS
from kiosk.rules.eleven.melds import MIN_RUN, MIN_TRIO

_SUIT = (1 << len(RANKS)) - 1
_SUIT_SHIFTS = range(0, len(BIT), len(RANKS))


@lru_cache(maxsize=256)
def missing(hand: Bag, trios: int, runs: int) -> int:
    """The fewest cards to add so that it can lay down, whether or not any are left to be had.

    A contract has at most two runs.
    """
    best = MIN_TRIO * trios + MIN_RUN * runs
    # Trios only take cards from the runs, so the runs' best with the whole hand is a bound.
    floor = _missing_from_runs(hand, runs)
    if not trios:
        return floor
    for count, rank in sorted(((hand.copies(r), r) for r in OF_RANK.values()), reverse=True):
        short = max(0, MIN_TRIO - count)
        # The fullest trio is chosen first, so no later one is less short.
        if short * trios + floor >= best:
            break
        for rest in _after_trio(hand, rank, choosy=runs > 0):
            best = min(best, short + missing(rest, trios - 1, runs))
            if best == short * trios + floor:
                break
    return best


def _after_trio(hand: Bag, rank: int, choosy: bool) -> Iterator[Bag]:
    """What may be left once a trio has taken all it can. Only a run minds which suits stay."""
    if hand.copies(rank) <= MIN_TRIO:
        yield hand.without(rank).without(rank)
        return
    suits = [rank & _SUIT << shift for shift in _SUIT_SHIFTS]
    cards = [bit for bit in suits for _ in range(hand.copies(bit))]
    for first, second, third in dict.fromkeys(combinations(cards, MIN_TRIO)):
        yield hand.without(first).without(second).without(third)
        if not choosy:
            return


def _missing_from_runs(hand: Bag, runs: int) -> int:
    if not runs:
        return 0
    by_suit = [_fullest(hand.once >> s & _SUIT, hand.twice >> s & _SUIT) for s in _SUIT_SHIFTS]
    *_, second, first = sorted(one for one, _ in by_suit)
    held = first if runs == 1 else max(first + second, *(two for _, two in by_suit))
    # Jokers fill any gap, but each run needs one real card.
    return max(MIN_RUN * runs - held - hand.jokers, runs - hand.copies(hand.once), 0)


@lru_cache(maxsize=1024)
def _fullest(once: int, twice: int) -> tuple[int, int]:
    """The most cards of one suit that fit in one shortest run, and in two."""
    held = sorted({once & window for window in WINDOWS[0]}, key=int.bit_count, reverse=True)
    one = held[0].bit_count()
    two = one
    for place, first in enumerate(held):
        if 2 * first.bit_count() <= two:
            break
        left = once & ~first | twice
        two = max(two, first.bit_count() + max((left & c).bit_count() for c in held[place:]))
    return one, two
