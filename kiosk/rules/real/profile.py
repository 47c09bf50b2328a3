"""What the table must know of a game to referee it with real cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.scoring import Scoring
from kiosk.rules.stock import clockwise

RED_KING = "KR"


class Worth(msgspec.Struct, frozen=True):
    """Of one rank."""

    points: int
    copies: int


@dataclass(frozen=True, kw_only=True)
class Profile:
    scoring: Scoring
    hand: int
    pack: dict[str, Worth]
    """By rank. In Gringo a red King is a rank of its own."""
    turn_moves: tuple[str, ...]
    judges_calls: bool = False
    """A press is a call, which is right or wrong. Otherwise it claims the discard."""
    one_call_a_lap: bool = False
    claim_penalty: bool = False
    rebuilds: int | None = None
    levels: tuple[int, ...] = ()

    @property
    def seats(self) -> list[Seat]:
        return self.scoring.seats

    def after(self, seat: Seat) -> Seat:
        return clockwise(self.seats, seat)[1]


def pack_of(cards: Iterable[tuple[str, int]]) -> dict[str, Worth]:
    """From each card's rank and points."""
    return {rank: Worth(points, copies) for (rank, points), copies in Counter(cards).items()}
