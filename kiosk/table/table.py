"""The table: it takes inputs and the time, and answers with effects."""

import secrets
from collections.abc import Iterable, Sequence
from itertools import count
from random import Random

import msgspec

from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.game import Refused
from kiosk.table import inputs, lobby
from kiosk.table.arrivals import Arrivals
from kiosk.table.buttons import Buttons
from kiosk.table.choices import PersonalChoices
from kiosk.table.contacts import CONFIRM_NS
from kiosk.table.dealing import DealerOrder, Report
from kiosk.table.effects import Append, Begin, Light, Remember, Reopen, ShowSnapshot, Write
from kiosk.table.emblems import colours_of
from kiosk.table.games import Games
from kiosk.table.importing import imported
from kiosk.table.journal import Entry
from kiosk.table.latch import Down, Latch, Signal
from kiosk.table.match import Match
from kiosk.table.modes import Demo
from kiosk.table.notes import Key, RaceRules
from kiosk.table.people import Person
from kiosk.table.phone_seats import PhoneSeats
from kiosk.table.play import Play
from kiosk.table.players import Player, with_changed
from kiosk.table.podium import Podium
from kiosk.table.preferences import Preferences
from kiosk.table.real_cards import DealerOrders
from kiosk.table.seating import Seating
from kiosk.table.snapshot import MatchState, Snapshot
from kiosk.table.timing import Timing, soonest
from kiosk.table.wire import Edge, Overflow, Wired, WireLost, WireMessage


