"""What everybody sees of a match with real cards. No seat sees more."""

from kiosk.rules.actions import Seat
from kiosk.rules.game import View
from kiosk.rules.real.profile import Worth
from kiosk.rules.real.state import Hopper, Phase
from kiosk.rules.scoring import Points


class RealView(View, frozen=True, kw_only=True):
    """`asks` holds only what singles a seat out, since it lights the lamps. `moves` holds all."""

    moves: dict[Seat, tuple[str, ...]]
    phase: Phase
    armed: bool
    first: Seat
    levels: tuple[int, ...]
    """Those of the match; none in Gringo."""
    hand: int
    pack: dict[str, Worth]
    hopper: Hopper | None
    has_run_out: bool
    """The hopper is empty, and the rules allow no more rebuilds."""
    blocker: Seat | None
    callers: tuple[Seat, ...]
    points: Points
    """Of this deal, as far as they have been entered."""
    sheet: tuple[Points, ...]
    winners: tuple[tuple[Seat, ...], ...]
    """Of each deal on the sheet."""
    leaders: tuple[Seat, ...]

    @property
    def served(self) -> Seat | None:
        """Whom the next card is for. `turn` has moved on while one is still owed."""
        hopper = self.hopper
        if hopper and hopper.owed and (hopper.trouble or self.phase != "dealing"):
            return hopper.owed[0]
        return self.turn
