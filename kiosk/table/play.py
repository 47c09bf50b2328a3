"""A match in progress: its prompts, its clocks and its pause."""

from collections.abc import Hashable, Iterator
from random import Random

from msgspec.structs import replace

from kiosk.locale import Words, say
from kiosk.rules.actions import Deal, Move, Seat
from kiosk.rules.game import Refused
from kiosk.table import inputs, notes
from kiosk.table.between_deals import BetweenDeals
from kiosk.table.hands import Hands
from kiosk.table.lamps import Lamps
from kiosk.table.latch import Latch
from kiosk.table.match import Match
from kiosk.table.modes import Coaching
from kiosk.table.moments import Moments
from kiosk.table.phone_seats import PhoneSeats
from kiosk.table.presses import Down, Up
from kiosk.table.real_cards import DealerOrders, RealCardActions
from kiosk.table.referee import Referee
from kiosk.table.robots import Robots
from kiosk.table.seat import SeatModel
from kiosk.table.signals import Decided, LosingPress, Mashed, Signal, Spoiled, Stuck, TooEarly
from kiosk.table.snapshot import Hand, MatchState
from kiosk.table.story import last_moves
from kiosk.table.timing import Timing, soonest

_MASHING_S = 0.6
"""A press that follows the seat's last within this time skips nothing, and does not say ready."""


