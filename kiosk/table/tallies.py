"""What each seat has done over a whole evening, counted for its awards."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event, Standing
from kiosk.table.notes import Earlier
from kiosk.table.photo_finish import RaceTimes, photo_finish


class Facts(NamedTuple):
    """All that is public of a whole match. Nobody is praised for what a stand-in did."""

    events: Sequence[Event]
    by_stand_ins: Collection[int]
    """The indices of the events in which a robot acted in a person's place."""
    races: Sequence[RaceTimes]
    """Without the presses of stand-ins."""
    are_races_timed: bool
    """With real cards a time is no reaction."""
    deals: Sequence[Mapping[Seat, int]]
    """The points of each finished one."""
    standings: Mapping[Seat, Standing]
    earlier: Earlier = Earlier()
    """Stands for the events and the races from before somebody came or went."""

    @property
    def sums(self) -> dict[Seat, list[int]]:
        """Each seat's points in the deals that it played, if it played any."""
        sums = {s: [deal[s] for deal in self.deals if s in deal] for s in self.standings}
        return {seat: each for seat, each in sums.items() if each}

    @property
    def own_events(self) -> list[Event]:
        return [each for index, each in enumerate(self.events) if index not in self.by_stand_ins]

    @property
    def quickest(self) -> tuple[float, Seat, int] | None:
        """A press's milliseconds, its seat, and the decimals that its button can tell."""
        presses = [
            (race.after_ms[lane.seat], lane.seat, lane.time.decimals)
            for race in self.races
            for lane in photo_finish(race)
            if self.are_races_timed and lane.time.value
        ]
        return min(filter(None, (*presses, self.earlier.quickest)), default=None)


Deeds: TypeAlias = Callable[[Facts], Iterable[Seat]]
"""Gives a seat once for each time that it did something."""


class TallyAward(NamedTuple):
    """An award for doing something often."""

    picture: str
    title: Words
    deeds: Deeds
    reason: Callable[[int], Words]
    best: Callable[[Iterable[Any]], Any] | None = max
    """With None, once is enough to earn it."""
    unless: Deeds = lambda facts: ()
    """Whoever did this even once cannot have it."""

    def counts(self, facts: Facts) -> dict[str, Counter[Seat]]:
        """Of `deeds` and of `unless`, by the names that an `Earlier` note keeps them under."""
        named = {self.picture: self.deeds, f"not {self.picture}": self.unless}
        return {
            name: Counter(deeds(facts)) + Counter(facts.earlier.counts.get(name, {}))
            for name, deeds in named.items()
        }

    def figures(self, facts: Facts) -> dict[Seat, int]:
        done, spoiled = self.counts(facts).values()
        return {seat: times for seat, times in done.items() if not spoiled[seat]}


def seat_of(event: Event) -> Seat:
    """0 if it is about no one seat."""
    return getattr(event, "seat", 0)


def each(*kinds: type[Event]) -> Deeds:
    return lambda facts: (seat_of(event) for event in facts.own_events if isinstance(event, kinds))


def carried(facts: Facts, tallies: Iterable[TallyAward], numbers: Mapping[int, int]) -> Earlier:
    """For the match with the next line-up, in which some seats go by other `numbers`."""
    counts = {
        name: {numbers.get(seat, seat): times for seat, times in count.items()}
        for tally in tallies
        for name, count in tally.counts(facts).items()
        if count
    }
    if not facts.quickest:
        return Earlier(counts)
    ms, seat, decimals = facts.quickest
    return Earlier(counts, (ms, numbers.get(seat, seat), decimals))
