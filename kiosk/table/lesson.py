"""A game on rails: the real rules underneath, and a script that says what comes next."""

from collections.abc import Collection, Hashable
from random import Random

from msgspec.structs import replace

from kiosk.controls.offer import Offer
from kiosk.locale import say
from kiosk.rules.actions import EVERYONE, Action, Deal, Move, Pass, Race, Seat
from kiosk.rules.game import Event, Game, Position, RaceTerms, Refused, Shuffler, Standing, View
from kiosk.table.modes import Coaching, Demo
from kiosk.table.script import Script, Step
from kiosk.table.timing import Timing


class Lesson(Demo):
    """Meets `Game`, and also `Bot`: it moves for all but the people."""

    leave = say("Leave the lesson")
    is_idle = False

    def __init__(self, game: Game, script: Script, people: Collection[Seat]) -> None:
        self._game, self._script, self._people = game, script, frozenset(people)
        self._coming = script.steps
        self._last: Action = script.deal
        self._actors: tuple[Seat, ...] = ()
        """Whose the next step is."""
        self.player, self.opens_a_lone_hand = self, not script.teaches_the_pad

    @property
    def coaching(self) -> Coaching:
        if not self._coming:
            return Coaching(self._script.farewell, tuple(sorted(self._people)))
        words = self._coming[0].words
        seats = tuple(seat for seat in self._actors if seat in self._people)
        return Coaching(words, seats) if words and seats else Coaching()

    def timing(self, usual: Timing) -> Timing:
        return Timing("lesson", usual.speed)

    def thinking_ns(self, usual_ns: int) -> int:
        """There is nothing to read while a robot plays."""
        return usual_ns // 3

    def narrowed(self, seat: Seat, offer: Offer) -> Offer:
        return self._script.narrow(offer, self._move_of(seat))

    def apply(self, action: Action) -> list[Event]:
        if not self._coming:
            raise Refused(say("The lesson is over."))
        step = self._coming[0]
        if isinstance(action, Race):
            action = step.action  # So that a tie needs no luck.
        elif isinstance(action, Move) and not self._fits(step, action):
            raise Refused(say("Not that just yet: follow the yellow note."))
        events, self._last = self._game.apply(action), action
        if not isinstance(action, Deal) and not self._still_asked(step.action):
            self._coming = self._coming[1:]
        self._actors = self._actors_of(self._coming[0].action) if self._coming else ()
        return events

    def chance(self, shuffled: Shuffler) -> Action | None:
        return None if self._game.view(EVERYONE).deal else self._script.deal

    def race(self) -> RaceTerms | None:
        """Only who is meant to win may press, and a person has all the time in the world."""
        terms = self._game.race()
        if terms is None:
            return None
        races = [step.action for step in self._coming[:2] if isinstance(step.action, Race)]
        seats = frozenset(races[0].seats if races else ())
        if people := seats & self._people:
            return replace(terms, entitled=people, timed=False)
        return replace(terms, entitled=seats)

    def ahead(self, move: Move) -> tuple[Move, ...] | None:
        moves = (step.action for step in self._coming if isinstance(step.action, Move))
        after = (each for each in moves if each != Pass(move.seat))
        return self._game.ahead(move) if next(after, None) == move else None

    def question(self, seat: Seat) -> Hashable:
        return self._game.question(seat)

    def is_looking(self, seat: Seat) -> bool:
        return self._game.is_looking(seat)

    def view(self, seat: Seat) -> View:
        """Nobody is asked for anything until the script comes to them."""
        view = self._game.view(seat)
        return replace(view, asks={s: asks for s, asks in view.asks.items() if s in self._actors})

    def position(self) -> Position:
        return self._game.position()

    def standings(self) -> dict[Seat, Standing]:
        return self._game.standings()

    def observe(self, event: Event) -> None:
        """The script knows all that it needs."""

    def decide(self, view: View, rng: Random) -> Move:
        answer = self._coming[0].answer
        move = answer(self._last) if answer else self._move_of(view.seat)
        assert move
        return move

    def presses(self, view: View, rng: Random) -> bool:
        return True

    def _actors_of(self, action: Move | Race) -> tuple[Seat, ...]:
        """Of those who move at once, the robots come last."""
        if isinstance(action, Race):
            return action.seats
        asked = self._still_asked(action) or (action.seat,)
        return tuple(seat for seat in asked if seat in self._people) or asked

    def _still_asked(self, action: Move | Race) -> tuple[Seat, ...]:
        """For a move of `EVERYONE`."""
        if isinstance(action, Race) or action.seat != EVERYONE:
            return ()
        asks, kind = self._game.view(EVERYONE).asks, action.__struct_config__.tag
        return tuple(seat for seat in sorted(asks) if kind in asks[seat])

    def _move_of(self, seat: Seat) -> Move | None:
        action = self._coming[0].action if seat in self._actors else None
        return replace(action, seat=seat) if isinstance(action, Move) else None

    def _fits(self, step: Step, move: Move) -> bool:
        meant = self._move_of(move.seat)
        return move == meant or bool(type(move) is type(meant) and step.fits and step.fits(move))
