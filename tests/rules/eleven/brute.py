"""The slow, obvious way to know whether a hand can lay down. It shares no code with the rules."""

from itertools import combinations

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def is_trio(cards):
    return len(cards) >= 3 and "JK" not in cards and len({card[:-1] for card in cards}) == 1


def is_run(cards):
    real = [card for card in cards if card != "JK"]
    if len(cards) < 4 or len({card[-1] for card in real}) != 1:
        return False
    ranks = [card[:-1] for card in real]
    spans = (RANKS[low : low + len(cards)] for low in range(len(RANKS) - len(cards) + 1))
    return any(all(ranks.count(rank) <= span.count(rank) for rank in ranks) for span in spans)


def fewest_jokers(hand, trios, runs):
    """Tries every subset of the hand, of every size. None if there is no way to lay down."""
    subsets = [
        (frozenset(picked), [hand[index] for index in picked])
        for size in range(3, len(hand) + 1)
        for picked in combinations(range(len(hand)), size)
    ]
    as_trio = [picked for picked, cards in subsets if is_trio(cards)]
    as_run = [picked for picked, cards in subsets if is_run(cards)]
    used = {frozenset()}
    for melds in [as_trio] * trios + [as_run] * runs:
        used = {before | meld for before in used for meld in melds if not before & meld}
    return min((sum(hand[index] == "JK" for index in way) for way in used), default=None)
