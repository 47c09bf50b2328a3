"""A match as the journal knows it. Playing an entry and restoring one take the same path."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

import msgspec
from msgspec.structs import replace

from kiosk.controls.offer import Arrangement, Slip
from kiosk.locale import Words, say
from kiosk.rules.actions import EVERYONE, SEATS, Action, Deal, Move, Race, Seat
from kiosk.rules.game import Event, Game, Joinable, Refused, Standing, View
from kiosk.rules.header import MAX_EARLIER_DEALS
from kiosk.rules.record import action_of, entry_of, header_of
from kiosk.table import notes
from kiosk.table.archive import Measure
from kiosk.table.awards import OF_RACES
from kiosk.table.chronicle import MOST_EVENTS, Chronicle
from kiosk.table.figures import StandIns, less
from kiosk.table.games import Games
from kiosk.table.journal import Entry, Summary, is_note, standing
from kiosk.table.lesson import Lesson
from kiosk.table.line_up import LineUp
from kiosk.table.modes import Mode
from kiosk.table.people import Person
from kiosk.table.players import Player, name_of, recognised
from kiosk.table.race_log import RaceLog, with_loser
from kiosk.table.racers import HeadStart
from kiosk.table.script import Script
from kiosk.table.snapshot import Result
from kiosk.table.tallies import Facts, carried

_NOBODY = Player("")


class Match:
    def __init__(self, games: Games, entries: Sequence[Entry], race_rules: notes.RaceRules) -> None:
        """Raises `Refused` unless the entries are a legal record, with any notes."""
        self.header = header_of(entries[0])
        self.game = games.rulebooks.start(self.header)
        self.description = games[self.header.game]
        self.race_rules = notes.extra(entries[0], "race", notes.RaceRules, race_rules)
        bots = notes.extra(entries[0], "bots", dict[Seat, Any], {})
        self.players = recognised(self._players(bots))
        self.line_up = LineUp(frozenset(self.players), self.description.rules.players.start)
        self.is_a_sequel = False
        """It has just taken over from the last stored match, as somebody came or went."""
        self._is_joinable = isinstance(self.game, Joinable)
        self._opening = self.game.standings()
        self.events: list[Event] = []
        """Of this deal, secrets too."""
        self.arrangements: dict[Seat, Arrangement] = {}
        self.looked: set[Seat] = set()
        self.key = ""
        """Empty until it has been given one."""
        self.ended = False
        self.mode = Mode()
        self.races = RaceLog()
        self.chosen_head_starts = notes.head_starts(entries[0], self.players)
        self._stand_ins, self._chronicle = StandIns(), Chronicle()
        self._unwritten: list[Entry] = []
        self._view: View | None = None
        self._public_events: tuple[Event, ...] | None = None
        self.slip: Slip | None = None
        self._before_slip: tuple[Game, int, int] | None = None
        """The game, and how many events the deal and the chronicle had."""
        for entry in standing(entries[1:]):
            if not is_note(entry):
                self._apply(action_of(entry, self.description.rules), entry)
            elif note := notes.note_of(entry):
                self._take_note(note)
        self.races.take_reactions()  # The earlier deals were learned from as they were played.

    def teach(self, script: Script) -> None:
        self.game = self.mode = Lesson(self.game, script, self.people)

    def play(self, action: Action, **extras: Any) -> None:
        """Raises `Refused`, and changes nothing, if it is against the rules."""
        entry = entry_of(action) | extras
        slip, before = None, None
        if isinstance(action, Move) and self._may_be_a_slip(action):
            slip = Slip(action, self.view)
            before = deepcopy(self.game), len(self.events), len(self._chronicle.events)
        self._apply(action, entry)
        self._unwritten.append(entry)
        # A move that ends the deal has turned up cards.
        self.slip, self._before_slip = (slip, before) if self.view.playing else (None, None)

    def take_back(self, seat: Seat, instead: Move | None) -> None:
        """Raises `Refused`, and changes nothing, unless `instead` can then be played."""
        slip, before = self.slip, self._before_slip
        if not (slip and before and slip.move.seat == seat):
            raise Refused(say("Too late: the game has moved on."))
        if not self.description.may_replace(slip.move, instead):
            raise Refused(say("That cannot be done now."))
        if instead:
            deepcopy(before[0]).apply(instead)
        self.game, events, told = before
        del self.events[events:], self._chronicle.events[told:]
        self.slip = self._before_slip = self._view = self._public_events = None
        self.note(notes.TakenBack(seat))

    def _may_be_a_slip(self, move: Move) -> bool:
        is_a_persons = move.seat in self.people and self.mode.has_helps
        return is_a_persons and self.description.may_replace(move, move)

    def note(self, note: notes.Note) -> None:
        self._take_note(note)
        self._unwritten.append(msgspec.to_builtins(note, str_keys=True))

    def take_unwritten(self) -> list[Entry]:
        entries, self._unwritten = self._unwritten, []
        return entries

    @property
    def view(self) -> View:
        """The public one."""
        if self._view is None:
            self._view = self.game.view(EVERYONE)
        return self._view

    @property
    def public_events(self) -> tuple[Event, ...]:
        """Of this deal."""
        if self._public_events is None:
            self._public_events = tuple(each for each in self.events if each.is_for(EVERYONE))
        return self._public_events

    @property
    def people(self) -> frozenset[Seat]:
        """The seats that no bot is playing."""
        return frozenset(seat for seat, player in self.players.items() if not player.bot)

    @property
    def owners(self) -> frozenset[Seat]:
        """The seats that are a person's, though a bot may be standing in."""
        return frozenset(seat for seat, player in self.players.items() if player.is_a_persons)

    @property
    def names(self) -> dict[Seat, Words]:
        return {seat: name_of(seat, player) for seat, player in self.players.items()}

    @property
    def head_starts(self) -> dict[Seat, HeadStart]:
        """Those in force. A bot that stands in for somebody does not get theirs."""
        chosen = self.chosen_head_starts.items()
        return {s: each for s, each in chosen if each != HeadStart() and not self.players[s].away}

    @property
    def vacant(self) -> frozenset[Seat]:
        """The seats at which somebody may join, or is about to."""
        return frozenset(SEATS).difference(self.players) if self._may_change else frozenset()

    def may_leave(self, seat: Seat) -> bool:
        """The last person ends the match instead."""
        if self.view.playing or not self.view.deal or not self._may_change:
            return False
        staying = self.owners - self.line_up.going
        return seat in staying and len(staying) > 1 and self.line_up.has_one_to_spare

    @property
    def played_deals(self) -> list[dict[Seat, int]]:
        """The points of the whole evening, without those that were given for being absent."""
        earlier = self.header.earlier_deals
        return [*earlier, *self.game.position().deals[len(earlier) :]]

    @property
    def _may_change(self) -> bool:
        is_open = self.mode.is_stored and self._is_joinable and bool(self.owners)
        return is_open and not self.view.over and self.view.deal < MAX_EARLIER_DEALS

    def own_view(self, seat: Seat) -> View:
        """With the memory help, it also has what the game lets that seat look at again."""
        view = self.game.view(seat)
        if self.players[seat].helps.memory and self.description.reminded:
            view = self.description.reminded(view, [e for e in self.events if e.is_for(seat)])
        return view

    def is_asked(self, seat: Seat) -> bool:
        return bool(self.view.asks.get(seat))

    def summary(self) -> Summary:
        view = self.view
        finished = self.ended or view.over
        standings = {s: less(each, self._opening[s]) for s, each in self._standings().items()}
        earlier = self.header.earlier_deals
        deals = view.deal - view.playing if view.deal else len(earlier)
        played = {seat for deal in earlier for seat in deal} if self.is_a_sequel else set()
        carried = {seat: each.wins for seat, each in self._opening.items() if seat in played}
        nameless = {s: p.person.key for s, p in self.players.items() if p.person.key and not p.name}
        best_ms = {**self.races.best_ms}
        return Summary(deals, standings, best_ms, finished, nameless, carried, self.line_up.going)

    def measures(self) -> dict[Measure, dict[Seat, float]]:
        own = self._stand_ins.own(self.game)
        return {
            "best_ms": {**self.races.best_ms},
            "wins": {seat: standing.wins for seat, standing in own.items()},
            "right_calls": {seat: standing.right_calls for seat, standing in own.items()},
        }

    def result(self) -> Result:
        return Result(self.header.game, {**self.players}, self.game.standings())

    def introduce(self, seat: Seat, person: Person) -> None:
        """Says who sits there. What the header cannot tell a restart is noted."""
        if (who := notes.who(seat, person)) != notes.who(seat, self.players[seat].person):
            self.note(who)
        self.players[seat] = replace(self.players[seat], person=person)

    def facts(self) -> Facts:
        told, is_timed = self._chronicle, self.description.rules.on_screen
        deals, going = self.played_deals, self.line_up.going
        standings = {seat: each for seat, each in self._standings().items() if seat not in going}
        return Facts(
            told.events, told.by_stand_ins, told.races, is_timed, deals, standings, told.earlier
        )

    def deeds(self, numbers: Mapping[int, int]) -> notes.Earlier:
        """What the awards count so far. Some seats may go by other `numbers`."""
        return carried(self.facts(), (*self.description.tallies, *OF_RACES), numbers)

    def _standings(self) -> dict[Seat, Standing]:
        """Whoever is leaving does not lead, so the lead is worked out again among the rest."""
        standings = self._stand_ins.own(self.game)
        if not self.line_up.going:
            return standings
        seats = dict.fromkeys(self.line_up.staying(self.players), "")
        earlier = tuple(self.played_deals)
        header = replace(self.header, seats=seats, first=min(seats), earlier_deals=earlier)
        rest = self.description.rules.start(header).standings()
        return {s: replace(own, leads=s in rest and rest[s].leads) for s, own in standings.items()}

    def _players(self, bots: dict[Seat, Any]) -> dict[Seat, Player]:
        known = self.description.levels
        return {
            seat: Player(name, bots[seat] if bots.get(seat) in known else None)
            for seat, name in sorted(self.header.seats.items())
        }

    def _apply(self, action: Action, entry: Entry) -> None:
        if isinstance(action, Move) and self.players.get(action.seat, _NOBODY).away:
            self._stand_ins.will_move(action.seat, self.game)
        events = self.game.apply(action)
        self._view = self._public_events = None
        if isinstance(action, Deal):
            self.events, self.arrangements, self.looked = [], {}, set()
            self._stand_ins.dealt(self.game)
            self.races.end_deal()
            if len(self._chronicle.events) > MOST_EVENTS:
                self._chronicle = Chronicle(self.deeds({}))
        elif isinstance(action, Move):
            self.looked.discard(action.seat)
        elif isinstance(action, Race):
            self.races.raced(notes.race_times(entry), self._timed)
        self.events += events
        if self.line_up.going and (self.view.playing or self.view.over):
            self.line_up.going = frozenset()  # With real cards, the last deal can be put right.
        if owners := self.owners:  # Robots alone get no awards, and may play for ever.
            self._chronicle.add(events, owners - self.people)
            if isinstance(action, Race):
                self._chronicle.add_race(self.races.last, owners - self.people)

    @property
    def _timed(self) -> frozenset[Seat]:
        return self.people if self.description.rules.on_screen else frozenset()

    def _take_note(self, note: notes.Note) -> None:
        match note:
            case notes.Key(key):
                self.key = key
            case notes.Earlier():
                self._chronicle.earlier = note
            case notes.Coming() | notes.Going() | notes.Gone():
                self.line_up.take_note(note)
            case notes.SeatNote(seat) if seat not in self.players:
                pass
            case notes.Looked(seat):
                self.looked.add(seat)
            case notes.HandOrder(seat, cards, drafts):
                self.arrangements[seat] = Arrangement(cards, drafts)
            case notes.Behind():
                self.races.behind(note, self._timed)
                if (races := self._chronicle.races) and not self.players[note.seat].away:
                    races[-1] = with_loser(races[-1], note)
            case notes.NewHeadStart(seat, ms, automatic):
                self.chosen_head_starts = self.chosen_head_starts | {seat: HeadStart(ms, automatic)}
            case notes.Bot(seat, level):
                self.players[seat] = replace(self.players[seat], bot=level, away=bool(level))
            case notes.Who(seat, person) if not self.players[seat].name:
                self.players[seat] = replace(self.players[seat], person=person)
