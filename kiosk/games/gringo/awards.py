"""What a person can be praised for after a match of Gringo."""

from collections.abc import Iterator

from kiosk.games.real.awards import of_calls
from kiosk.locale import counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo import events as ev
from kiosk.table.tallies import Facts, TallyAward, each


def _blocked_and_won(facts: Facts) -> Iterator[Seat]:
    blocker = None
    for event in facts.own_events:
        if isinstance(event, ev.Blocked):
            blocker = event.seat
        elif isinstance(event, ev.Ended):
            yield from (seat for seat in event.winners if seat == blocker)
            blocker = None


TALLIES = (
    TallyAward(
        "prizes/padlock",
        say("Perfect block"),
        _blocked_and_won,
        lambda n: counted("Blocked and won {n} game", "Blocked and won {n} games", n),
        best=None,
    ),
    *of_calls(each(ev.Shed), each(ev.Miscalled, ev.GaveUp)),
    TallyAward(
        "prizes/owl",
        say("Sharpest eyes"),
        each(ev.Looked),
        lambda n: counted("Peeked at {n} card", "Peeked at {n} cards", n),
    ),
    TallyAward(
        "prizes/jester",
        say("Mischief maker"),
        each(ev.Traded),
        lambda n: counted("{n} exchange with the others", "{n} exchanges with the others", n),
    ),
    TallyAward(
        "prizes/magnet",
        say("Collector"),
        each(ev.Swapped),
        lambda n: counted("Swapped in {n} card", "Swapped in {n} cards", n),
    ),
)
