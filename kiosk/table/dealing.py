"""What the table and the dealer's link say to each other.

One card is in flight at a time. The table gives an order; the link answers it exactly once, with a
`Thrown` that bears the same ticket, however the dealer fares. Between answers the link reports a
`DealerState` whenever that changes.
"""

from typing import Literal, TypeAlias

import msgspec

from kiosk.locale import Phrase, say
from kiosk.rules.actions import Seat


class ThrowCard(msgspec.Struct, frozen=True):
    """Deal one card to a seat."""

    ticket: int
    """Any number of the table's choosing. It only comes back in the answer."""
    seat: Seat
    angle: float | None = None
    """In place of the seat's own angle, for a test throw while calibrating."""
    strength: int | None = None
    """Likewise: how hard to throw, in per cent."""


class Aim(msgspec.Struct, frozen=True):
    """Turn the turret and throw nothing. Its answer's outcome is "aimed" if it got there."""

    ticket: int
    angle: float
    """Degrees clockwise from the home switch, seen from above."""


class SetAngles(msgspec.Struct, frozen=True):
    """The angles of seats 1 to 6 from now on. It has no answer, and saves nothing."""

    angles: tuple[float, ...]
    strengths: tuple[int, ...] = ()
    """Left out, they stay as they were."""


DealerOrder: TypeAlias = ThrowCard | Aim | SetAngles

Outcome: TypeAlias = Literal["dealt", "aimed", "empty", "jam", "no_home", "absent", "unknown"]
"""After "empty", "jam", "no_home" and "absent" surely no card came out, and the order may be given
again. After "unknown" (a reset or a lost line in mid-card) the players must be asked."""


class Thrown(msgspec.Struct, frozen=True):
    ticket: int
    outcome: Outcome


class DealerState(msgspec.Struct, frozen=True):
    """Until the first of these, the dealer is absent."""

    status: Literal["absent", "connecting", "ready", "wrong_firmware"]
    words: Phrase
    """For the players: how things stand, and what to do."""
    port: str | None = None
    is_outdated: bool = False
    """It is ready, but this program has better firmware for it."""


Report: TypeAlias = Thrown | DealerState


def advice(outcome: Outcome) -> Phrase | None:
    """What to tell the players about an order that did not end well."""
    return _ADVICE.get(outcome)


_ADVICE: dict[Outcome, Phrase] = {
    "empty": say("The dealer is out of cards. Put cards in its hopper."),
    "jam": say("A card is stuck in the dealer. Put it back in the hopper and square the cards."),
    "no_home": say("The dealer cannot find its starting point. Check that it turns freely."),
    "absent": say("The dealer is not answering. Check its cable, or deal by hand."),
    "unknown": say("The dealer was cut off in mid-card. Did the card come out?"),
}
