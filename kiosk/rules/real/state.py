"""How a match with real cards stands. It is a value, so that undoing is going back to one."""

from collections import Counter
from typing import Literal, TypeAlias

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.real.actions import Landing
from kiosk.rules.real.profile import Profile
from kiosk.rules.scoring import Calls, Points, ScoreSheet

Phase: TypeAlias = Literal["before", "dealing", "play", "tie", "call", "claim", "count", "ended"]
Trouble: TypeAlias = Landing | Literal["stopped"]


class Hopper(msgspec.Struct, frozen=True):
    """The stock, while it lies in the dealer."""

    cards: int
    owed: tuple[Seat, ...] = ()
    """A card for each, in this order."""
    flying: bool = False
    """The first of `owed` has been launched, and has not landed."""
    trouble: Trouble | None = None
    """Nothing is thrown until a player has answered it."""
    discards: int = 0
    """Reckoned from the turns and the calls, so `cards` is an estimate after a rebuild."""
    rebuilds: int = 0
    was_empty: bool = False
    """The dealer has said so and is believed, and no card has come out since."""
    seemed_empty: bool = False
    """It has said so against the count, and no card has come out since."""
    failures: tuple[Landing, ...] = ()
    """Of the throws of the first of `owed`."""
    has_pile: bool = False
    """A drawn card has reached its seat. Until then nobody can have discarded."""

    @property
    def is_running(self) -> bool:
        return self.flying or (bool(self.owed) and self.trouble is None)

    @property
    def needs_discards(self) -> bool:
        return self.was_empty or (self.cards == 0 and self.rebuilds == 0)

    @property
    def spare_discards(self) -> int:
        """The top discard stays, and the turn that is drawing has not yet made the one counted."""
        return max(0, self.discards - 2)

    @property
    def tries(self) -> int:
        """How many throws of the card owed have ended in the present trouble."""
        return self.failures.count(self.trouble)


class State(msgspec.Struct, frozen=True):
    first: Seat
    past: ScoreSheet
    """Of the deals before this one."""
    deal: int = 0
    phase: Phase = "before"
    may_load: bool = False
    hopper: Hopper | None = None
    """None while the cards are dealt by hand."""
    turn: Seat | None = None
    """Who gets the next card. Known only with the dealer, and until the last lap is out."""
    blocker: Seat | None = None
    hushed: bool = False
    """This lap has had its one call."""
    callers: tuple[Seat, ...] = ()
    withdrawn: frozenset[Seat] = frozenset()
    """Who has said that their press in the last race was an accident."""
    claimer: Seat | None = None
    """Who may still ask for a claim's penalty card."""
    handed_out: int = 0
    """The cards of the whole match that the dealer owed and no longer does, however they went."""
    points: Points = {}
    calls: Calls = msgspec.field(default_factory=Counter)
    """Of this deal."""
    scored: ScoreSheet | None = None
    """With this deal too, once it has ended."""

    @property
    def sheet(self) -> ScoreSheet:
        return self.scored or self.past

    @property
    def has_card_in_doubt(self) -> bool:
        return self.hopper is not None and self.hopper.trouble == "unknown"

    @property
    def may_have_a_discard(self) -> bool:
        return self.hopper is None or self.hopper.has_pile

    @property
    def is_armed(self) -> bool:
        return self.phase == "play" and not self.hushed and self.may_have_a_discard


def moves_of(state: State, profile: Profile, seat: Seat) -> tuple[str, ...]:
    """The `do` of each move that the seat may make now, undoing apart."""
    hopper = state.hopper
    if state.phase in ("count", "ended"):
        return ("score", "tally")
    if hopper and hopper.is_running:
        return ("stop",) if state.phase == "dealing" and not hopper.trouble else ()
    if state.phase in ("before", "tie", "call"):
        return asked_of(state, seat)
    if state.has_card_in_doubt:
        return ("arrived", "retry")
    if hopper and hopper.trouble:
        return ("retry", "give", "manual", *(("count",) if state.phase != "dealing" else ()))
    return (*_in_turn(state, profile, seat), *asked_of(state, seat), "count")


def asked_of(state: State, seat: Seat) -> tuple[str, ...]:
    """The moves for which a seat is singled out, and so has its lamp lit."""
    if state.phase == "count":
        return () if seat in state.points else ("score", "tally")
    return _OF_A_CALLER.get(state.phase, ()) if seat in state.callers else ()


_OF_A_CALLER: dict[Phase, tuple[str, ...]] = {
    "tie": ("win", "accident"),
    "call": ("right", "wrong", "accident"),
    "claim": ("accident",),
}


def _in_turn(state: State, profile: Profile, seat: Seat) -> list[str]:
    if state.may_load:
        return ["load", "manual"]
    is_barred = {"block": state.blocker is not None, "take": not state.may_have_a_discard}
    moves = [do for do in profile.turn_moves if seat == state.turn and not is_barred.get(do)]
    moves += ["penalty"] if seat == state.claimer else []
    return [*moves, "skip"] if state.turn else moves