class Play:
    def __init__(
        self,
        match: Match,
        latch: Latch,
        orders: DealerOrders,
        timing: Timing,
        rng: Random,
        serials: Iterator[int],
        phones: PhoneSeats,
    ) -> None:
        self.match, self._timing, self._rng, self._serials = match, timing, rng, serials
        self._orders, self._phones = orders, phones
        self._moments = Moments(match, timing)
        self._seats = {s: SeatModel(s, match, timing, serials.__next__) for s in match.players}
        self._robots = Robots(match, timing, rng)
        self.referee = Referee(match, latch, self._robots, timing)
        self._real_cards = RealCardActions(match, orders, timing)
        self.hands = Hands(match)
        self.between = BetweenDeals(match, timing)
        self._lamps = Lamps(match, self.referee, latch, self._moments, self.between)
        self.paused = False
        self.gives_way = False
        """The next deal is due, and belongs to a match with the new line-up."""
        self._paused_by: Seat | None = None
        self._serial = next(serials)
        self._spent = set(match.looked)
        self._questions: dict[Seat, Hashable] = {}
        self._prompts: dict[Seat, int] = {}
        self._kept: dict[Seat, Move] = {}
        self._hints: dict[Seat, Words] = {}
        self._mashing_until_ns: dict[Seat, int] = {}
        self._now_ns = 0
        latch.tie_ns = round(match.race_rules.tie_ms * 1e6)
        self._renumber()

    @property
    def due_ns(self) -> int | None:
        parts = self.referee, self._robots, self._real_cards, self.hands, self._moments, self._lamps
        seats_ns = (seat.due_ns for seat in self._seats.values())
        return soonest(self.between.due_ns, *seats_ns, *(part.due_ns for part in parts))

    def handle(self, message: inputs.MatchInput, now_ns: int) -> None:
        self._now_ns = now_ns
        match message:
            case inputs.Pause(paused, by) if paused != self.paused:
                self._pause(paused, now_ns, by)
            case inputs.TakeOver(seat, level) if self._may_take_over(seat, level):
                self.match.note(notes.Bot(seat, level))
                self._kept.pop(seat, None)
            case inputs.Act(move, prompt) if self._act(move, prompt):
                self._moments.make_way()
            case inputs.TakeBack():
                self._take_back(message)
            case inputs.CloseHand(seat, seconds):
                self.hands.close(seat, now_ns, round(seconds * 1e9))
            case inputs.LookSeen(seat, prompt) if prompt == self._prompts.get(seat):
                self._note_look(seat)
            case _ if not self.paused:
                self._handle_in_play(message, now_ns)

    def tap(self, tapped: inputs.Tapped, now_ns: int) -> list[inputs.Input]:
        """The inputs that it comes to."""
        state, _ = self.show(now_ns)
        if tapped.seat not in (state.on_phone if tapped.by_phone else self._seats):
            return []
        return self._seats[tapped.seat].tap(tapped, now_ns)

    def hear(self, signal: Signal, now_ns: int) -> None:
        self._now_ns, race = now_ns, self.referee.race
        if isinstance(signal, Down):
            self._skip_or_say_ready(signal.seat, now_ns)
        match signal:
            case TooEarly(seat):
                self._remark(seat, say("Too early! Wait for the card."), "moments/hourglass")
            case Mashed(seat):
                self.referee.hear(signal, now_ns)
                words = say("Too many presses! Wait for the next card.")
                self._remark(seat, words, "moments/no-pressing")
            case Down(seat) if self.referee.has_missed(seat):
                self._remark(seat, say("Too late: the game has moved on."), "prizes/snail")
            case Down(seat) if race and seat == race.waiting_on:
                self._remark(seat, say("You have priority: take the discard if you want it"))
            case Down(seat, at_ns, held=True) if self._may_open_a_hand:
                self.hands.button_down(seat, at_ns)
            case Up(seat):
                self.hands.button_up(seat)
            case Stuck(seat) if self.hands.button_up(seat):
                self._remark(seat, say("Button down too long. Press again to look."))
            case Decided() | LosingPress() | Spoiled():
                self.referee.hear(signal, now_ns)
                if isinstance(signal, Decided):
                    self._moments.make_way()
                # A press can seem early until the screen's word that the card had shown arrives.
                for seat in self.referee.race.after_ms if self.referee.race else ():
                    self._seats[seat].withdraw_remark()

    @property
    def _may_open_a_hand(self) -> bool:
        return not (self.paused or self.referee.takes_presses or self._phones.is_on_tv)

    def _skip_or_say_ready(self, seat: Seat, now_ns: int) -> None:
        is_mashing = now_ns < self._mashing_until_ns.get(seat, 0)
        self._mashing_until_ns[seat] = now_ns + self._timing.ns(_MASHING_S)
        if is_mashing or self.paused or self.referee.takes_presses:
            return
        if self._moments.queue:
            self._moments.skip(now_ns)
        else:
            self.between.ready(seat)

    def advance(self, now_ns: int) -> None:
        """Do all that is due, until the table must wait for somebody or something."""
        self._now_ns = now_ns
        self._moments.advance(now_ns)
        if self.paused or self.gives_way:
            return
        self.hands.advance(now_ns)
        self._lamps.advance(now_ns)
        while (
            self._shuffle_if_due(now_ns)
            or self.referee.advance(now_ns)
            or self._real_cards.advance(now_ns)
            or self._play_kept()
            or self._play_bot(now_ns)
        ):
            self._renumber()
            self._moments.advance(now_ns)

    def lamps(self) -> frozenset[Seat]:
        return frozenset() if self.paused else self._lamps.lit

    def show(self, now_ns: int) -> tuple[MatchState, dict[Seat, Hand]]:
        """For the screen, and the hands that are on phones.

        It is the only way out for a secret: never a bot's, never during a pause, and never to a
        television.
        """
        match, is_on_tv = self.match, self._phones.is_on_tv
        on_phone = self._phones.on_phone & match.owners
        is_alone = len(match.owners) == 1 and match.mode.opens_a_lone_hand
        alone = min(match.owners) if is_alone and not is_on_tv else None
        looking = frozenset() if self.paused else match.people
        on_screen = frozenset() if is_on_tv else looking & (self.hands.open | {alone}) - on_phone
        for seat in on_screen:
            self._note_look(seat)
        state, seats, hands = self._public(on_phone, alone), {}, dict[Seat, Hand]()
        if state.coaching and (state.card_is_coming or state.keeps_a_secret):
            state = replace(state, coaching=Coaching())  # Its note would give that away.
        for seat, model in self._seats.items():
            view = None
            if seat in looking & (on_screen | on_phone):
                view = match.view if seat in self._spent else match.own_view(seat)
            seats[seat], hand = model.show(state, view, self._hints.get(seat), now_ns)
            hands |= {seat: hand} if hand else {}
        story = last_moves(state, match.description.rules)
        state = replace(state, story=story, seats=seats, hands={s: hands.pop(s) for s in on_screen})
        return state, hands

    def _public(self, on_phone: frozenset[Seat], alone: Seat | None) -> MatchState:
        match = self.match
        return MatchState(
            serial=self._serial,
            key=match.key,
            header=match.header,
            players={**match.players},
            names=match.names,
            view=match.view,
            events=match.public_events,
            moments=self._moments.queue,
            standings=self._moments.standings,
            measures=match.measures(),
            prompts={**self._prompts},
            on_phone=on_phone,
            alone=alone,
            unseen=frozenset(filter(match.game.is_looking, match.people - match.looked)),
            spent=frozenset(self._spent),
            kept=frozenset(self._kept),
            awaited=self.between.awaited,
            vacant=match.vacant,
            coming={**match.line_up.coming},
            going=match.line_up.going,
            slip=match.slip.move if match.slip else None,
            race=self.referee.race,
            race_seconds=match.race_rules.seconds,
            tie_ms=match.race_rules.tie_ms,
            advised=frozenset(self._hints),
            has_dealer=self._orders.dealer.is_ready,
            paused=self.paused,
            paused_by=self._paused_by,
            coaching=match.mode.coaching,
            leave=match.mode.leave,
            has_stand_ins=match.mode.has_helps and bool(match.description.levels),
        )

    def _note_look(self, seat: Seat) -> None:
        """A look is spent once it has been shown."""
        if self.match.game.is_looking(seat) and seat not in self.match.looked:
            self.match.note(notes.Looked(seat))

    def _handle_in_play(self, message: inputs.MatchInput, now_ns: int) -> None:
        match message:
            case inputs.OpenHand(seat, seconds, with_draws) if seconds:
                self.hands.open_until(seat, now_ns + round(seconds * 1e9), with_draws=with_draws)
            case inputs.OpenHand(seat):
                self.hands.touch(seat, now_ns)
            case inputs.Arrange(seat, kept) if seat in self.match.people:
                self.match.note(notes.HandOrder(seat, kept.order, kept.drafts))
            case inputs.SkipMoment():
                self._moments.skip(now_ns)
            case inputs.Shown(race, at_ns):
                self.referee.shown(race, at_ns)
            case inputs.ReadyToGoOn(seat):
                self.between.ready(seat)
            case inputs.NextDeal(after) if after == self.match.view.deal:
                self.between.go_on()
            case inputs.AskHint(seat) if advice := self._advice(seat):
                self._hints[seat] = advice

    def _advice(self, seat: Seat) -> Words | None:
        return self._robots.advice(seat) if seat in self.match.people - self._spent else None

    def _act(self, move: Move, prompt: int) -> bool:
        """True if it was played, and neither refused nor kept for later."""
        seat = move.seat
        try:
            self._check(seat, prompt)
            first = self.match.game.ahead(move)
            for each in (move,) if first is None else first:
                self._play(each)
            if first is not None:
                self._kept[seat] = move
        except Refused as refusal:
            self._remark(seat, refusal.words)
            return False
        self._renumber()
        return first is None

    def _take_back(self, message: inputs.TakeBack) -> None:
        seat, match = message.seat, self.match
        try:
            self._check(seat, message.prompt)
            match.take_back(seat, message.instead)
        except Refused as refusal:
            self._remark(seat, refusal.words)
            return
        self._moments.rewind()
        self._robots.forget()
        self._kept.clear()
        self._questions.pop(seat, None)
        if message.instead:
            self._play(message.instead)
        self._renumber()

    def _check(self, seat: Seat, prompt: int) -> None:
        if self.paused:
            raise Refused(say("The game is paused."))
        if seat not in self.match.people:
            raise Refused(say("Nobody is playing at this seat."))
        if prompt != self._prompts[seat]:
            raise Refused(say("Too late: the game has moved on."))

    def _play(self, move: Move) -> None:
        self.match.play(move)
        self.referee.moved(move.seat)
        self._spent.discard(move.seat)
        self.hands.moved(move.seat)
        self._seats[move.seat].moved(move)
        self._questions.pop(move.seat, None)

    def _renumber(self) -> None:
        for seat in self.match.players:
            question = self.match.game.question(seat)
            if seat not in self._questions or question != self._questions[seat]:
                self._questions[seat], self._prompts[seat] = question, next(self._serials)
                self._hints.pop(seat, None)

    def _shuffle_if_due(self, now_ns: int) -> bool:
        match = self.match
        if not match.view.playing:
            self._kept.clear()
        step = self.between.what_now(now_ns, is_showing=bool(self._moments.queue))
        if step == "pause":
            self._pause(True, now_ns)
        if step == "deal" and self.between.is_on and match.line_up.changes:
            self.gives_way = True
        if step != "deal" or self.gives_way:
            return False
        action = match.game.chance(lambda cards: self._rng.sample(cards, len(cards)))
        if action is None:
            return False
        match.play(action)
        if isinstance(action, Deal):
            self.referee.forget()
        return True

    def _play_kept(self) -> bool:
        for seat, move in self._kept.items():
            if self.match.game.ahead(move) is None:
                del self._kept[seat]
                self._act(move, self._prompts[seat])
                return True
        return False

    def _play_bot(self, now_ns: int) -> bool:
        if self.referee.is_waiting_to_open or self._moments.queue:
            self._robots.stop_thinking()
            return False
        move = self._robots.move(now_ns)
        if move is not None:
            self._play(move)
        return move is not None

    def _pause(self, paused: bool, now_ns: int, by: Seat | None = None) -> None:
        self.paused, self._paused_by, self.between.due_ns = paused, by, None
        if paused:
            self.referee.suspend()
            self._real_cards.suspend()
            self._robots.stop_thinking()
            self.hands.close_all()
        else:
            self.referee.run_again(now_ns)
            if self.match.owners and not self.match.people - self.match.line_up.going:
                self.between.go_on()

    def _may_take_over(self, seat: Seat, level: str | None) -> bool:
        if not self.match.mode.has_helps:
            return False
        if level is None:
            return seat in self.match.players and self.match.players[seat].away
        return seat in self.match.people and level in self.match.description.levels

    def _remark(self, seat: Seat, words: Words, picture: str = "") -> None:
        if seat in self._seats:
            self._seats[seat].remark(words, self._now_ns, picture)
