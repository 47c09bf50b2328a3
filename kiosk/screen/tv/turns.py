"""What does not fit takes turns, since nobody can scroll a television."""

from collections.abc import Sequence
from typing import TypeVar

from kiosk.screen.scene import Stage
from kiosk.screen.wrap import lines_of

TURN_S = 10
_Thing = TypeVar("_Thing")


def whose_turn(
    things: Sequence[_Thing], stage: Stage, elapsed_ns: int, turn_s: float = TURN_S
) -> _Thing:
    """It asks for a new scene when the next one's turn comes."""
    turns, gone_s = divmod(elapsed_ns / 1e9, turn_s)
    if len(things) > 1:
        stage.wake(turn_s - gone_s + 0.01)
    return things[int(turns) % len(things)]


def pages_of(text: str, stage: Stage, size: float, width: float, lines: int) -> list[str]:
    """Each has at most so many lines."""
    rows = lines_of(stage, text, size, width, bold=False)
    return ["\n".join(rows[first : first + lines]) for first in range(0, len(rows), lines)]
