"""What is on the screen, as plain values.

A scene is laid out on a table of 1920 by 1080 with y up, and scaled to fit the window. An item
keeps its `key` from scene to scene, so that it is made once and moved. How it moves is data too:
its `tweens`, which `timeline.Timeline` makes.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, TypeAlias

import msgspec

from kiosk.rules.cards import Card

WIDTH, HEIGHT = 1920, 1080

Colour: TypeAlias = tuple[float, float, float, float]
Key: TypeAlias = Hashable


class Pose(NamedTuple):
    """A centre, and how far it is turned anticlockwise, in degrees."""

    x: float
    y: float
    angle: float = 0

    def at(self, dx: float, dy: float, turn: float = 0) -> "Pose":
        """The pose that lies so far to the right and up, for somebody who reads this one."""
        x, y, angle = self
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        return Pose(x + dx, y + dy, angle + turn)

    def local(self, x: float, y: float) -> tuple[float, float]:
        """The inverse of `at`."""
        point = Pose(0, 0, -self.angle).at(x - self.x, y - self.y)
        return point.x, point.y


CENTRE = Pose(WIDTH / 2, HEIGHT / 2)


Property: TypeAlias = Literal["x", "y", "angle", "lift", "turn", "scale", "opacity", "part"]
"""What a tween changes. The first five rest at 0 and add up; the others rest at 1 and multiply.

`x` and `y` go right and up for somebody who reads the item. A card's `lift` is 1 at the top of a
flight, and its `turn` is 1 when it shows its back. `part` is how far an effect has got.
"""


class Tween(NamedTuple):
    """A property is `start` until `from_ns` on the monotonic clock, and `end` from `until_ns`."""

    property: Property
    start: float
    end: float
    from_ns: int
    until_ns: int
    easing: str = "linear"
    """A name in Kivy's `AnimationTransition`; or "arch" or "shake", which end as they start."""
    about: Pose | None = None
    """The centre and the axes of the motion, if they are not the item's own."""


Tweens: TypeAlias = tuple[Tween, ...]


class _Animated(msgspec.Struct, frozen=True, kw_only=True):
    tweens: Tweens = ()
    opacity: float = 1


class Item(_Animated, frozen=True):
    key: Key
    pose: Pose


class Box(Item, frozen=True):
    width: float
    height: float
    fill: Colour | None = None
    radius: float = 0
    line: Colour | None = None
    line_width: float = 3
    dashed: bool = False
    shadow: float = 0
    """How far its shadow shows below it."""


class Veil(Item, frozen=True):
    """Covers the whole window, margins too."""

    fill: Colour


class Text(Item, frozen=True):
    """Plain text, never markup. Its pose is the middle of its `align` side.

    Past `width` it wraps into at most `lines`, then shrinks by up to a quarter but not below
    `theme.SMALL`, then ends in "…". Letters that the font lacks are left out.
    """

    text: str
    size: float
    colour: Colour
    bold: bool = False
    align: Literal["left", "center", "right"] = "center"
    width: float = WIDTH
    lines: int = 1
    least: float = 0
    """Nor does it shrink below this."""


class Picture(Item, frozen=True):
    """A drawing in `assets/pictures`, such as "emblems/cat". `size` is its longer side."""

    name: str
    size: float
    tint: Colour = (1, 1, 1, 1)


class Icon(Item, frozen=True):
    """A picture of the group "symbols", such as "eye", in one colour."""

    name: str
    size: float
    colour: Colour


class Bitmap(Item, frozen=True):
    """Sharp black squares on white, as in a QR code. A row has a non-zero byte for each."""

    size: float
    rows: tuple[bytes, ...]


class Ring(Item, frozen=True):
    """Its `part` is drawn, clockwise from the top. Over `span_ns` that shrinks to nothing."""

    radius: float
    width: float
    colour: Colour
    span_ns: tuple[int, int] | None = None


class Tag(msgspec.Struct, frozen=True):
    """A number on a disc, in the middle of a card."""

    number: int
    fill: Colour
    ink: Colour
    least: float = 36
    """The width of its disc on a small card, if that fits."""


Style: TypeAlias = Literal["plain", "tile", "large tile"]
"""A tile is a rank over a suit. On a large one they reach its edges."""


class CardItem(Item, frozen=True):
    """A face that is taken away is gone in the same frame.

    Unless new tweens come with the change, a card glides to a new pose and turns up a new face.
    """

    width: float
    height: float
    face: Card | None = None
    style: Style = "plain"
    mark: Colour | None = None
    dim: bool = False
    tag: Tag | None = None
    """It shows only while the card is face down and at its place."""
    badge: str = ""
    """A few letters on a disc in two corners of its face, such as what it is worth."""
    symbols: tuple[str, ...] = ()
    """Icons on a band across the middle of its face, such as what it can do."""
    four_colours: bool = False
    """Diamonds are orange and clubs are green."""


class Stamp(NamedTuple):
    """When a finger or a key was seen to come down. It may truly have been `late_ns` sooner."""

    at_ns: int
    late_ns: int = 0


class Zone(msgspec.Struct, frozen=True):
    """Where a touch does something. A contact belongs to the last zone under its first point.

    A contact keeps the callbacks that it began with, so it answers the question that was on the
    screen then. A zone with none only stops touches from reaching those under it.
    """

    key: Key
    pose: Pose
    width: float
    height: float
    tap: Callable[[], None] | None = None
    """The contact ended inside, without having dragged, held, or rested there for long."""
    hold: Callable[[], None] | None = None
    """The contact stayed for a moment, while a bar showed its progress."""
    press: Callable[[int], None] | None = None
    """The contact began. It is given the time of its frame."""
    race: Callable[[Stamp], None] | None = None
    """The contact began. It is given the touch panel's own time, or else its frame's."""
    release: Callable[[], None] | None = None
    """The contact ended, anywhere and for any reason."""
    drags: Key | None = None
    """The card that follows the contact, and glides back when it ends."""
    drop: Callable[[Key | None], None] | None = None
    """A drag ended. It is given the key of the zone under it."""
    discreet: bool = False
    """It shows no sign of being touched."""
    group: int = 0
    exclusive: bool = False
    """While this is pressed, every other contact in its `group` is void: a cupped hand."""


@dataclass(slots=True)
class Scene:
    items: list[Item] = field(default_factory=list)
    """From the bottom up. A card that flies or is dragged passes over all but what is veiled."""
    zones: list[Zone] = field(default_factory=list)
    shown: dict[Key, Callable[[int], None]] = field(default_factory=dict)
    """Each is called once, with the time, when a frame showing that card's face has been put up."""


class Director(Protocol):
    """What the stage plays. Called only on the main thread."""

    def scene(self, now_ns: int) -> Scene:
        """Asked before a frame, if a callback has run or the stage was woken since the last."""

    def key(self, name: str, down: bool, stamp: Stamp) -> None:
        """A key went down or up, as "1", "escape", "enter" or "backspace". Never a repeat."""

    def typed(self, text: str) -> None: ...

    def contact(self, finger: int, at: Pose | None) -> None:
        """A contact began or moved, in a zone or not; or it ended, with None."""


class Stage(Protocol):
    """What a director may ask of the stage."""

    def wake(self, after_s: float = 0) -> None:
        """Ask for a new scene, now or later. The only call that any thread may make."""

    def play(self, sound: str, after_s: float = 0, volume: float = 1) -> None: ...

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        """The width of one line."""

    def stop(self) -> None: ...
