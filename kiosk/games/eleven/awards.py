"""What a person can be praised for after a match of Eleven."""

from collections.abc import Iterator

from kiosk.locale import counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER
from kiosk.rules.eleven import events as ev
from kiosk.table.tallies import Facts, TallyAward, each


def _first_down(facts: Facts) -> Iterator[Seat]:
    is_first = False
    for index, event in enumerate(facts.events):
        if isinstance(event, ev.Laid) and is_first and index not in facts.by_stand_ins:
            yield event.seat
        if isinstance(event, ev.Began | ev.Laid):
            is_first = isinstance(event, ev.Began)


def _jokers(facts: Facts) -> Iterator[Seat]:
    for event in facts.own_events:
        if isinstance(event, ev.Laid):
            yield from (event.seat for meld in event.melds for card in meld if card == JOKER)
        elif isinstance(event, ev.Added) and event.card == JOKER:
            yield event.seat


TALLIES = (
    TallyAward(
        "prizes/hare",
        say("Quick off the mark"),
        _first_down,
        lambda n: counted("First to lay down in {n} level", "First to lay down in {n} levels", n),
        best=None,
    ),
    TallyAward(
        "prizes/magnet",
        say("Discard magnet"),
        each(ev.Claimed),
        lambda n: counted("Claimed {n} discard", "Claimed {n} discards", n),
    ),
    TallyAward(
        "prizes/jester",
        say("The jokers' friend"),
        _jokers,
        lambda n: counted("Played {n} joker", "Played {n} jokers", n),
    ),
    TallyAward(
        "prizes/owl",
        say("Sharpest eyes"),
        each(ev.Added),
        lambda n: counted("Added {n} card to the melds", "Added {n} cards to the melds", n),
    ),
)
