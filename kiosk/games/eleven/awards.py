"""What a person can be praised for after a match of Eleven."""

from collections import Counter
from collections.abc import Iterator

from kiosk.games.real.awards import of_sums
from kiosk.locale import counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER
from kiosk.rules.eleven import events as ev
from kiosk.table.awards import Facts, Feat


def feats(facts: Facts) -> Iterator[Feat]:
    yield Feat(
        "prizes/hare",
        say("Quick off the mark"),
        Counter(_first_down(facts)),
        lambda n: counted("First to lay down in {n} level", "First to lay down in {n} levels", n),
        best=None,
    )
    yield Feat(
        "prizes/magnet",
        say("Discard magnet"),
        facts.times(ev.Claimed),
        lambda n: counted("Claimed {n} discard", "Claimed {n} discards", n),
    )
    yield Feat(
        "prizes/jester",
        say("The jokers' friend"),
        Counter(_jokers(facts)),
        lambda n: counted("Played {n} joker", "Played {n} jokers", n),
    )
    yield Feat(
        "prizes/owl",
        say("Sharpest eyes"),
        facts.times(ev.Added),
        lambda n: counted("Added {n} card to the melds", "Added {n} cards to the melds", n),
    )
    yield from of_sums(facts)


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
