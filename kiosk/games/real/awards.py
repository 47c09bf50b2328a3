"""The awards that need no card to be known. The games on the screen give them too."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from kiosk.locale import counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.real.events import Did, Undid
from kiosk.rules.words import signed
from kiosk.table.awards import Facts, Feat


def feats(facts: Facts) -> Iterator[Feat]:
    done = Counter(event for event in facts.events if isinstance(event, Did))
    undone = (event.what for event in facts.events if isinstance(event, Undid))
    done -= Counter(event for event in undone if isinstance(event, Did))
    right, wrong = (
        Counter(did.seat for did in done.elements() if did.do == do) for do in ("right", "wrong")
    )
    yield from of_calls(right, wrong)
    yield from of_sums(facts)


def of_calls(right: Counter[Seat], wrong: Counter[Seat]) -> Iterator[Feat]:
    yield Feat(
        "prizes/elephant",
        say("An elephant's memory"),
        {seat: n for seat, n in right.items() if not wrong[seat]},
        lambda n: counted("{n} call, and it was right", "{n} calls, and none wrong", n),
        best=None,
    )
    yield Feat(
        "prizes/target",
        say("Best aim"),
        right,
        lambda n: counted("{n} right call", "{n} right calls", n),
    )
    yield Feat(
        "prizes/lion",
        say("Bravest caller"),
        right + wrong,
        lambda n: counted("Risked {n} call", "Risked {n} calls", n),
    )


def of_sums(facts: Facts) -> Iterator[Feat]:
    """For a game in which a low sum is good."""
    sums = facts.sums
    lowest = {seat: min(each) for seat, each in sums.items()}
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
        lowest,
        lambda n: say("Your best sum was {sum}", sum=signed(n)),
        best=None,
    )
