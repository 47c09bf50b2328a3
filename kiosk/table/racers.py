"""What is remembered of each person for races, and the head start that follows from it."""

from collections.abc import Mapping, Sequence
from statistics import quantiles
from typing import Annotated, Literal, TypeAlias

import msgspec

from kiosk.rules.actions import Seat
from kiosk.table.players import Player, name_key

LONGEST_MS = 1000
RECENT = 24
"""How many reactions are remembered for each person."""
_ENOUGH = 3
_PEOPLE = 48

HeadStartMs: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_MS)]
HeadStartChoice: TypeAlias = HeadStartMs | Literal["automatic"]


class HeadStart(msgspec.Struct, frozen=True):
    """What is taken off a seat's time. An automatic one is worked out again for each deal."""

    ms: int = 0
    automatic: bool = False


class Racer(msgspec.Struct, frozen=True):
    choice: HeadStartChoice = 0
    recent_ms: tuple[int, ...] = ()
    """True reaction times, of losing presses too, the latest last."""

    def timed(self, reactions_ms: Sequence[float]) -> "Racer":
        return Racer(self.choice, (*self.recent_ms, *map(round, reactions_ms))[-RECENT:])

    @property
    def quick_ms(self) -> float | None:
        """The time that they beat in one press of four.

        Races are won by a person's quick presses. Levelling the medians instead would favour
        whoever varies most.
        """
        if len(self.recent_ms) < _ENOUGH:
            return None
        return quantiles(self.recent_ms, n=4, method="inclusive")[0]


Racers: TypeAlias = dict[str, Racer]
"""By name, or by seat for somebody who gave none. The one changed last comes last."""


def racer_at(racers: Racers, seat: Seat, player: Player) -> Racer:
    return racers.get(_key(player.name, seat), Racer())


def with_racer(racers: Racers, seat: Seat, player: Player, racer: Racer) -> Racers:
    key = _key(player.name, seat)
    others = [each for each in racers.items() if each[0] != key]
    return dict([*others, (key, racer)][-_PEOPLE:])


def renamed(racers: Racers, old: str, new: str) -> Racers:
    """An empty `new` forgets the person. If somebody has the new name, theirs is kept."""
    others = {key: racer for key, racer in racers.items() if key != _key(old)}
    return {_key(new): racers[_key(old)]} | others if new and _key(old) in racers else others


def head_starts(racers: Racers, players: Mapping[Seat, Player]) -> dict[Seat, HeadStart]:
    """Of those who have chosen one. An automatic one levels a person with the quickest there."""
    people = {s: racer_at(racers, s, each) for s, each in players.items() if each.is_a_persons}
    quickest_ms = min(filter(None, (racer.quick_ms for racer in people.values())), default=0)
    return {
        seat: _automatic(racer, quickest_ms)
        if racer.choice == "automatic"
        else HeadStart(racer.choice)
        for seat, racer in people.items()
        if racer.choice
    }


def automatic_head_start(racers: Racers, players: Mapping[Seat, Player], seat: Seat) -> HeadStart:
    """Whatever that person has chosen: a match from a record has its own choices."""
    racer = Racer("automatic", racer_at(racers, seat, players[seat]).recent_ms)
    return head_starts(with_racer(racers, seat, players[seat], racer), players)[seat]


def _automatic(racer: Racer, quickest_ms: float) -> HeadStart:
    slower_ms = (racer.quick_ms or quickest_ms) - quickest_ms
    return HeadStart(min(LONGEST_MS, 10 * round(slower_ms / 10)), automatic=True)


def _key(name: str, seat: Seat = 0) -> str:
    return f"name {name_key(name)}" if name else f"seat {seat}"
