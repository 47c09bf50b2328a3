"""What a game writes to have a lesson: a stacked deal, and each step with its note."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kiosk.controls.offer import Offer
from kiosk.locale import Phrase
from kiosk.rules.actions import Deal, Move, Race, Seat
from kiosk.rules.cards import Card


class Learners(NamedTuple):
    """Whom a script is written for. Both lists go clockwise from the same person."""

    people: tuple[Seat, ...]
    seats: tuple[Seat, ...]
    """Theirs, and those of the robots that make up the game's least."""
    on_phone: frozenset[Seat] = frozenset()
    tapping: frozenset[Seat] = frozenset()
    """Who has a tap in place of every hold."""


@dataclass(frozen=True)
class Step:
    action: Move | Race
    """A move of `EVERYONE` is made by whoever the game asks for that kind, until it asks nobody."""
    words: Phrase | None = None
    """Shown only if the step is a person's, so that no note goes away by itself."""
    fits: Callable[[Any], bool] | None = None
    """For a move of the same kind, if more than the one will do."""
    answer: Callable[[Any], Move] | None = None
    """For a robot whose move depends on the one before."""


NOBODY_RACES = Step(Race(()))


@dataclass(frozen=True)
class Script:
    first: Seat
    rules: dict[str, Any]
    deal: Deal
    steps: tuple[Step, ...]
    farewell: Phrase
    narrow: Callable[[Any, Move | None], Offer]
    """Leaves bright only what leads to a seat's next move."""
    teaches_the_pad: bool = False
    """Even one person's cards stay hidden until they look, as they would among people."""


def stacked(pack: Sequence[Card], hands: Mapping[Seat, str], stock: str) -> Deal:
    """The cards that the script names, with the rest of the pack under its stock."""
    held = {seat: cards.split() for seat, cards in hands.items()}
    named = Counter(stock.split()) + sum(map(Counter, held.values()), Counter[Card]())
    rest = (Counter(pack) - named).elements()
    return Deal({seat: tuple(cards) for seat, cards in held.items()}, (*stock.split(), *rest))
