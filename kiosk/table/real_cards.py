"""The table's side of the dealer: what the game owes goes out as orders, and comes back as actions.

A `Launch` is in the journal before its `ThrowCard` reaches the link. So a match that is resumed
with a card in flight knows of it, and asks the players instead of throwing it again.
"""

from itertools import count

from msgspec.structs import replace

from kiosk.rules.actions import Action, Seat
from kiosk.rules.real.actions import Land, Launch, Rearm
from kiosk.rules.real.view import RealView
from kiosk.table import inputs
from kiosk.table.dealing import (
    DealerOrder,
    DealerState,
    Outcome,
    Report,
    SetAngles,
    ThrowCard,
    Thrown,
)
from kiosk.table.match import Match
from kiosk.table.snapshot import Dealer
from kiosk.table.timing import Timing

CLAIM_S = 3
"""How long a claim keeps its lamp, before the buttons arm themselves again."""


class DealerOrders:
    """The orders for the link, and its answers. It outlives a match."""

    def __init__(self) -> None:
        self.dealer = Dealer()
        self._tickets = count(1)
        self._unsent: list[DealerOrder] = []
        self._trial: int | None = None
        self._last: Thrown | None = None

    def handle(self, message: Report | inputs.DealerInput) -> None:
        match message:
            case DealerState():
                self.dealer = replace(self.dealer, state=message)
            case Thrown(ticket, outcome) if ticket == self._trial:
                self._trial, self.dealer = None, replace(self.dealer, trial=outcome)
            case Thrown():
                self._last = message
            case inputs.TryThrow(seat, angle, strength) if self._trial is None:
                self._trial = self.throw(seat, angle, strength)
                self.dealer = replace(self.dealer, trial="flying" if self._trial else "absent")
            case inputs.Calibrate(angles, strengths):
                self._unsent.append(SetAngles(angles, strengths))
            case inputs.Calibrated(angles, strengths):
                self.dealer = replace(self.dealer, angles=angles, strengths=strengths)

    def throw(
        self, seat: Seat, angle: float | None = None, strength: int | None = None
    ) -> int | None:
        """Its ticket, or None if there is no dealer to take it."""
        if not self.dealer.is_ready:
            return None
        ticket = next(self._tickets)
        self._unsent.append(ThrowCard(ticket, seat, angle, strength))
        return ticket

    def outcome(self, ticket: int) -> Outcome | None:
        return self._last.outcome if self._last and self._last.ticket == ticket else None

    def take_orders(self) -> list[DealerOrder]:
        orders, self._unsent = self._unsent, []
        return orders


class RealCardActions:
    """Makes the table's own actions in one match. With cards on the screen it has none to make."""

    def __init__(self, match: Match, orders: DealerOrders, timing: Timing) -> None:
        self._match, self._orders, self._timing = match, orders, timing
        self._ticket: int | None = None
        self.due_ns: int | None = None

    def advance(self, now_ns: int) -> bool:
        """True if it made one."""
        view = self._match.view
        if not isinstance(view, RealView):
            return False
        actions = self._deal(view) or self._rearm(view, now_ns)
        for action in actions:
            self._match.play(action)
        return bool(actions)

    def suspend(self) -> None:
        """No time runs until the next `advance`. A card in flight lands then."""
        self.due_ns = None

    def _deal(self, view: RealView) -> list[Action]:
        if not view.hopper or not view.hopper.is_running:
            return []
        if not view.hopper.flying:
            self._ticket = self._orders.throw(view.hopper.owed[0])
            return [Launch()] if self._ticket else [Launch(), Land("absent")]
        # With no ticket, it was launched before the table last stopped.
        outcome = self._orders.outcome(self._ticket) if self._ticket else "unknown"
        return [] if outcome is None else [Land("unknown" if outcome == "aimed" else outcome)]

    def _rearm(self, view: RealView, now_ns: int) -> list[Action]:
        if view.phase != "claim":
            self.due_ns = None
        elif self.due_ns is None:
            self.due_ns = now_ns + self._timing.paced_ns(CLAIM_S)
        elif self.due_ns <= now_ns:
            self.due_ns = None
            return [Rearm()]
        return []
