"""What one seat may see of a match of Eleven."""

from typing import Literal, TypeAlias

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.eleven.events import Scored
from kiosk.rules.eleven.house import House
from kiosk.rules.eleven.levels import Contract
from kiosk.rules.eleven.melds import Cards, Meld
from kiosk.rules.game import View

Phase: TypeAlias = Literal["offer", "race", "draw", "play", "ended"]
"""In the order of a turn: the player has priority over the discard; the rest race for it; the
player must draw; the player lays, adds and discards. "ended" also holds before the first deal."""


class ElevenView(View, frozen=True, kw_only=True):
    """`turn` passes to the next player at the discard."""

    house: House
    level: int
    """The one being played, or just ended; before the first deal, the first."""
    contract: Contract
    phase: Phase
    hand: Cards
    """The seat's own cards, in the order that they came. Empty in the public view."""
    new: Cards
    """Those of them that came since the deal and since the seat's last discard."""
    counts: dict[Seat, int]
    down: tuple[Seat, ...]
    melds: tuple[Meld, ...]
    pile: int
    """How many cards it holds."""
    live: bool
    """Whether the top discard can still be taken or claimed."""
    discarder: Seat | None
    """Who made the latest discard."""
    racers: tuple[Seat, ...]
    """Who may race for the top discard, the seat that plays soonest first."""
    rebuilds: int
    """How many more times the pile may become the stock."""
    sheet: tuple[Scored, ...]
    winners: tuple[Seat, ...]
    """Empty until the match is over, as `losers` is."""
    losers: tuple[Seat, ...]
    shown: dict[Seat, Cards] = msgspec.field(default_factory=dict)
    """Every hand, once a level is over. Empty while one is being played."""
