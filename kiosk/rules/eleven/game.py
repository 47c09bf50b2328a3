"""A match of Eleven: its levels in turn, its score sheet and its views."""

from collections.abc import Hashable
from typing import cast

from kiosk.locale import say
from kiosk.rules.actions import Action, Deal, Draw, Move, Pass, Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven.events import Began, Finished, Scored
from kiosk.rules.eleven.house import house_of
from kiosk.rules.eleven.levels import HAND_SIZE, points
from kiosk.rules.eleven.play import Level
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event, Header, Position, RaceTerms, Refused, Shuffler, Standing
from kiosk.rules.stock import Dealt, check_deal, clockwise, deal_out


class Eleven:
    """Meets `kiosk.rules.game.Game`."""

    def __init__(self, header: Header) -> None:
        self.house = house_of(header)
        self._seats = sorted(header.seats)
        self._starters = clockwise(header.seats, header.first)
        self._sheet: list[Scored] = []
        self._deals = 0
        self._races = 0
        no_cards = Deal(dict.fromkeys(self._seats, ()), ())
        self._level = Level(self.house.levels[0], self.house, no_cards, header.first)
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
        result = self._result() if self._is_over else Finished((), ())
        return ElevenView(
            seat=seat,
            deal=self._deals,
            playing=self._is_playing,
            over=self._is_over,
            turn=turn,
            asks={level.turn: asks} if (asks := level.asks()) else {},
            stock=len(level.centre.stock),
            top=level.centre.top,
            totals={each: str(total) for each, total in self._totals().items()},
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
            sheet=tuple(self._sheet),
            winners=result.winners,
            losers=result.losers,
        )

    def position(self) -> Position:
        level = self._level
        return Position(
            hands={seat: cast(list[Card | None], hand[:]) for seat, hand in level.hands.items()},
            melds=[list(meld.cards) for meld in level.melds],
            stock=len(level.centre.stock),
            top=level.centre.top,
            deals=[dict(row.points) for row in self._sheet],
            totals={seat: str(total) for seat, total in self._totals().items()},
            over=self._is_over,
        )

    def standings(self) -> dict[Seat, Standing]:
        """A seat's `wins` are the levels in which it went out."""
        leaders = self._result().winners if self._sheet else ()
        return {
            seat: Standing(str(total), seat in leaders, sum(row.out == seat for row in self._sheet))
            for seat, total in self._totals().items()
        }

    @property
    def _is_playing(self) -> bool:
        return self._level.phase != "ended"

    @property
    def _is_over(self) -> bool:
        return len(self._sheet) == len(self.house.levels)

    def _deal(self, deal: Deal) -> list[Event]:
        if self._is_playing:
            raise Refused(say("This level is still being played."))
        check_deal(deal, self._seats, HAND_SIZE, self.house.pack)
        first = self._starters[self._deals % len(self._starters)]
        self._level = Level(self.house.levels[self._deals], self.house, deal, first)
        self._deals += 1
        return [Dealt(self._deals, first), Began(self._level.number, first)]

    def _score(self) -> list[Event]:
        hands = self._level.hands
        out = next((seat for seat, hand in hands.items() if not hand), None)
        row = Scored(self._level.number, out, {seat: points(hand) for seat, hand in hands.items()})
        self._sheet.append(row)
        return [row, self._result()] if self._is_over else [row]

    def _totals(self) -> dict[Seat, int]:
        totals = dict.fromkeys(self._seats, 0)
        for row in self._sheet:
            for seat, cost in row.points.items():
                totals[seat] += cost
        return totals

    def _result(self) -> Finished:
        totals = self._totals()
        lowest, highest = min(totals.values()), max(totals.values())
        return Finished(
            winners=tuple(seat for seat, total in totals.items() if total == lowest),
            losers=tuple(seat for seat, total in totals.items() if lowest < total == highest),
        )
