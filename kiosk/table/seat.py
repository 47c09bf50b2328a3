"""The seat model: what a seat is told and offered, and what its taps do.

A seat's panel and its phone only draw this. All that is public is in a `SeatState`, and all that is
secret in a `Hand`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.controls import offer as taps
from kiosk.controls.guard import STEADY_S, Guard
from kiosk.controls.names import how_to_look
from kiosk.controls.offer import Arrangement, Caution, Choice, Instead, Offer, Situation, Tap
from kiosk.locale import Words, say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.game import Refused, View
from kiosk.table import inputs
from kiosk.table.match import Match
from kiosk.table.snapshot import Hand, MatchState, Remark, SeatState
from kiosk.table.story import status_of, who_is_awaited
from kiosk.table.timing import SECOND_NS, Timing, soonest
from kiosk.table.tools import SeatTools

REMARK_NS = round(3.5 * SECOND_NS)
_PATIENCE_S = 25
"""After so long, somebody for whom other people are waiting is nudged, once."""


class _Unconfirmed(NamedTuple):
    """A tap that waits for the player to be sure."""

    tap: Tap
    prompt: int
    caution: Caution
    wastes_a_look: bool = False


class _Side:
    """A seat has two offers: the public one, and the secret one of its open hand."""

    def __init__(self, steady_ns: int) -> None:
        self.guard = Guard(steady_ns)
        self.situation: Situation | None = None
        self.from_the_game: Offer | None = None
        """Kept for as long as the situation and the picks are the same."""
        self.offer = Offer()
        self.unconfirmed: _Unconfirmed | None = None
        self.remark: Remark | None = None


class SeatModel:
    _state: MatchState

    def __init__(self, seat: Seat, match: Match, timing: Timing, serial: Callable[[], int]) -> None:
        self._seat, self._match, self._serial = seat, match, serial
        self._controls = match.description.controls(seat)
        self._public, self._secret = (_Side(timing.ns(STEADY_S)) for _ in range(2))
        self._sides = self._public, self._secret
        self._tools = SeatTools(seat, match)
        self._timing = timing
        self._nudge: tuple[int, int] | None = None
        """For which prompt, and when."""
        self._is_nudged = False

    @property
    def due_ns(self) -> int | None:
        nudge_ns = self._nudge[1] if self._nudge and not self._is_nudged else None
        return soonest(nudge_ns, *(side.remark.until_ns for side in self._sides if side.remark))

    def show(
        self, state: MatchState, view: View | None, hint: Words | None, now_ns: int
    ) -> tuple[SeatState, Hand | None]:
        """`view` is the seat's own, if its hand is open on the table or is on its phone."""
        self._state = state
        self._watch_the_time(now_ns)
        self._tools.follow(state, is_hand_open=view is not None)
        for side, seen in zip(self._sides, (state.view, view), strict=True):
            self._follow(side, seen, now_ns)
        secret, tools = self._secret, self._tools
        is_tip_due = tools.hints_on and tools.wants_hints and not state.card_is_coming
        public = SeatState(
            status=status_of(state, self._seat),
            offer=self._public.offer,
            tools=tuple(tools.choices()),
            tip=self._public.offer.tip if is_tip_due else "",
            remark=self._public.remark,
            shielded=tools.shielded,
            is_nudged=self._is_nudged,
            recap=tools.recap.events,
        )
        return public, Hand(view, secret.offer, hint, secret.remark) if view else None

    def tap(self, tapped: inputs.Tapped, now_ns: int) -> list[inputs.Input]:
        """What the table is to do about it. Call `show` first, with the same time."""
        sees_its_hand = tapped.by_phone == (self._seat in self._state.on_phone)
        side = self._secret if sees_its_hand and self._secret.situation else self._public
        if not side.guard.admits(tapped.taps[0]):
            return []
        self.withdraw_remark()
        try:
            return [each for tap in tapped.taps for each in self._answer(side, tap, tapped, now_ns)]
        except Refused as refusal:
            side.remark = Remark(self._serial(), refusal.words, now_ns + REMARK_NS)
            return []
        finally:
            self._public.from_the_game = self._secret.from_the_game = None

    def remark(self, words: Words, now_ns: int, picture: str = "") -> None:
        """Say something at this seat, in public, for a few seconds."""
        self._public.remark = Remark(self._serial(), words, now_ns + REMARK_NS, picture)

    def withdraw_remark(self) -> None:
        self._public.remark = self._secret.remark = None

    def moved(self, move: Move) -> None:
        self.withdraw_remark()
        self._tools.recap.close()
        self._controls.reset(move)
        self._public.from_the_game = self._secret.from_the_game = None

    # What is offered

    @property
    def _has_a_look_to_take(self) -> bool:
        return self._seat in self._state.unseen

    def _watch_the_time(self, now_ns: int) -> None:
        state, match, prompt = self._state, self._match, self._state.prompts[self._seat]
        is_awaited = match.is_asked(self._seat) or self._seat in state.awaited
        has_company = self._seat in match.people and len(match.people) > 1
        if state.paused or not (is_awaited and has_company and match.description.rules.on_screen):
            self._nudge = None
        elif self._nudge is None or self._nudge[0] != prompt:
            self._nudge = prompt, now_ns + self._timing.paced_ns(_PATIENCE_S)
        self._is_nudged = self._nudge is not None and self._nudge[1] <= now_ns

    def _follow(self, side: _Side, view: View | None, now_ns: int) -> None:
        prompt = self._state.prompts[self._seat]
        if side.remark and side.remark.until_ns <= now_ns:
            side.remark = None
        if unconfirmed := side.unconfirmed:
            has_looked = unconfirmed.wastes_a_look and not self._has_a_look_to_take
            side.unconfirmed = None if has_looked or unconfirmed.prompt != prompt else unconfirmed
        situation = self._situation(view) if view else None
        if situation != side.situation:
            side.situation, side.from_the_game = situation, None
        side.offer = self._offer(side) if situation else Offer()
        side.guard.show((prompt, self._tools.switches), side.offer, now_ns)

    def _situation(self, view: View) -> Situation:
        state, is_own = self._state, view.seat == self._seat
        kept = self._match.arrangements.get(self._seat) if is_own else None
        is_won = state.race is not None and state.race.phase == "latched"
        slip = self._match.slip if state.slip and state.slip.seat == self._seat else None
        helps = state.players[self._seat].helps
        is_on_phone = self._seat in state.on_phone
        return Situation(
            view,
            state.names,
            kept or Arrangement(),
            state.card_is_coming,
            is_won,
            state.has_dealer,
            slip,
            self._tools.wants_hints,
            how_to_look(is_on_phone=is_on_phone, is_tapping=helps.no_holds),
        )

    def _offer(self, side: _Side) -> Offer:
        assert side.situation
        state, player = self._state, self._state.players[self._seat]
        side.from_the_game = offer = side.from_the_game or self._controls.offer(side.situation)
        if player.bot or state.paused:
            offer = type(offer)()
        if state.paused or not player.is_a_persons:
            return offer
        if side.unconfirmed:
            words, anyway, cancel = side.unconfirmed.caution
            # The safe one lies where the tapped button did.
            choices = Choice(anyway, taps.ANYWAY), Choice(cancel, taps.CANCEL, main=True)
            return replace(offer, prompt=words, warns=True, choices=choices)
        offer = self._while_waiting(self._match.mode.narrowed(self._seat, offer))
        onward = () if offer.fills_the_seat else self._onward()
        return replace(offer, choices=(*offer.choices, *onward))

    def _while_waiting(self, offer: Offer) -> Offer:
        state, seat, race = self._state, self._seat, self._state.race
        if state.keeps_a_secret:
            return replace(offer, prompt="", choices=())
        if seat in state.spent:
            return replace(offer, prompt=say("You had this look before the table restarted"))
        if seat in state.going:
            return replace(offer, prompt=say("See you soon! You keep your wins."))
        if state.awaited and seat not in state.awaited:
            return replace(offer, prompt=who_is_awaited(state))
        if state.view.asks.get(seat):
            return offer
        if seat in state.kept:
            others = tuple(each for each in offer.choices if each.tap != taps.STOCK)
            words = say("Your card comes as soon as it is your turn")
            return replace(offer, prompt=words, choices=others)
        if race and race.phase == "latched" and race.waiting_on:
            words = say("Waiting on {name}", name=state.names[race.waiting_on])
            return replace(offer, prompt=words)
        return offer

    def _onward(self) -> Iterator[Choice]:
        view, book = self._state.view, self._match.description.rules
        if not view.deal or view.playing or self._state.moments:
            return
        if self._seat in self._state.going:
            yield Choice(say("Stay"), taps.STAY, hold=not book.on_screen)
        elif self._state.awaited and self._seat not in self._state.awaited:
            yield Choice(say("Do not wait"), taps.WITHOUT_THEM, hold=True)
        else:
            label = say("Finish") if view.over else book.next_deal
            yield Choice(label, taps.NEXT, main=True, hold=not book.on_screen)

    # What a tap does

    def _answer(
        self, side: _Side, tap: Tap, tapped: inputs.Tapped, now_ns: int
    ) -> list[inputs.Input]:
        if self._tools.has(tap):
            answers = self._tools.use(tap)
            if tap == taps.HINT and answers and not (tapped.by_phone or self._secret.situation):
                self.remark(say("The advice is secret: look at your cards to see it"), now_ns)
            return answers
        choice = next((each for each in side.offer.choices if each.tap == tap), None)
        unconfirmed, side.unconfirmed = side.unconfirmed, None
        if unconfirmed and tap == taps.CANCEL:
            self._controls.reset(None)
            return []
        if unconfirmed and tap == taps.ANYWAY:
            return self._play(side, unconfirmed.tap, tapped.prompt, is_sure=True)
        # With real cards a hold is only against hands that brush the glass, and there is Undo.
        if choice and choice.hold and tapped.by_phone and self._match.description.rules.on_screen:
            words = say("{move}: are you sure?", move=choice.label)
            side.unconfirmed = _Unconfirmed(
                tap, tapped.prompt, Caution(words, choice.label, say("Back"))
            )
            return []
        return self._play(side, tap, tapped.prompt, is_sure=False)

    def _play(self, side: _Side, tap: Tap, prompt: int, *, is_sure: bool) -> list[inputs.Input]:
        state, seat = self._state, self._seat
        if state.paused:
            raise Refused(say("The game is paused."))
        if state.players[seat].is_a_persons and tap in (each.tap for each in self._onward()):
            if tap == taps.STAY:
                return [inputs.Join(seat)]
            if tap == taps.WITHOUT_THEM:
                return [inputs.NextDeal(state.view.deal)]
            return [inputs.EndMatch() if state.view.over else inputs.ReadyToGoOn(seat)]
        if state.players[seat].bot:
            return []
        assert side.situation
        outcome = self._controls.tap(side.situation, tap)
        if isinstance(outcome, Move) and not is_sure:
            if self._has_a_look_to_take:
                words = say("You have not looked yet. {look}.", look=side.situation.how_to_look)
                unseen = Caution(words, say("Do not look"), say("Back"))
                side.unconfirmed = _Unconfirmed(tap, prompt, unseen, wastes_a_look=True)
                return []
            if caution := self._controls.caution(side.situation, outcome):
                side.unconfirmed = _Unconfirmed(tap, prompt, caution)
                return []
        if isinstance(outcome, Instead):
            return [inputs.TakeBack(seat, prompt, outcome.move)]
        if isinstance(outcome, Move):
            return [inputs.Act(outcome, prompt)]
        return [inputs.Arrange(seat, outcome)] if outcome else []
