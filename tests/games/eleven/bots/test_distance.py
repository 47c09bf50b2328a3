from itertools import combinations_with_replacement
from random import Random

import pytest

from kiosk.games.eleven.bots.bag import bag_of
from kiosk.games.eleven.bots.distance import missing
from kiosk.games.eleven.bots.outlook import outlook
from kiosk.rules.cards import DECK, JOKER, RANKS, SUITS
from kiosk.rules.eleven.finder import find_lay
from kiosk.rules.eleven.levels import CONTRACTS

LADDER = (*RANKS, "A")
RUNS = [[rank + suit for rank in LADDER[low : low + 4]] for suit in SUITS for low in range(11)]


def lacks(cards, level):
    return missing(bag_of(cards), CONTRACTS[level].trios, CONTRACTS[level].runs)


def crowded_hand(rng):
    """From few ranks and suits, so that the melds compete for its cards."""
    low = rng.randrange(-4, 8)
    ranks, suits = [RANKS[low + step] for step in range(6)], SUITS[: rng.randint(2, 4)]
    pack = [rank + suit for rank in ranks for suit in suits] * 2 + [JOKER] * rng.randint(0, 4)
    return rng.sample(pack, rng.randint(6, 14))


def lacks_by_trying_everything(cards, level):
    contract, best = CONTRACTS[level], 99
    for ranks in combinations_with_replacement(RANKS, contract.trios):
        held = {rank: sum(card[:-1] == rank for card in cards if card != JOKER) for rank in ranks}
        spare = {rank: held[rank] - 3 * ranks.count(rank) for rank in ranks}
        for_trios = sum(max(0, -count) for count in spare.values())
        for runs in combinations_with_replacement(RUNS, contract.runs):
            left, room, real = list(cards), dict(spare), 0
            for card in (card for run in runs for card in run):
                if card in left and room.get(card[:-1], 1) > 0:
                    left.remove(card)
                    room[card[:-1]] = room.get(card[:-1], 99) - 1
                    real += 1
            gaps = 4 * len(runs) - real
            best = min(best, for_trios + max(0, gaps - cards.count(JOKER), len(runs) - real))
    return best


@pytest.mark.parametrize(
    ("hand", "level", "cards"),
    [
        ("5S 5H 5D 7H 8H 9H 10H", 1, 0),
        ("7S 7H 7D 8H 9H 10H", 1, 1),
        ("7S 7H 7D 7C 8H 9H 10H", 1, 0),
        ("7S 7H 7D 8H 9H 10H JK", 1, 0),
        ("5S 5H JK 7H 8H 9H 10H", 1, 1),
        ("QS KS AS 2S 3H 4H 5H 6H", 2, 1),
        ("3H 3H 4H 4H 5H 5H 6H 6H", 2, 0),
        ("9S 9S 9H 9H 9D 9C 2C 2D JK", 3, 1),
    ],
)
def test_a_card_counts_for_one_meld_and_a_joker_only_for_a_run(hand, level, cards):
    assert lacks(hand.split(), level) == cards


@pytest.mark.parametrize("level", CONTRACTS)
def test_a_hand_lacks_nothing_exactly_when_the_finder_can_lay_it(level, times):
    rng = Random(level)
    hands = [crowded_hand(rng) for _ in range(times(200, 5000))]
    can_lay = [find_lay(hand, CONTRACTS[level]) is not None for hand in hands]
    assert [lacks(hand, level) == 0 for hand in hands] == can_lay
    assert set(can_lay) == {True, False}


@pytest.mark.parametrize("level", CONTRACTS)
def test_the_distance_agrees_with_trying_every_set_of_melds(level, times):
    rng = Random(level)
    for _ in range(times(4, 100)):
        for hand in (crowded_hand(rng), rng.sample(DECK * 2 + (JOKER,) * 4, 11)):
            assert lacks(hand, level) == lacks_by_trying_everything(hand, level), hand


def test_a_run_with_two_open_ends_promises_more_than_one_with_a_hole():
    def promise(text):
        hand = bag_of(text.split())
        return outlook(hand, hand.rest_of_pack(4), 0, 1).promise

    assert promise("5H 6H 7H") > promise("5H 6H 8H") > promise("5H 6H")


def test_a_pair_whose_outs_are_gone_is_of_little_use():
    hand = ["4S", "4H", "9S", "9H"]
    live = bag_of([*hand, "4S", "4H", "4D", "4D", "4C", "4C"]).rest_of_pack(4)
    seen = outlook(bag_of(hand), live, 1, 0)
    assert seen.use("4S", 1) < 0.01 < 0.8 < seen.use("9S", 1)
