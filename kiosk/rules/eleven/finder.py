"""Finds a way to lay down, whenever there is one.

Every run holds four neighbouring cards of which one is real, and every trio holds three cards. So
it is exact to search the shortest melds alone, and to lengthen them afterwards. The search allows
no joker at first and then one more each round: a hand with many choices is solved in an early
round, and a hand that reaches a late one has few.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, islice, product

from kiosk.rules.cards import JOKER, SUITS, Card, rank
from kiosk.rules.eleven.actions import ENDS
from kiosk.rules.eleven.levels import Contract, points
from kiosk.rules.eleven.melds import (
    CARD_AT,
    HIGH_ACE,
    LOW_ACE,
    MIN_RUN,
    MIN_TRIO,
    Cards,
    read_meld,
)

_SPANS = [
    tuple(CARD_AT[suit, low + index] for index in range(MIN_RUN))
    for low in range(HIGH_ACE - MIN_RUN + 1, LOW_ACE - 1, -1)
    for suit in SUITS
]
_COMPARED = 16
"""How many ways are lengthened and compared. It bounds the time, not whether one is found."""


def find_lay(hand: Sequence[Card], contract: Contract) -> tuple[Cards, ...] | None:
    """Melds for a `Lay`, trios first; None only if the hand has no way to lay down.

    They use as few jokers as any way does, and take in every real card that continues them.
    """
    held = Counter(hand)
    if _trio_room(held) < contract.trios:
        return None
    for jokers in range(held[JOKER] + 1 if contract.runs else 1):
        short_runs = _short_runs(held, jokers) if contract.runs else []
        ways = (
            _lengthened(held, runs, ranks)
            for runs, left in _run_choices(held, short_runs, contract, jokers)
            for ranks in _trio_choices(left, contract.trios)
        )
        if found := list(islice(ways, _COMPARED)):
            return max(found, key=lambda melds: sum(map(points, melds)))
    return None


def _short_runs(held: Counter[Card], jokers: int) -> list[Cards]:
    """A joker may stand for a card that is held, too: another meld may need that card."""
    return [
        run
        for span in _SPANS
        for run in product(*((card, JOKER) if held[card] else (JOKER,) for card in span))
        if run.count(JOKER) <= min(jokers, MIN_RUN - 1)
    ]


def _run_choices(
    held: Counter[Card], short_runs: list[Cards], contract: Contract, jokers: int
) -> Iterator[tuple[tuple[Cards, ...], Counter[Card]]]:
    """The contract's runs, with exactly that many jokers, and the cards that they leave."""
    if not contract.runs:
        yield (), held
        return
    rest = Contract(contract.trios, contract.runs - 1)
    for index, run in enumerate(short_runs):
        used = run.count(JOKER)
        if used > jokers or (used < jokers and not rest.runs) or not all(map(held.get, run)):
            continue
        left = held.copy()
        left.subtract(run)
        if _trio_room(left) >= contract.trios:
            for others, last in _run_choices(left, short_runs[index:], rest, jokers - used):
                yield (run, *others), last


def _trio_choices(held: Counter[Card], trios: int) -> Iterator[tuple[str, ...]]:
    room = _trios_by_rank(held)
    for ranks in combinations_with_replacement(room, trios):
        if all(ranks.count(each) <= room[each] for each in ranks):
            yield ranks


def _trio_room(held: Counter[Card]) -> int:
    return sum(_trios_by_rank(held).values())


def _trios_by_rank(held: Counter[Card]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for card, count in held.items():
        if card != JOKER:
            counts[rank(card)] = counts.get(rank(card), 0) + count
    return {each: count // MIN_TRIO for each, count in counts.items() if count >= MIN_TRIO}


def _lengthened(
    held: Counter[Card], runs: tuple[Cards, ...], ranks: tuple[str, ...]
) -> tuple[Cards, ...]:
    left = list((held - Counter(card for run in runs for card in run)).elements())
    trios = [_pulled(left, each, MIN_TRIO) for each in ranks]
    long_runs = [_continued(run, left) for run in runs]
    long_trios = [trio + _pulled(left, rank(trio[0]), len(left)) for trio in trios]
    return (*long_trios, *long_runs)


def _pulled(left: list[Card], of_rank: str, most: int) -> Cards:
    """Takes the cards out of `left`."""
    cards = [card for card in left if rank(card) == of_rank][:most]
    for card in cards:
        left.remove(card)
    return tuple(cards)


def _continued(run: Cards, left: list[Card]) -> Cards:
    """Takes the cards that it adds out of `left`."""
    meld = read_meld(0, run)
    for end in ENDS:
        while (card := meld.wants(end)) and card in left:
            left.remove(card)
            meld = meld.with_added(card, end)
    return meld.cards
