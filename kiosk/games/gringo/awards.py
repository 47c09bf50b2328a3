"""What a person can be praised for after a match of Gringo."""

from collections import Counter
from collections.abc import Iterator

from kiosk.games.real.awards import of_calls, of_sums
from kiosk.locale import counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo import events as ev
from kiosk.table.awards import Facts, Feat


def feats(facts: Facts) -> Iterator[Feat]:
    yield Feat(
        "prizes/padlock",
        say("Perfect block"),
        Counter(_blocked_and_won(facts)),
        lambda n: counted("Blocked and won {n} game", "Blocked and won {n} games", n),
        best=None,
    )
    yield from of_calls(facts.times(ev.Shed), facts.times(ev.Miscalled, ev.GaveUp))
    yield Feat(
        "prizes/owl",
        say("Sharpest eyes"),
        facts.times(ev.Looked),
        lambda n: counted("Peeked at {n} card", "Peeked at {n} cards", n),
    )
    yield Feat(
        "prizes/jester",
        say("Mischief maker"),
        facts.times(ev.Traded),
        lambda n: counted("{n} exchange with the others", "{n} exchanges with the others", n),
    )
    yield Feat(
        "prizes/magnet",
        say("Collector"),
        facts.times(ev.Swapped),
        lambda n: counted("Swapped in {n} card", "Swapped in {n} cards", n),
    )
    yield from of_sums(facts)


def _blocked_and_won(facts: Facts) -> Iterator[Seat]:
    blocker = None
    for event in facts.own_events:
        if isinstance(event, ev.Blocked):
            blocker = event.seat
        elif isinstance(event, ev.Ended):
            yield from (seat for seat in event.winners if seat == blocker)
            blocker = None
