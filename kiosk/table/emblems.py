"""The emblem that stands for a player, as a picture and as a tune."""

from kiosk.rules.actions import Seat
from kiosk.table.players import Player

EMBLEMS = (
    *("sardine", "rooster", "octopus", "tram", "cat", "swallow"),
    *("dog", "sun", "nata", "guitar", "caravel", "lighthouse"),
)
"""The first six belong to seats 1 to 6."""
ROBOT = "robot"


def emblem_of(seat: Seat, player: Player) -> str:
    """A person keeps their emblem while a robot stands in for them."""
    return EMBLEMS[seat - 1] if player.is_a_persons else ROBOT


def picture_of(emblem: str, mood: str = "calm") -> str:
    """Only a robot has moods: calm, thinking, glad and sorry."""
    return f"robots/{mood}" if emblem == ROBOT else f"emblems/{emblem}"


def tune_of(emblem: str) -> str:
    return f"tune-{emblem}"
