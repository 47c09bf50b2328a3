"""Gives each person an award that is true of the match, and if it can a different one."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kiosk.locale import Words, counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.game import Event, Standing
from kiosk.table.ending import Award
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

    @property
    def sums(self) -> dict[Seat, list[int]]:
        """Each seat's points in the deals that it played, if it played any."""
        sums = {s: [deal[s] for deal in self.deals if s in deal] for s in self.standings}
        return {seat: each for seat, each in sums.items() if each}

    @property
    def own_events(self) -> list[Event]:
        return [each for index, each in enumerate(self.events) if index not in self.by_stand_ins]

    def times(self, *kinds: type[Event]) -> Counter[Seat]:
        """How often each seat did one of these."""
        return Counter(seat_of(each) for each in self.own_events if isinstance(each, kinds))


def seat_of(event: Event) -> Seat:
    """0 if it is about no one seat."""
    return getattr(event, "seat", 0)


class Feat(NamedTuple):
    """A kind of award. A seat that has no figure cannot have it."""

    picture: str
    title: Words
    figures: Mapping[Seat, Any]
    reason: Callable[[Any], Words]
    best: Callable[[Iterable[Any]], Any] | None = max
    """Only those with the best figure, robots counted, have earned it. With None, all have."""

    def earned_by(self, seat: Seat) -> bool:
        figures = self.figures
        return seat in figures and (not self.best or figures[seat] == self.best(figures.values()))

    def award(self, seat: Seat) -> Award:
        figure = self.figures[seat]
        return Award(self.picture, self.title, self.reason(figure), figure)


def awards(people: Collection[Seat], facts: Facts, own: Iterable[Feat]) -> dict[Seat, Award]:
    """`own` are the game's feats, the finest first."""
    feats = [*_finest(facts), *own, *_plainest(facts)]
    held: dict[Seat, Feat] = {}

    def give(feat: Feat, asked: set[Seat]) -> bool:
        """To somebody who has none, or who can pass theirs on."""
        for seat in sorted(filter(feat.earned_by, people), key=held.__contains__):
            if seat not in asked:
                asked.add(seat)
                if seat not in held or give(held[seat], asked):
                    held[seat] = feat
                    return True
        return False

    for feat in feats:
        give(feat, set())
    return {
        seat: (held.get(seat) or next(each for each in feats if each.earned_by(seat))).award(seat)
        for seat in people
    }


def _finest(facts: Facts) -> Iterator[Feat]:
    presses = [
        (race.after_ms[lane.seat], lane.seat, lane.time.decimals)
        for race in facts.races
        for lane in photo_finish(race)
        if facts.are_races_timed and lane.time.value
    ]
    if presses:
        ms, seat, decimals = min(presses)
        reason = say("Pressed in {seconds:.{decimals}f} s", seconds=ms / 1000, decimals=decimals)
        yield Feat("prizes/bolt", say("Quickest hand"), {seat: ms}, lambda _: reason)
    yield Feat(
        "prizes/crown",
        say("Most wins"),
        {seat: each.wins for seat, each in facts.standings.items() if each.wins > 1},
        lambda n: say("Won {n} deals", n=n),
    )


def _plainest(facts: Facts) -> Iterator[Feat]:
    """Everybody has earned the last."""
    yield Feat(
        "moments/button",
        say("Button champion"),
        Counter(seat for race in facts.races for seat in race.first),
        lambda n: counted("First in {n} race", "First in {n} races", n),
    )
    yield Feat(
        "moments/hand",
        say("Always ready"),
        Counter(seat for race in facts.races for seat in race.after_ms),
        lambda n: counted("Pressed in {n} race", "Pressed in {n} races", n),
        best=None,
    )
    yield Feat(
        "prizes/hearts",
        say("Good company"),
        {seat: len(facts.sums.get(seat, ())) for seat in facts.standings},
        lambda n: counted("At the table for {n} deal", "At the table for {n} deals", n),
        best=None,
    )