class Table:
    def __init__(
        self,
        games: Games,
        preferences: Preferences,
        rng: Random,
        speed: float = 1,
        *,
        is_on_tv: bool = False,
    ) -> None:
        self._seating, self._remembered = Seating(games, preferences), preferences
        self._games, self._rng = games, rng
        self._timing = Timing(preferences.pace, speed)
        self._latch = Latch(0)
        self._buttons = Buttons(self._latch.sources)
        self._choices = PersonalChoices(self._seating)
        self._arrivals = Arrivals(self._seating)
        self._orders = DealerOrders()
        self._serials = count(1)
        self._play: Play | None = None
        self._unfinished: tuple[int, Match] | None = None
        self._podium: Podium | None = None
        self._phones = PhoneSeats(is_on_tv=is_on_tv)
        self._lamp_override: frozenset[Seat] | None = None
        self._notices: dict[str, Words] = {}
        self._writes: list[Write] = []
        self._lit: frozenset[Seat] = frozenset()
        self._shown: ShowSnapshot | None = None

    @property
    def due_ns(self) -> int | None:
        """When `decide` must be called, even with nothing to say."""
        showing = self._play or self._podium
        return soonest(self._latch.due_ns, showing.due_ns if showing else None)

    def is_confirming_a_press(self, now_ns: int) -> bool:
        """If so, a lamp may be due before a report could be made."""
        due_ns = self._latch.due_ns
        return due_ns is not None and due_ns - now_ns <= CONFIRM_NS

    def decide(self, messages: Iterable[inputs.Input], now_ns: int) -> list[Light]:
        """Takes the inputs and gives only the lamps, which is quick. Call `report` for the rest.

        `messages` must hold every edge stamped before `now_ns`: they go before any deadline.
        """
        for message in messages:
            self._handle(message, now_ns)
            if self._play and isinstance(message, inputs.MatchInput | inputs.LobbyInput):
                self._advance(now_ns)
        for signal in self._latch.advance(now_ns):
            self._hear(signal, now_ns)
        self._advance(now_ns)
        if self._stored_match:
            self._choices.follow(self._stored_match)
        before, self._lit = self._lit, self._lamps()
        return [Light(self._lit)] if self._lit != before else []

    def _advance(self, now_ns: int) -> None:
        if showing := self._play or self._podium:
            showing.advance(now_ns)
        if self._play and self._play.gives_way:
            self._change_line_up(self._play, now_ns).advance(now_ns)

    @property
    def _stored_match(self) -> Match | None:
        """The one in play, unless it is a lesson or a demo."""
        return self._play.match if self._play and self._play.match.mode.is_stored else None

    @property
    def _is_in_a_lesson(self) -> bool:
        return self._play is not None and self._play.match.mode.coaching is not None

    def _handle(self, message: inputs.Input, now_ns: int) -> None:
        if self._play and self._play.match.mode.is_idle and isinstance(message, inputs.LobbyInput):
            self._end(self._play, now_ns)
        match message:
            case Wired() | Edge() | Overflow() | WireLost() | inputs.ButtonInput():
                self._handle_button(message, now_ns)
            case inputs.MatchInput() if self._play:
                self._handle_in_match(self._play, message, now_ns)
            case inputs.LobbyInput() if not self._play:
                self._handle_in_lobby(message, now_ns)
            case inputs.Join() | inputs.Sit() | inputs.Leave() if self._play:
                self._handle_arrival(self._play.match, message)
            case inputs.EndMatch() if self._play:
                self._end(self._play, now_ns)
            case (
                inputs.Choose() | inputs.ChooseHeadStart() | inputs.ChooseHelps() | inputs.Rename()
            ):
                self._handle_choice(message)
            case inputs.PhoneInput() | inputs.InviteAll() | inputs.PhoneUsed() | inputs.UseTv():
                self._phones.handle(message, is_in_a_lesson=self._is_in_a_lesson)
            case inputs.OverrideLamps(lamps):
                self._lamp_override = lamps
            case inputs.Notify(topic, words):
                self._notify(topic, words)
            case _ if isinstance(message, Report | inputs.DealerInput):
                self._orders.handle(message)

    def _handle_in_match(self, play: Play, message: inputs.MatchInput, now_ns: int) -> None:
        if isinstance(message, inputs.Pause) and not message.paused:
            self._lamp_override = None  # A phone may resume it, whatever the screen was showing.
        play.handle(message, now_ns)
        for each in play.tap(message, now_ns) if isinstance(message, inputs.Tapped) else ():
            self._handle(each, now_ns)

    def _handle_arrival(
        self, match: Match, message: inputs.Join | inputs.Sit | inputs.Leave
    ) -> None:
        self._arrivals.handle(message, match)
        if isinstance(message, inputs.TakeSeat):
            self._phones.answer(message, is_granted=message.seat in match.line_up.coming)
        elif message.seat not in match.players | match.line_up.coming:
            self._phones.forget({message.seat})

    def _handle_choice(self, message: inputs.Message) -> None:
        match message:
            case inputs.Choose(changes):
                self._seating.choose(changes)
                self._timing.pace = self._seating.chosen.pace
            case inputs.ChooseHeadStart(seat, choice):
                self._choices.choose_head_start(seat, choice, self._stored_match)
            case inputs.ChooseHelps(seat, helps):
                self._choices.choose_helps(seat, helps, self._play.match if self._play else None)
            case inputs.Rename(old, new):
                self._rename(old, new)

    def _handle_button(self, message: WireMessage | inputs.ButtonInput, now_ns: int) -> None:
        self._latch.feed(message, now_ns)
        if isinstance(message, WireLost):
            self._notify("buttons", message.words)

    def _is_a_persons(self, seat: Seat) -> bool:
        return self._lamp_override is None and (
            self._play is None or seat in self._play.match.people
        )

    def _hear(self, signal: Signal, now_ns: int) -> None:
        if not self._play or self._stored_match:
            self._buttons.hear(signal, self._play.referee.race if self._play else None)
        match signal:
            case Down(seat) if self._play and seat not in self._play.match.players:
                if not self._play.paused:
                    self._arrivals.handle(inputs.Join(seat), self._play.match)
            case Down(seat) if not self._is_a_persons(seat):
                pass
            case Down(seat) if not (self._play or self._podium):
                self._handle_in_lobby(self._seating.meaning_of_press(seat), now_ns)
            case _ if self._play:
                self._play.hear(signal, now_ns)

    def _handle_in_lobby(self, message: inputs.LobbyInput, now_ns: int) -> None:
        podium = self._podium
        if isinstance(message, inputs.PodiumInput):
            if not podium or now_ns < podium.ending.ready_ns:
                return
            if isinstance(message, inputs.Rematch):
                message = inputs.LoadRecord(
                    [podium.rematch(self._seating)], is_for_those_seated=True
                )
        if not isinstance(message, inputs.PlayDemo):  # The podium is still there after it.
            self._podium = None
        seated = self._seating.peoples_seats
        self._seating.handle(message)
        self._phones.forget(seated - self._seating.peoples_seats)
        if isinstance(message, inputs.TakeSeat):
            self._phones.answer(message, is_granted=True)
            self._phones.taken_between_matches.add(message.seat)
        try:
            self._handle_starting(message, now_ns)
        except Refused as refusal:
            self._notify("start", say("That match cannot be played. {why}", why=refusal.words))

    def _handle_starting(self, message: inputs.LobbyInput, now_ns: int) -> None:
        match message:
            case inputs.Start(youngest):
                self._begin([self._seating.header(youngest)], now_ns, self._seating.players)
            case inputs.LoadRecord(entries, last_deal, is_for_those_seated):
                seated = self._seating.players if is_for_those_seated else {}
                self._begin(entries, now_ns, seated).between.last_deal = last_deal
            case inputs.PlayDemo(entries):
                match = self._restore(entries, {})
                match.mode = Demo()
                self._start_play(match, now_ns)
            case inputs.Learn(game, seat) if self._games[game].lesson:
                seated = self._seating.players
                on_phone = frozenset(SEATS) if self._phones.is_on_tv else self._phones.on_phone
                script, header = lobby.lesson_for(self._games[game], seated, seat, on_phone)
                match = self._restore([header], seated)
                match.teach(script)
                self._start_play(match, now_ns)
            case inputs.OfferToResume(stored):
                self._unfinished = stored.match_id, self._restore(stored.entries, {})
            case inputs.Resume(paused) if self._unfinished:
                match_id, match = self._unfinished
                self._writes.append(Reopen(match_id))
                self._phones.forget(self._phones.taken_between_matches)
                self._start_play(match, now_ns).handle(inputs.Pause(paused), now_ns)

    def _rename(self, old: Person, new: Person | None) -> None:
        self._seating.change(old, new)
        self._podium = None
        if self._unfinished:
            match = self._unfinished[1]
            for seat, player in with_changed(match.players, old, new).items():
                match.introduce(seat, player.person)
                match.players[seat] = player

    def _restore(self, entries: Sequence[Entry], seated: dict[Seat, Player]) -> Match:
        """`seated` are those who come to it from the lobby."""
        chosen = self._seating.chosen
        match = Match(self._games, entries, RaceRules(chosen.seconds, chosen.tie_ms))
        for seat in match.owners & seated.keys():
            match.introduce(seat, seated[seat].person)
        return match

    def _begin(self, entries: Sequence[Entry], now_ns: int, seated: dict[Seat, Player]) -> Play:
        match = self._restore(entries, seated)
        self._writes.append(Begin(imported(entries, match), match.summary()))
        return self._start_play(match, now_ns)

    def _change_line_up(self, play: Play, now_ns: int) -> Play:
        """The store closes the last match as it begins this one, so one of them always resumes."""
        last = play.match
        self._wind_up(play)
        header, notes = self._arrivals.next_match(last)
        match = self._restore([header], last.line_up.next_players(last.players))
        match.is_a_sequel = True
        self._writes.append(Begin([header], match.summary()))
        for note in notes:
            match.note(note)
        return self._start_play(match, now_ns)

    def _wind_up(self, play: Play) -> None:
        play.referee.forget()
        if (match := play.match).mode.is_stored:
            match.races.end_deal()
            self._choices.follow(match)
            self._writes.append(Append(match.take_unwritten(), match.summary()))

    def _start_play(self, match: Match, now_ns: int) -> Play:
        self._choices.recognise(match)
        self._arrivals.recognise(match)
        timing = match.mode.timing(self._timing)
        self._play = Play(
            match, self._latch, self._orders, timing, self._rng, self._serials, self._phones
        )
        self._play.referee.run_again(now_ns)
        self._seating.asking_age = False
        self._notify("start", None)
        if match.mode.is_stored:
            self._unfinished = None
            self._phones.taken_between_matches.clear()
            if not match.key:
                # Not from `_rng`, which shuffles: its output would be a clue to the cards.
                match.note(Key(secrets.token_hex(16)))
            self._phones.forget(set(SEATS) - match.owners)
        return self._play

    def _end(self, play: Play, now_ns: int) -> None:
        match = play.match
        match.ended = True
        self._wind_up(play)
        self._phones.forget({*self._phones.invitations, *match.line_up.going})
        self._play = None
        if not match.mode.is_stored:
            return
        if match.summary().deals and match.owners:
            self._podium = Podium(match, self._timing, now_ns)
        self._seating.keep(match.line_up.next_players(match.players))

    def _notify(self, topic: str, words: Words | None) -> None:
        self._notices.pop(topic, None)
        if words is not None:
            self._notices[topic] = words

    def report(self, now_ns: int) -> list[Write | DealerOrder | ShowSnapshot]:
        """All that is to be written, thrown and shown since the last report."""
        # The show is made first, because giving a look writes a note.
        play, chosen = self._play, self._seating.chosen
        state, phones = play.show(now_ns) if play else (None, {})
        show = ShowSnapshot(self._snapshot(state), phones)
        effects: list[Write | DealerOrder | ShowSnapshot] = [*self._writes]
        if play and (entries := play.match.take_unwritten()) and play.match.mode.is_stored:
            effects.append(Append(entries, play.match.summary()))
        effects += self._orders.take_orders()
        if chosen != self._remembered:
            effects.append(Remember(msgspec.to_builtins(chosen, str_keys=True)))
        if show != self._shown:
            effects.append(show)
        self._writes, self._remembered, self._shown = [], chosen, show
        return effects

    def _lamps(self) -> frozenset[Seat]:
        if self._lamp_override is not None:
            return self._lamp_override
        if self._play:
            return self._play.lamps()
        return self._podium.lamps if self._podium else frozenset(self._seating.players)

    def _snapshot(self, match: MatchState | None) -> Snapshot:
        return Snapshot(
            preferences=self._seating.chosen,
            tempo=self._timing.tempo,
            lobby=dict(sorted(self._seating.players.items())),
            colours=colours_of(match.players if match else self._seating.players),
            asking_age=self._seating.asking_age,
            unfinished=self._unfinished[1].result() if self._unfinished else None,
            ending=self._podium.ending if self._podium and not match else None,
            match=match,
            buttons=self._buttons.states(),
            head_starts=self._choices.head_starts(self._play.match if self._play else None),
            finishes=tuple(self._buttons.finishes),
            on_phone=self._phones.on_phone,
            invitations=self._phones.invitations,
            notices=self._notices | self._buttons.notices(),
            dealer=self._orders.dealer,
            is_on_tv=self._phones.is_on_tv,
            shared_invitation=self._phones.shared_invitation,
            phone_uses=self._phones.uses,
            seat_answers=self._phones.answers,
        )
