"""Keeps the public events and the races of a whole match, for its awards."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from kiosk.rules.actions import EVERYONE, Seat
from kiosk.rules.game import Event
from kiosk.table.notes import Earlier
from kiosk.table.photo_finish import RaceTimes
from kiosk.table.tallies import seat_of

MOST_EVENTS = 10_000
"""Past this they are summed up at the next deal, so that a very long match stays small."""


class Chronicle:
    """`away` is the seats at which a robot is standing in."""

    def __init__(self, earlier: Earlier | None = None) -> None:
        self.events: list[Event] = []
        self.by_stand_ins: set[int] = set()
        self.races: list[RaceTimes] = []
        self.earlier = earlier or Earlier()

    def add(self, events: Iterable[Event], away: Collection[Seat]) -> None:
        for event in events:
            if event.is_for(EVERYONE):
                if seat_of(event) in away:
                    self.by_stand_ins.add(len(self.events))
                self.events.append(event)

    def add_race(self, race: RaceTimes, away: Collection[Seat]) -> None:
        first = tuple(seat for seat in race.first if seat not in away)
        after_ms = {seat: ms for seat, ms in race.after_ms.items() if seat not in away}
        self.races.append(replace(race, first=first, after_ms=after_ms))
