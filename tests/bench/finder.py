"""How long the finder takes on hands of 32, beside brute force on a hand of only 12."""

import statistics
import sys
import time
from random import Random

from kiosk.rules.cards import DECK, JOKER, rank
from kiosk.rules.eleven.finder import find_lay
from kiosk.rules.eleven.levels import CONTRACTS
from tests.rules.eleven import brute

TARGET_MS = 20
HANDS = 200
PACKS = {
    "any cards": DECK * 2,
    "two suits and one card": DECK[:26] * 2 + DECK[-1:],
    "no trio": DECK[:13] * 2,
    "sparse ranks": [card for card in DECK * 2 if rank(card) in ("A", "4", "7", "10")],
    "odd ranks": [card for card in DECK * 2 if rank(card) in ("A", "3", "5", "7", "9", "J")],
}


def cpu_ms(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def main():
    rng = Random(1)
    baseline = statistics.median(
        cpu_ms(brute.fewest_jokers, rng.sample(DECK * 2, 12), 1, 2) for _ in range(20)
    )
    print(f"baseline: brute force on 12 cards, {baseline:.1f} ms of CPU")
    print(f"Target: under {TARGET_MS} ms at the worst.")
    worst_ms = 0
    for name, pack in PACKS.items():
        took = []
        for index in range(HANDS):
            jokers = index % 5
            hand = rng.sample(pack, min(32 - jokers, len(pack))) + [JOKER] * jokers
            took += [cpu_ms(find_lay, hand, contract) for contract in CONTRACTS.values()]
        print(
            f"{name:24} median {statistics.median(took):5.2f} ms, worst {max(took):5.2f} ms"
            f" = {max(took) / baseline:.2f} x baseline"
        )
        worst_ms = max(worst_ms, *took)
    sys.exit(0 if worst_ms < TARGET_MS else 1)


if __name__ == "__main__":
    main()
