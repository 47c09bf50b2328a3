"""Gives each person an award that is true of the match, and if it can a different one."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from kiosk.locale import Words, counted, say
from kiosk.rules.actions import Seat
from kiosk.table.ending import Award
from kiosk.table.tallies import Facts, TallyAward

OF_RACES = (
    TallyAward(
        "moments/button",
        say("Button champion"),
        lambda facts: (seat for race in facts.races for seat in race.first),
        lambda n: counted("First in {n} race", "First in {n} races", n),
    ),
    TallyAward(
        "moments/hand",
        say("Always ready"),
        lambda facts: (seat for race in facts.races for seat in race.after_ms),
        lambda n: counted("Pressed in {n} race", "Pressed in {n} races", n),
        best=None,
    ),
)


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


def awards(
    people: Collection[Seat], facts: Facts, tallies: Iterable[TallyAward], own: Iterable[Feat]
) -> dict[Seat, Award]:
    """`tallies` and `own` are the game's, the finest first."""
    counts = (
        Feat(each.picture, each.title, each.figures(facts), each.reason, each.best)
        for each in (*tallies, *OF_RACES)
    )
    feats = [*_finest(facts), *counts, *own, _for_everybody(facts)]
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
    if facts.quickest:
        ms, seat, decimals = facts.quickest
        reason = say("Pressed in {seconds:.{decimals}f} s", seconds=ms / 1000, decimals=decimals)
        yield Feat("prizes/bolt", say("Quickest hand"), {seat: ms}, lambda _: reason)
    yield Feat(
        "prizes/crown",
        say("Most wins"),
        {seat: each.wins for seat, each in facts.standings.items() if each.wins > 1},
        lambda n: say("Won {n} deals", n=n),
    )


def _for_everybody(facts: Facts) -> Feat:
    return Feat(
        "prizes/hearts",
        say("Good company"),
        {seat: len(facts.sums.get(seat, ())) for seat in facts.standings},
        lambda n: counted("At the table for {n} deal", "At the table for {n} deals", n),
        best=None,
    )
