"""A match with real cards: its deals in turn, its way back from a slip, and its views."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from kiosk.locale import Phrase, say
from kiosk.rules.actions import Action, Deal, Move, Race, Seat
from kiosk.rules.game import Event, Header, Position, RaceTerms, Refused, Shuffler, Standing
from kiosk.rules.real import dealing, play
from kiosk.rules.real.actions import (
    Accident,
    Land,
    Launch,
    Rearm,
    Retry,
    Score,
    Stop,
    Tally,
    Undo,
    do_of,
)
from kiosk.rules.real.dealing import Step
from kiosk.rules.real.events import Undid
from kiosk.rules.real.profile import Profile
from kiosk.rules.real.state import State, asked_of, moves_of
from kiosk.rules.real.view import RealView

UNDO_DEPTH = 50


class _Slip(NamedTuple):
    before: State
    event: Event


class RealGame:
    def __init__(self, header: Header, profile: Profile) -> None:
        self._profile = profile
        self._state = State(header.first, profile.scoring.opening()[-1])
        self._slips: deque[_Slip] = deque(maxlen=UNDO_DEPTH)
        self._is_undoing = False
        self._withdrawn: frozenset[Seat] = frozenset()
        self._races = 0
        self._questions = 0

    def apply(self, action: Action) -> list[Event]:
        before = self._state
        self._state, events = self._step(action)
        if isinstance(action, Move | Deal) and not isinstance(action, Undo | Stop | Retry):
            self._slips += [_Slip(before, events[0])] if before.deal else []
        self._is_undoing = isinstance(action, Undo)
        self._withdrawn = self._state.withdrawn if isinstance(action, Accident) else frozenset()
        self._races += self._state.is_armed and not before.is_armed
        # Everybody enters a score at once, and a card's flight asks nothing new of anybody.
        self._questions += not isinstance(action, Score | Tally | Launch | Land | Rearm)
        return events

    def chance(self, shuffled: Shuffler) -> Action | None:
        return None if self._is_playing or self._is_over else Deal({}, ())

    def race(self) -> RaceTerms | None:
        if not self._state.is_armed:
            return None
        seats = frozenset(self._profile.seats)
        return RaceTerms(self._races, seats, on_screen=False, withdrawn=self._withdrawn)

    def ahead(self, move: Move) -> tuple[Move, ...] | None:
        return None

    def question(self, seat: Seat) -> Hashable:
        return self._questions

    def is_looking(self, seat: Seat) -> bool:
        return False

    def view(self, seat: Seat) -> RealView:
        state, profile, hopper = self._state, self._profile, self._state.hopper
        rows = tuple(state.sheet.rows())
        return RealView(
            seat=seat,
            deal=state.deal,
            playing=self._is_playing,
            over=self._is_over,
            turn=state.turn,
            asks={each: asks for each in profile.seats if (asks := asked_of(state, each))},
            stock=hopper.cards if hopper else 0,
            top=None,
            totals=dict(state.sheet.spelled),
            moves={each: self._moves(each) for each in profile.seats},
            phase=state.phase,
            armed=state.is_armed,
            first=state.first,
            levels=profile.levels,
            hand=profile.hand,
            pack=profile.pack,
            hopper=hopper,
            has_run_out=bool(hopper and hopper.was_empty and hopper.rebuilds == profile.rebuilds),
            blocker=state.blocker,
            callers=state.callers,
            points=state.points,
            sheet=rows,
            winners=tuple(map(profile.scoring.winners, rows)),
            leaders=profile.scoring.leaders(state.sheet),
        )

    def position(self) -> Position:
        state = self._state
        return Position(
            hands={seat: [] for seat in self._profile.seats},
            melds=[],
            stock=state.hopper.cards if state.hopper else 0,
            top=None,
            deals=state.sheet.rows(),
            totals=dict(state.sheet.spelled),
            over=self._is_over,
        )

    def standings(self) -> dict[Seat, Standing]:
        return self._profile.scoring.standings(self._state.sheet)

    def next_first(self) -> Seat:
        state, scoring = self._state, self._profile.scoring
        return scoring.next_first(state.first, state.points) if state.deal else state.first

    @property
    def _is_playing(self) -> bool:
        return self._state.phase not in ("before", "ended")

    @property
    def _is_over(self) -> bool:
        return self._profile.scoring.is_over(self._state.sheet)

    def _moves(self, seat: Seat) -> tuple[str, ...]:
        state = self._state
        moves = moves_of(state, self._profile, seat)
        # A new press must be answered. One that undoing has brought back need not be, or its
        # answer would bar the way to every earlier move. A card in the air cannot be taken back.
        is_pressed = bool(state.callers) and not self._is_undoing
        is_busy = is_pressed or (state.hopper is not None and state.hopper.is_running)
        return (*moves, "undo") if self._slips and not is_busy else moves

    def _step(self, action: Action) -> Step:
        state, profile = self._state, self._profile
        match action:
            case Deal():
                return self._deal(action)
            case Race():
                return play.close_race(state, profile, action)
            case Rearm():
                return play.rearm(state)
            case Launch():
                return dealing.launch(state)
            case Land():
                return dealing.land(state, action)
            case Move(seat) if seat not in profile.seats:
                raise Refused(say("Nobody sits at seat {seat} in this match.", seat=seat))
            case Move(seat) if do_of(action) in self._moves(seat):
                if isinstance(action, Undo):
                    return self._undo()
                return play.STEPS[type(action)](state, profile, action)
        raise Refused(self._why_not(action))

    def _deal(self, deal: Deal) -> Step:
        state, profile = self._state, self._profile
        if self._is_over:
            raise Refused(say("The match is over."))
        if self._is_playing:
            raise Refused(say("Everybody's sum must be entered first."))
        if deal.hands or deal.stock:
            raise Refused(say("With real cards, a deal names no card."))
        first, sheet = self.next_first(), state.sheet
        dealt = State(first, sheet, sheet.deals + 1, "play", True, handed_out=state.handed_out)
        return dealt, [profile.scoring.deal_began(dealt.deal, first)]

    def _undo(self) -> Step:
        before, event = self._slips.pop()
        cards = self._state.handed_out - before.handed_out
        is_still_asked = before.has_card_in_doubt and not cards
        return before, [Undid(event, cards, self._state.has_card_in_doubt and not is_still_asked)]

    def _why_not(self, action: Action) -> Phrase:
        state, hopper = self._state, self._state.hopper
        if state.phase == "before":
            return say("The cards must be dealt first.")
        if hopper and hopper.is_running:
            return say("Wait for the dealer.")
        if state.phase in ("tie", "call"):
            return say("The call must be settled first.")
        if hopper and hopper.trouble:
            return say("The dealer must be seen to first.")
        if state.turn and do_of(action) in self._moves(state.turn):
            return say("It is not your turn.")
        return say("That cannot be done now.")
