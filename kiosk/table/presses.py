"""A press is a seat, a time, and how far off that time may be."""

from collections.abc import Collection
from typing import Literal, TypeAlias

import msgspec

from kiosk.rules.actions import Seat

MS = 1_000_000
IN_FLIGHT_NS = 3 * MS
"""How long after its timestamp an event may still be on its way out of the kernel."""
LONGEST_WAIT_NS = 250 * MS
"""A race is decided no later than this after its first press, head starts aside."""
HOLD_NS = 250 * MS
"""A button that is down for this long is being held. A shorter press is a tap."""
STUCK_NS = 11_000 * MS
"""A button that is down for this long is taken to have jammed."""

Kind: TypeAlias = Literal["gpio", "usb", "screen", "phone", "bot"]
"""A "screen" press is a touch, a click, or a key in the window."""


class Source(msgspec.Struct, frozen=True):
    """A kind of button, and how well it tells the time."""

    kind: Kind
    late_ns: int = 0
    """A stamp may be this much later than the finger: a polling interval, or a frame."""
    early_ns: int = 0
    """A stamp may be this much earlier than the finger, if it comes from another clock."""
    delay_ns: int = IN_FLIGHT_NS
    """How long after its stamp a press may still be on its way to the table."""

    @property
    def off_ns(self) -> int:
        """The length of the span in which the finger came down."""
        return self.late_ns + self.early_ns


GPIO = Source("gpio")
SCREEN = Source("screen")
BOT = Source("bot")


class Down(msgspec.Struct, frozen=True):
    """A confirmed press, in a race or not."""

    seat: Seat
    at_ns: int
    source: Source
    held: bool = False
    """An `Up` will follow."""


class Up(msgspec.Struct, frozen=True):
    """A held button was released."""

    seat: Seat
    at_ns: int
    kind: Kind


def ties_until_ns(press: Down, other: Source, tie_ns: int) -> int:
    """The last stamp from `other` that `press` does not beat.

    To beat it, `press` must be both more than `tie_ns` ahead and surely earlier.
    """
    return press.at_ns + max(tie_ns, press.source.early_ns + other.late_ns)


def is_beaten(press: Down, rivals: Collection[Down], tie_ns: int) -> bool:
    return any(press.at_ns > ties_until_ns(rival, press.source, tie_ns) for rival in rivals)
