"""The awards for a game in which a low sum is good. One deal is enough for six different ones."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, permutations

from kiosk.locale import counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.words import signed
from kiosk.table.awards import Feat
from kiosk.table.tallies import Facts


def of_sums(facts: Facts) -> Iterator[Feat]:
    sums = facts.sums
    lowest = {seat: min(each) for seat, each in sums.items()}
    last_but_one = sorted(lowest.values())[-2:][0]
    drops = {s: max((a - b for a, b in pairwise(each)), default=0) for s, each in sums.items()}
    yield Feat(
        "prizes/feather",
        say("Lightest hand"),
        lowest,
        lambda n: say("A sum of just {sum}", sum=signed(n)),
        best=min,
    )
    yield Feat(
        "prizes/rocket",
        say("Best comeback"),
        {seat: drop for seat, drop in drops.items() if drop > 0},
        lambda n: say("{n} better from one deal to the next", n=n),
    )
    yield Feat(
        "prizes/tortoise",
        say("Slow and steady"),
        {seat: max(each) for seat, each in sums.items() if len(each) > 1},
        lambda n: say("Never a sum above {sum}", sum=signed(n)),
        best=min,
    )
    yield Feat(
        "prizes/clover",
        say("Luckiest deal"),
        {seat: low for seat, low in lowest.items() if low <= last_but_one},
        lambda n: say("Your best sum was {sum}", sum=signed(n)),
        best=None,
    )
    yield from _beside_the_others(facts)
    yield Feat(
        "prizes/snail",
        say("Strong back"),
        {seat: max(each) for seat, each in sums.items()},
        lambda n: say("Carried a sum of {sum} to the end", sum=signed(n)),
        best=None,
    )


def _beside_the_others(facts: Facts) -> Iterator[Feat]:
    as_low, gaps = Counter[Seat](), dict[Seat, int]()
    for deal in facts.deals:
        for seat, other in permutations(deal, 2):
            gap = abs(deal[seat] - deal[other])
            gaps[seat] = min(gap, gaps.get(seat, gap))
            as_low[seat] += deal[seat] <= deal[other]
    yield Feat(
        "moments/flag",
        say("Hard to beat"),
        +as_low,
        lambda n: counted("Beat or matched {n} other sum", "Beat or matched {n} other sums", n),
        best=None,
    )
    yield Feat(
        "moments/spyglass",
        say("A rival in sight"),
        gaps,
        lambda n: say("Came within {n} of another sum", n=n) if n else say("Matched another sum"),
        best=None,
    )
