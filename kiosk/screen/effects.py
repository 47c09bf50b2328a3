"""The items that moments are made of. Like any other, each is still unless it has tweens."""

from typing import Literal

from kiosk.screen.scene import Colour, Item, Pose


class Rays(Item, frozen=True):
    """A disc of sun rays. Scale it up for a wave, and turn it for a sunburst.

    As its `part` falls to 0, a hole opens from the centre, so a wave can pass on and leave nothing.
    """

    radius: float
    colour: Colour
    outer: Colour | None = None
    """The colour at its edge, if that is another. Translucent colours make rays of light."""
    rim: Colour | None = None
    sector: float = 360
    """So many degrees of the disc, half to each side of its top: one player's side of a duel."""


class Glow(Item, frozen=True):
    """An oval of light that fades to nothing at its edge."""

    width: float
    height: float
    colour: Colour


class Line(Item, frozen=True):
    """From its pose towards `end`, as far as its `part`. Its ends are round."""

    end: Pose
    width: float
    colour: Colour


class Number(Item, frozen=True):
    """A bold whole number, which its `part` takes from `start` to `end`."""

    start: int
    end: int
    size: float
    colour: Colour


class Confetti(Item, frozen=True):
    """Paper and tiles, which its `part` moves. There is nothing to see at 0 and at 1.

    A "burst" flies out as far as `reach`. A "rain" falls through a square that reaches so far.
    """

    kind: Literal["burst", "rain"]
    reach: float
    seed: int = 0
    count: int = 70
    tiles: float = 0.3
    """The share of the pieces that are tiles."""
