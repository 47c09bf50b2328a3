"""A match in progress: its prompts, its clocks and its pause."""

from collections.abc import Hashable, Iterator
from random import Random

from kiosk.locale import Words, say
from kiosk.rules.actions import EVERYONE, Deal, Move, Seat
from kiosk.rules.game import Refused
from kiosk.table import inputs, notes
from kiosk.table.hands import Hands
from kiosk.table.lamps import Lamps
from kiosk.table.latch import Latch
from kiosk.table.match import Match
from kiosk.table.presses import Down, Up
from kiosk.table.real_cards import DealerOrders, RealCardActions
from kiosk.table.referee import Referee
from kiosk.table.robots import Robots
from kiosk.table.signals import Behind, Decided, Mashed, Signal, Spoiled, Stuck, TooEarly
from kiosk.table.snapshot import Hand, MatchState, Remark
from kiosk.table.timing import Timing, soonest

_REVEAL_S = 6
"""With no person playing, how long the last deal stays up."""


class Play:
    def __init__(
        self,
        match: Match,
        latch: Latch,
        orders: DealerOrders,
        timing: Timing,
        rng: Random,
        serials: Iterator[int],
        is_rehearsal: bool,
    ) -> None:
        self.match, self._timing, self._rng, self._serials = match, timing, rng, serials
        self.is_rehearsal = is_rehearsal
        self._robots = Robots(match, timing, rng)
        self.referee = Referee(match, latch, self._robots, timing)
        self._real_cards = RealCardActions(match, orders, timing)
        self.hands = Hands(match)
        self._lamps = Lamps(match, self.referee, latch)
        self.paused = False
        self.last_deal: int | None = None
        self._serial = next(serials)
        self._spent = set(match.looked)
        self._questions: dict[Seat, Hashable] = {}
        self._prompts: dict[Seat, int] = {}
        self._kept: dict[Seat, Move] = {}
        self._hints: dict[Seat, Words] = {}
        self._remarks: dict[Seat, Remark] = {}
        self._deal_ns: int | None = None
        self._asked_after = 0
        """The last deal after which somebody asked for another."""
        latch.tie_ns = round(match.race_rules.tie_ms * 1e6)
        self._renumber()

    @property
    def due_ns(self) -> int | None:
        parts = self.referee, self._robots, self._real_cards, self.hands, self._lamps
        return soonest(self._deal_ns, *(part.due_ns for part in parts))

    def handle(self, message: inputs.MatchInput, now_ns: int) -> None:
        match message:
            case inputs.Pause(paused) if paused != self.paused:
                self._pause(paused, now_ns)
            case inputs.TakeOver(seat, level) if self._may_take_over(seat, level):
                self.match.note(notes.Bot(seat, level))
                self._kept.pop(seat, None)
            case inputs.Act(move, prompt):
                self._act(move, prompt)
            case inputs.CloseHand(seat):
                self.hands.let_go(seat)
            case _ if not self.paused:
                self._handle_in_play(message, now_ns)

    def hear(self, signal: Signal, now_ns: int) -> None:
        match signal:
            case TooEarly(seat):
                self._remark(seat, say("Too early! Wait for the card."))
            case Mashed(seat):
                self.referee.hear(signal, now_ns)
                self._remark(seat, say("Too many presses! Wait for the next card."))
            case Down(seat) if self.referee.has_missed(seat):
                self._remark(seat, say("Too late: the game has moved on."))
            case Down(seat, at_ns, held=True) if not (self.paused or self.referee.takes_presses):
                self.hands.button_down(seat, at_ns)
            case Up(seat):
                self.hands.button_up(seat)
            case Stuck(seat) if self.hands.button_up(seat):
                self._remark(seat, say("Button down too long. Press again to look."))
            case Decided() | Behind() | Spoiled():
                self.referee.hear(signal, now_ns)
                # A press can seem early until the screen's word that the card had shown arrives.
                for seat in self.referee.race.after_ms if self.referee.race else ():
                    self._remarks.pop(seat, None)

    def advance(self, now_ns: int) -> None:
        """Do all that is due, until the table must wait for somebody or something."""
        if self.paused:
            return
        self.hands.advance(now_ns)
        self._lamps.advance(now_ns)
        while (
            self._leave_to_chance(now_ns)
            or self.referee.advance(now_ns)
            or self._real_cards.advance(now_ns)
            or self._play_kept()
            or self._play_bot(now_ns)
        ):
            self._renumber()

    def lamps(self) -> frozenset[Seat]:
        return frozenset() if self.paused else self._lamps.lit

    def state(self, on_phone: frozenset[Seat]) -> MatchState:
        match = self.match
        alone = min(match.owners) if len(match.owners) == 1 else None
        if match.lesson and match.lesson.teaches_the_pad:
            alone = None
        return MatchState(
            serial=self._serial,
            key=match.key,
            header=match.header,
            players={**match.players},
            view=match.view,
            events=tuple(event for event in match.events if event.is_for(EVERYONE)),
            standings=match.game.standings(),
            prompts={**self._prompts},
            hands=self.hands_of((self.hands.open | {alone or 0}) - on_phone),
            on_phone=on_phone,
            alone=alone,
            looked=frozenset(match.looked),
            spent=frozenset(self._spent),
            kept=frozenset(self._kept),
            race=self.referee.race,
            race_seconds=match.race_rules.seconds,
            tie_ms=match.race_rules.tie_ms,
            remarks={**self._remarks},
            paused=self.paused,
            rehearsal=self.is_rehearsal,
            coaching=match.lesson.coaching if match.lesson else "",
            pointing=match.lesson.pointing if match.lesson else None,
        )

    def hands_of(self, seats: set[Seat] | frozenset[Seat]) -> dict[Seat, Hand]:
        """The only way out for a secret: never a bot's, and never during a pause."""
        return {} if self.paused else {s: self._hand(s) for s in sorted(self.match.people & seats)}

    def _hand(self, seat: Seat) -> Hand:
        match = self.match
        if seat in self._spent:
            return Hand(match.view)
        if match.game.is_looking(seat) and seat not in match.looked:
            match.note(notes.Looked(seat))
        return Hand(match.game.view(seat), match.orders.get(seat, ()), self._hints.get(seat))

    def _handle_in_play(self, message: inputs.MatchInput, now_ns: int) -> None:
        match message:
            case inputs.OpenHand(seat, seconds, with_draws) if seconds:
                self.hands.glance(seat, now_ns + round(seconds * 1e9), with_draws=with_draws)
            case inputs.OpenHand(seat):
                self.hands.touch(seat)
            case inputs.Arrange(seat, order) if seat in self.match.people:
                self.match.note(notes.HandOrder(seat, order))
            case inputs.Shown(race, at_ns):
                self.referee.shown(race, at_ns)
            case inputs.NextDeal(after) if after == self.match.view.deal:
                self._ask_for_a_deal(now_ns)
            case inputs.AskHint(seat) if advice := self._advice(seat):
                self._hints[seat] = advice

    def _ask_for_a_deal(self, now_ns: int) -> None:
        if not self.match.view.playing:
            self._deal_ns, self._asked_after = now_ns, self.match.view.deal

    def _advice(self, seat: Seat) -> Words | None:
        return self._robots.advice(seat) if seat in self.match.people - self._spent else None

    def _act(self, move: Move, prompt: int) -> None:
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
        self._remarks.pop(move.seat, None)
        self._questions.pop(move.seat, None)

    def _renumber(self) -> None:
        for seat in self.match.players:
            question = self.match.game.question(seat)
            if seat not in self._questions or question != self._questions[seat]:
                self._questions[seat], self._prompts[seat] = question, next(self._serials)
                self._hints.pop(seat, None)

    def _leave_to_chance(self, now_ns: int) -> bool:
        match = self.match
        if not match.view.playing and match.view.deal and not match.view.over:
            self._kept.clear()
            if self._deal_ns is None and not match.people and match.view.deal != self.last_deal:
                self._deal_ns = now_ns + self._timing.paced_ns(_REVEAL_S)
            if self._deal_ns is None or self._deal_ns > now_ns:
                return False
            if match.owners and self._asked_after != match.view.deal:
                # Everybody has left a stand-in. The pause offers their seats back, or to go on.
                self._pause(True, now_ns)
                return False
        self._deal_ns = None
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
        if self.referee.is_waiting_to_open:
            self._robots.stop_thinking()
            return False
        move = self._robots.move(now_ns)
        if move is not None:
            self._play(move)
        return move is not None

    def _pause(self, paused: bool, now_ns: int) -> None:
        self.paused, self._deal_ns = paused, None
        if paused:
            self.referee.suspend()
            self._real_cards.suspend()
            self._robots.stop_thinking()
            self.hands.close_all()
        else:
            self.referee.run_again(now_ns)
            if self.match.owners and not self.match.people:
                self._ask_for_a_deal(now_ns)

    def _may_take_over(self, seat: Seat, level: str | None) -> bool:
        if self.is_rehearsal:
            return False
        if level is None:
            return seat in self.match.players and self.match.players[seat].away
        return seat in self.match.people and level in self.match.description.levels

    def _remark(self, seat: Seat, words: Words) -> None:
        self._remarks[seat] = Remark(next(self._serials), words)
