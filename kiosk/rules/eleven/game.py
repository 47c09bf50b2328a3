"""A match of Eleven: its levels in turn, its score sheet and its views."""

from collections import Counter
from collections.abc import Hashable
from typing import cast

from kiosk.locale import say
from kiosk.rules.actions import Action, Deal, Draw, Move, Pass, Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven.events import Finished
from kiosk.rules.eleven.house import house_of
from kiosk.rules.eleven.levels import HAND_SIZE, points
from kiosk.rules.eleven.play import Level
from kiosk.rules.eleven.scoring import ElevenScoring
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event, Header, Position, RaceTerms, Refused, Shuffler, Standing
from kiosk.rules.stock import Dealt, check_deal, deal_out


class Eleven:
    """Meets `Game` and `Joinable`, of `kiosk.rules.game`."""

    def __init__(self, header: Header) -> None:
        self.house = house_of(header)
        self._seats = sorted(header.seats)
        self._first = header.first
        self._scoring = ElevenScoring(header)
        sheets = self._scoring.opening()
        self._sheet = sheets[-1]
        self._rows = [self._scoring.deal_ended(sheet) for sheet in sheets[1:]]
        self._deals = 0
        self._races = 0
        no_cards = Deal(dict.fromkeys(self._seats, ()), ())
        self._level = Level(self._next_level, self.house, no_cards, header.first)
        self._level.phase = "ended"

    def apply(self, action: Action) -> list[Event]:
        if self._is_over:
            raise Refused(say("The match is over."))
        if isinstance(action, Deal):
            return self._deal(action)
        if not self._is_playing:
            raise Refused(say("The cards must be dealt first."))
        had_race = bool(self._level.racers)
        events = self._level.apply(action)
        self._races += bool(self._level.racers) and not had_race
        return events if self._is_playing else events + self._score()

    def chance(self, shuffled: Shuffler) -> Action | None:
        if self._is_playing:
            return self._level.centre.due_shuffle(shuffled)
        if self._is_over:
            return None
        return deal_out(shuffled(self.house.pack), self._seats, HAND_SIZE)

    def race(self) -> RaceTerms | None:
        level = self._level
        if not level.racers:
            return None
        return RaceTerms(
            number=self._races,
            entitled=frozenset(level.racers),
            waiting_on=level.turn if level.phase == "offer" else None,
        )

    def ahead(self, move: Move) -> tuple[Move, ...] | None:
        if not isinstance(move, Draw) or move.seat != self._level.turn:
            return None
        if self._level.phase == "offer":
            return (Pass(move.seat),)
        return () if self._level.phase == "race" else None

    def question(self, seat: Seat) -> Hashable:
        is_asked = self._is_playing and seat == self._level.turn
        return (self._deals, self._level.step) if is_asked else None

    def is_looking(self, seat: Seat) -> bool:
        return False

    def view(self, seat: Seat) -> ElevenView:
        level = self._level
        turn = level.turn if self._is_playing else None
        result = self._scoring.match_ended(self._sheet) if self._is_over else Finished((), ())
        is_counted = bool(self._deals) and not self._is_playing
        return ElevenView(
            seat=seat,
            deal=self._deals,
            playing=self._is_playing,
            over=self._is_over,
            turn=turn,
            asks={level.turn: asks} if (asks := level.asks()) else {},
            stock=len(level.centre.stock),
            top=level.centre.top,
            totals=dict(self._sheet.spelled),
            house=self.house,
            level=level.number,
            contract=level.contract,
            phase=level.phase,
            hand=tuple(level.hands.get(seat, ())),
            new=tuple(level.new.get(seat, ())),
            counts={each: len(hand) for each, hand in level.hands.items()},
            down=tuple(level.down),
            melds=tuple(level.melds),
            pile=len(level.centre.pile),
            live=level.phase in ("offer", "race"),
            discarder=level.discarder,
            racers=level.racers,
            rebuilds=level.centre.rebuilds or 0,
            sheet=tuple(self._rows),
            winners=result.winners,
            losers=result.losers,
            shown={each: tuple(hand) for each, hand in level.hands.items()} if is_counted else {},
        )

    def position(self) -> Position:
        level = self._level
        return Position(
            hands={seat: cast(list[Card | None], hand[:]) for seat, hand in level.hands.items()},
            melds=[list(meld.cards) for meld in level.melds],
            stock=len(level.centre.stock),
            top=level.centre.top,
            deals=self._sheet.rows(),
            totals=dict(self._sheet.spelled),
            over=self._is_over,
        )

    def standings(self) -> dict[Seat, Standing]:
        """A seat's `wins` are the levels in which it went out."""
        return self._scoring.standings(self._sheet)

    def next_first(self) -> Seat:
        first = self._first
        return self._scoring.next_first(first, self._sheet.last) if self._deals else first

    @property
    def _next_level(self) -> int:
        return self.house.levels[self._sheet.deals]

    @property
    def _is_playing(self) -> bool:
        return self._level.phase != "ended"

    @property
    def _is_over(self) -> bool:
        return self._scoring.is_over(self._sheet)

    def _deal(self, deal: Deal) -> list[Event]:
        if self._is_playing:
            raise Refused(say("This level is still being played."))
        check_deal(deal, self._seats, HAND_SIZE, self.house.pack)
        self._first = self.next_first()
        self._level = Level(self._next_level, self.house, deal, self._first)
        self._deals = self._sheet.deals + 1
        return [Dealt(self._deals, self._first), self._scoring.deal_began(self._deals, self._first)]

    def _score(self) -> list[Event]:
        costs = {seat: points(hand) for seat, hand in self._level.hands.items()}
        self._sheet = self._scoring.plus(self._sheet, costs, Counter())
        self._rows.append(self._scoring.deal_ended(self._sheet))
        return self._scoring.ending(self._sheet)
