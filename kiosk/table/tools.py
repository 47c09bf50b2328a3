"""A seat's tools, which are beside the game: pause, hints, the phone, the recap and leaving."""

from collections.abc import Iterator

from kiosk.controls import offer as taps
from kiosk.controls.offer import Choice, Tap
from kiosk.locale import say, say_in
from kiosk.rules.actions import Seat
from kiosk.rules.game import Refused
from kiosk.table import inputs
from kiosk.table.match import Match
from kiosk.table.recap import Recap
from kiosk.table.snapshot import MatchState


class SeatTools:
    _state: MatchState

    def __init__(self, seat: Seat, match: Match) -> None:
        self._seat, self._match = seat, match
        self.hints_on = self.shielded = False
        self.recap = Recap()

    def follow(self, state: MatchState, *, is_hand_open: bool) -> None:
        self._state = state
        is_uncovered = is_hand_open or not self._match.description.tests_memory
        self.recap.follow(state, is_allowed=self._may_recap, is_uncovered=is_uncovered)

    @property
    def wants_hints(self) -> bool:
        """A lesson needs them."""
        return self._match.players[self._seat].helps.hints or not self._match.mode.has_helps

    @property
    def switches(self) -> tuple[bool, ...]:
        """Whatever a tap on a tool turns on or off, for the guard against a second tap."""
        seat, state = self._seat, self._state
        is_advised, is_on_phone = seat in state.advised, seat in state.on_phone
        return self.hints_on, is_advised, self.shielded, is_on_phone, bool(self.recap.events)

    def choices(self) -> Iterator[Choice]:
        """One that is `main` is switched on."""
        seat, match = self._seat, self._match
        yield Choice(say("Pause"), taps.PAUSE)
        if seat in match.people and match.description.rules.on_screen:
            if match.mode.has_helps and self.wants_hints:
                yield Choice(say("Hint"), taps.HINT, main=self.hints_on)
            yield Choice(say("Phone"), taps.PHONE, main=seat in self._state.on_phone)
            if self._may_recap:
                yield Choice(say("What did I miss?"), taps.RECAP, main=bool(self.recap.events))
        if match.may_leave(seat) and not self._state.moments:
            yield Choice(say_in("the table", "Leave"), taps.LEAVE)

    def has(self, tap: Tap) -> bool:
        has_no_button = tap in (taps.SHIELD, taps.SKIP_MOMENT)
        return has_no_button or any(tool.tap == tap for tool in self.choices())

    def use(self, tap: Tap) -> list[inputs.Input]:
        """Raises `Refused`."""
        seat = self._seat
        if tap == taps.PAUSE:
            return [inputs.Pause(True, by=seat)]
        if tap == taps.SKIP_MOMENT:
            return [inputs.SkipMoment()]
        if tap == taps.LEAVE:
            return [inputs.Leave(seat)]
        if tap == taps.PHONE and seat in self._state.on_phone:
            raise Refused(say("Hold this to take your cards back from the phone"))
        if tap == taps.PHONE:
            return [inputs.AskPhone(seat)]
        if tap == taps.RECAP:
            self.recap.switch()
            return []
        if tap == taps.SHIELD:
            self.shielded = not self.shielded
            return [inputs.open_to_play(seat, shielded=self.shielded)]
        return self._hint()

    def _hint(self) -> list[inputs.Input]:
        """A tap gives the advice that is due. If none is, it switches the hints on or off."""
        seat, state = self._seat, self._state
        has_adviser = "expert" in self._match.description.levels and seat not in state.spent
        wants_advice = has_adviser and self._match.is_asked(seat) and seat not in state.advised
        self.hints_on = wants_advice or not self.hints_on
        return [inputs.AskHint(seat)] if wants_advice else []

    @property
    def _may_recap(self) -> bool:
        match = self._match
        may_remember = match.players[self._seat].helps.memory or not match.description.tests_memory
        is_playing = self._seat in match.people and match.view.playing
        return may_remember and is_playing and match.mode.has_helps
