"""All in which the two games differ, when the table knows no card."""

from abc import ABC, abstractmethod
from collections import Counter
from fractions import Fraction

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.cards import DECK, Card, is_red, rank
from kiosk.rules.eleven import events as eleven
from kiosk.rules.eleven import levels
from kiosk.rules.eleven.house import house_of as eleven_house
from kiosk.rules.game import Event, Header
from kiosk.rules.gringo import events as gringo
from kiosk.rules.gringo.house import house_of as gringo_house
from kiosk.rules.gringo.state import HAND_SIZE
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.real.sheet import Points, Sheet
from kiosk.rules.stock import Dealt, clockwise

RED_KING = "KR"


class Worth(msgspec.Struct, frozen=True):
    """Of one rank."""

    points: int
    copies: int


class Ways(ABC):
    hand: int
    pack: dict[str, Worth]
    """By rank. In Gringo a red King is a rank of its own."""
    turn_moves: tuple[str, ...]
    judges_calls: bool
    """A press is a call, which is right or wrong. Otherwise it claims the discard."""
    one_call_a_lap = False
    claim_penalty = False
    rebuilds: int | None = None
    levels: tuple[int, ...] = ()

    def __init__(self, header: Header) -> None:
        self.seats = sorted(header.seats)

    @abstractmethod
    def gains(self, points: Points) -> dict[Seat, Fraction]:
        """What one deal adds to the totals."""

    @abstractmethod
    def leaders(self, sheet: Sheet) -> tuple[Seat, ...]: ...

    @abstractmethod
    def winners(self, points: Points) -> tuple[Seat, ...]:
        """Of one deal."""

    @abstractmethod
    def is_over(self, sheet: Sheet) -> bool: ...

    @abstractmethod
    def next_first(self, first: Seat, points: Points) -> Seat: ...

    @abstractmethod
    def beginning(self, deal: int, first: Seat) -> Event: ...

    @abstractmethod
    def ending(self, sheet: Sheet) -> list[Event]: ...

    def after(self, seat: Seat) -> Seat:
        return clockwise(self.seats, seat)[1]


class GringoWays(Ways):
    hand = HAND_SIZE
    judges_calls = True

    def __init__(self, header: Header) -> None:
        super().__init__(header)
        house = gringo_house(header)
        self._target = house.target
        self.one_call_a_lap = house.calls == "lap"
        self.turn_moves = ("draw", "take", "block") if house.take_discard else ("draw", "block")
        copies = Counter((_gringo_rank(card), POINTS[card]) for card in DECK)
        self.pack = {name: Worth(points, count) for (name, points), count in copies.items()}

    def gains(self, points: Points) -> dict[Seat, Fraction]:
        winners = self.winners(points)
        return dict.fromkeys(winners, Fraction(1, len(winners)))

    def leaders(self, sheet: Sheet) -> tuple[Seat, ...]:
        best = max(sheet.totals.values())
        return tuple(seat for seat in self.seats if sheet.deals and sheet.totals[seat] == best)

    def winners(self, points: Points) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if points[seat] == min(points.values()))

    def is_over(self, sheet: Sheet) -> bool:
        return bool(self._target) and max(sheet.totals.values()) >= self._target

    def next_first(self, first: Seat, points: Points) -> Seat:
        return next(seat for seat in clockwise(self.seats, first) if seat in self.winners(points))

    def beginning(self, deal: int, first: Seat) -> Event:
        return Dealt(deal, first)

    def ending(self, sheet: Sheet) -> list[Event]:
        ended = gringo.Ended({}, sheet.last, self.winners(sheet.last))
        return [ended, gringo.MatchWon(self.leaders(sheet))] if self.is_over(sheet) else [ended]


class ElevenWays(Ways):
    hand = levels.HAND_SIZE
    turn_moves = ("draw", "take")
    judges_calls = False
    rebuilds = levels.REBUILDS

    def __init__(self, header: Header) -> None:
        super().__init__(header)
        house = eleven_house(header)
        self.levels, self.claim_penalty = house.levels, house.claim_penalty
        copies = Counter((rank(card), levels.points([card])) for card in house.pack)
        self.pack = {name: Worth(points, count) for (name, points), count in copies.items()}

    def gains(self, points: Points) -> dict[Seat, Fraction]:
        return {seat: Fraction(points[seat]) for seat in self.seats}

    def leaders(self, sheet: Sheet) -> tuple[Seat, ...]:
        best = min(sheet.totals.values())
        return tuple(seat for seat in self.seats if sheet.deals and sheet.totals[seat] == best)

    def winners(self, points: Points) -> tuple[Seat, ...]:
        """Every card costs something, so whoever scored nothing went out."""
        return tuple(seat for seat in self.seats if not points[seat])

    def is_over(self, sheet: Sheet) -> bool:
        return sheet.deals == len(self.levels)

    def next_first(self, first: Seat, points: Points) -> Seat:
        return self.after(first)

    def beginning(self, deal: int, first: Seat) -> Event:
        return eleven.Began(self.levels[deal - 1], first)

    def ending(self, sheet: Sheet) -> list[Event]:
        out = next(iter(self.winners(sheet.last)), None)
        scored = eleven.Scored(self.levels[sheet.deals - 1], out, sheet.last)
        if not self.is_over(sheet):
            return [scored]
        totals, leaders = sheet.totals, self.leaders(sheet)
        losers = [s for s in totals if s not in leaders and totals[s] == max(totals.values())]
        return [scored, eleven.Finished(leaders, tuple(losers))]


def _gringo_rank(card: Card) -> str:
    return RED_KING if rank(card) == "K" and is_red(card) else rank(card)
