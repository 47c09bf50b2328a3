"""A game on rails: the real rules underneath, and a script that says what comes next."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from kiosk.controls.offer import Offer
from kiosk.locale import Phrase, Words, say
from kiosk.rules.actions import EVERYONE, Action, Deal, Move, Pass, Race, Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event, Game, Position, RaceTerms, Refused, Shuffler, Standing, View
from kiosk.table.modes import Demo
from kiosk.table.timing import Timing


@dataclass(frozen=True)
class Step:
    action: Action
    words: Phrase | None = None
    """What the newcomer is told while this is next. With none, the last words stay up."""
    fits: Callable[[Any], bool] | None = None
    """For a move of the same kind, if more than the one will do."""
    answer: Callable[[Any], Move] | None = None
    """For a bot whose move depends on the one before."""


@dataclass(frozen=True)
class Script:
    game: str
    learner: Seat
    first: Seat
    rules: dict[str, Any]
    deal: Deal
    steps: tuple[Step, ...]
    farewell: Phrase
    narrow: Callable[[Any, Move | None], Offer]
    """Leaves bright only what leads to the newcomer's next move."""
    teaches_the_pad: bool = False
    """The newcomer's cards stay hidden until they look, as they would among people."""


def stacked(pack: Sequence[Card], hands: Mapping[Seat, str], stock: str, each: int) -> Deal:
    """The cards that the script names, with the rest of the pack to make up the numbers."""
    held = {seat: cards.split() for seat, cards in hands.items()}
    named = Counter(stock.split()) + sum(map(Counter, held.values()), Counter[Card]())
    rest = list((Counter(pack) - named).elements())
    for cards in held.values():
        cards += [rest.pop() for _ in range(each - len(cards))]
    return Deal({seat: tuple(cards) for seat, cards in held.items()}, (*stock.split(), *rest))


class Lesson(Demo):
    """Meets `Game`, and also `Bot`: it moves for all but the newcomer."""

    leave = say("Leave the lesson")

    def __init__(self, game: Game, script: Script) -> None:
        self._game, self._script = game, script
        self._done: list[Action] = []
        self.player, self.opens_a_lone_hand = self, not script.teaches_the_pad

    @property
    def coaching(self) -> Words:
        steps = self._script.steps
        if len(self._done) == len(steps):
            return self._script.farewell
        return next(step.words for step in steps[len(self._done) :: -1] if step.words)

    def timing(self, usual: Timing) -> Timing:
        return Timing("lesson", usual.speed)

    def thinking_ns(self, usual_ns: int) -> int:
        """A robot takes its time only while there is something new to read."""
        return usual_ns if self._coming and self._coming[0].words else usual_ns // 3

    def narrowed(self, offer: Offer) -> Offer:
        action = self._coming[0].action if self._coming else None
        is_theirs = isinstance(action, Move) and action.seat == self._script.learner
        return self._script.narrow(offer, cast(Move, action) if is_theirs else None)

    def apply(self, action: Action) -> list[Event]:
        if isinstance(action, Deal):
            return self._game.apply(action)
        if not self._coming:
            raise Refused(say("The lesson is over."))
        step = self._coming[0]
        if isinstance(action, Race):
            action = step.action  # So that a tie needs no luck.
        elif not self._fits(step, action):
            raise Refused(say("Not that just yet: follow the yellow note."))
        events = self._game.apply(action)
        self._done.append(action)
        return events

    def chance(self, shuffled: Shuffler) -> Action | None:
        return None if self._game.view(EVERYONE).deal else self._script.deal

    def race(self) -> RaceTerms | None:
        """Only who is meant to win may press, and the newcomer has all the time in the world."""
        terms, learner = self._game.race(), self._script.learner
        if terms is None:
            return None
        races = [step.action for step in self._coming[:2] if isinstance(step.action, Race)]
        seats = frozenset(races[0].seats if races else ())
        if learner in seats:
            return replace(terms, entitled=frozenset([learner]), timed=False)
        return replace(terms, entitled=seats)

    def ahead(self, move: Move) -> tuple[Move, ...] | None:
        actions = (step.action for step in self._coming)
        after = (each for each in actions if each not in (Pass(move.seat), Race(())))
        return self._game.ahead(move) if next(after, None) == move else None

    def question(self, seat: Seat) -> Hashable:
        return self._game.question(seat)

    def is_looking(self, seat: Seat) -> bool:
        return self._game.is_looking(seat)

    def view(self, seat: Seat) -> View:
        """A bot is asked for nothing until the script comes to it."""
        view = self._game.view(seat)
        moves = [step.action for step in self._coming[:1] if isinstance(step.action, Move)]
        asked = {self._script.learner, *(move.seat for move in moves)}
        return replace(view, asks={s: asks for s, asks in view.asks.items() if s in asked})

    def position(self) -> Position:
        return self._game.position()

    def standings(self) -> dict[Seat, Standing]:
        return self._game.standings()

    def observe(self, event: Event) -> None:
        """The script knows all that it needs."""

    def decide(self, view: View, rng: Random) -> Move:
        step = self._coming[0]
        assert isinstance(step.action, Move)
        return step.answer(self._done[-1]) if step.answer else step.action

    def presses(self, view: View, rng: Random) -> bool:
        return True

    @property
    def _coming(self) -> tuple[Step, ...]:
        return self._script.steps[len(self._done) :]

    def _fits(self, step: Step, action: Action) -> bool:
        if not isinstance(action, Move) or not isinstance(step.action, type(action)):
            return False
        if step.fits or step.answer:
            return action.seat == step.action.seat and (not step.fits or step.fits(action))
        return action == step.action
