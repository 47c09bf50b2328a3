"""What a phone is sent: all that it shows, already in its language, and the taps on offer."""

import msgspec

from kiosk.controls.offer import Tap
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import View

HINT: Tap = ("hint",)
NEXT: Tap = ("next",)
PAUSE: Tap = ("pause",)
GO_ON: Tap = ("go on",)


class Part(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Tile(Part, frozen=True):
    """A card, its back, or the gap where one was."""

    label: str
    """What a screen reader says."""
    face: Card | None = None
    gap: bool = False
    note: str = ""
    tap: Tap | None = None
    picked: bool = False
    marked: bool = False
    dead: bool = False
    """A discard that can no longer be taken."""


class Group(Part, frozen=True):
    title: str
    tiles: list[Tile]
    slots: bool = False
    """They lie as on the table, in two rows."""
    note: str = ""
    seat: Seat | None = None
    """Whose it is, if that is shown as a badge."""


class Button(Part, frozen=True):
    label: str
    tap: Tap
    main: bool = False
    pale: bool = False
    """A main button that must not be mistaken for the one beside it."""
    twice: bool = False
    """It asks for a second tap, where the table asks for a hold."""
    name: str = ""
    """What a screen reader says, if the label is only a sign."""


class Layout(Part, frozen=True):
    """What depends on the game."""

    top: Tile | None = None
    scores: list[Group] = []
    """Once a deal has ended, the best first."""
    table: list[Group] = []
    hand: list[Group] = []
    tools: list[Button] = []
    buttons: list[Button] = []


class Page(Part, frozen=True, kw_only=True):
    language: str
    words: dict[str, str]
    """The page's own few texts."""
    seat: Seat
    name: str
    status: str
    """Whose turn it is, or why there is nothing to do."""
    score: str = ""
    story: str = ""
    stock: str = ""
    asked: bool = False
    prompt: int = 0
    """Sent back with each tap."""
    instruction: str = ""
    hint: str = ""
    layout: Layout = Layout()
    view: View | None = None
    """The seat's view, as `gringo replay --seat` prints it."""
