from collections import Counter
from random import Random

import pytest

from kiosk.rules.cards import DECK
from kiosk.rules.eleven.finder import find_lay
from kiosk.rules.eleven.levels import CONTRACTS
from kiosk.rules.eleven.melds import as_runs, read_meld
from tests.rules.eleven import brute
from tests.rules.eleven.rig import cards


def close_hand(rng, contract):
    """Melds that compete for their cards, with a few cards lost, gained or turned into jokers."""
    hand = []
    for _ in range(contract.runs):
        low, suit = rng.choice([0, 1, 2, 8, 9, 10]), rng.choice("SSH")
        hand += [rank + suit for rank in brute.RANKS[low : low + 4]]
    for _ in range(contract.trios):
        rank = rng.choice(["A", "3", "4", "J", "K"])
        hand += [rank + suit for suit in rng.sample("SSHHDD", 3)]
    for _ in range(rng.randint(0, 4)):
        hand[rng.randrange(len(hand))] = rng.choice(["JK", rng.choice(hand), rng.choice(DECK)])
    hand += [rng.choice(["JK", *hand, *DECK[:13]]) for _ in range(12 - len(hand))]
    return list((Counter(hand) & Counter(DECK * 2 + ("JK",) * 4)).elements())


def check_lay(hand, melds, contract):
    kinds = Counter(read_meld(1, meld).kind for meld in melds)
    assert (kinds["trio"], kinds["run"]) == (contract.trios, contract.runs)
    assert not Counter(card for meld in melds for card in meld) - Counter(hand)


@pytest.mark.parametrize("level", CONTRACTS)
def test_the_finder_agrees_with_brute_force(level, times):
    rng, contract, outcomes = Random(level), CONTRACTS[level], set()
    for _ in range(times(25, 1500)):
        hand = close_hand(rng, contract)
        melds = find_lay(hand, contract)
        jokers = melds and sum(meld.count("JK") for meld in melds)
        assert jokers == brute.fewest_jokers(hand, contract.trios, contract.runs), hand
        if melds:
            check_lay(hand, melds, contract)
        outcomes.add(melds is None)
    assert outcomes == {True, False}


def test_arranging_a_run_agrees_with_brute_force(times):
    rng, outcomes = Random(1), set()
    for _ in range(times(600, 50_000)):
        picked = rng.sample([*DECK[:13], "AS", "2H", *["JK"] * 4], rng.randint(3, 15))
        runs = as_runs(picked)
        assert bool(runs) == brute.is_run(picked), picked
        assert all(sorted(read_meld(1, run).cards) == sorted(picked) for run in runs)
        outcomes.add(bool(runs))
    assert outcomes == {True, False}


@pytest.mark.parametrize("level", CONTRACTS)
def test_a_lay_from_a_hand_of_32_is_legal(level):
    hand = Random(level).sample(DECK * 2, 28) + ["JK"] * 4
    check_lay(hand, find_lay(hand, CONTRACTS[level]), CONTRACTS[level])


@pytest.mark.parametrize(
    ("level", "hand", "melds"),
    [
        (1, "7H 7S 7D 8H 9H 10H JK", {"7H 7S 7D", "8H 9H 10H JK"}),
        (1, "6H 7H 7S 7D 8H 9H JK", {"7H 7S 7D", "6H JK 8H 9H"}),
        (2, "AS AS 2S 3S 4S JS QS KS", {"AS 2S 3S 4S", "JS QS KS AS"}),
        (2, "4H 5H 6H 7H JK JK JK JK", None),
        (3, "9S 9S 9H 9H 9D 9C 2S 2H 2D JK", {"9S 9S 9H", "9H 9D 9C", "2S 2H 2D"}),
        (1, "5S 5H 5D 5C 2H 3H 4H 5H 6H KC", {"5S 5H 5D 5C", "2H 3H 4H 5H 6H"}),
    ],
)
def test_the_finder_shares_out_jokers_twins_and_aces(level, hand, melds):
    found = find_lay(cards(hand), CONTRACTS[level])
    check_lay(cards(hand), found, CONTRACTS[level])
    assert melds is None or {" ".join(meld) for meld in found} == melds


@pytest.mark.parametrize(
    ("level", "hand"),
    [
        (1, "5S 5H JK 7H 8H 9H 10H"),
        (1, "5S 5H 5D QH KH AH 2H"),
        (1, "5S 5H 5D JK JK JK JK"),
        (2, "AS 2S 3S 4S JS QS KS"),
    ],
)
def test_the_finder_proposes_nothing_that_the_rules_forbid(level, hand):
    assert find_lay(cards(hand), CONTRACTS[level]) is None
