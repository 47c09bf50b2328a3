"""What a phone is sent: all that it shows, already in its language, and the taps on offer."""

from typing import Literal

import msgspec

from kiosk.controls.offer import Tap
from kiosk.phones.menu import Menu
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import View


class Part(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class PhoneButton(Part, frozen=True):
    label: str
    tap: Tap
    main: bool = False
    pale: bool = False
    """A main button that must not be mistaken for the one beside it."""
    disabled: bool = False
    picture: str = ""
    """A drawing in `assets/art`, such as "symbols/draw"."""
    seat: Seat | None = None
    """Whose emblem it bears."""
    sign: str = ""
    """Shown in place of the label, which a screen reader still says."""


class MeldPlace(Part, frozen=True):
    """Somewhere on a meld that the picked card can go."""

    label: str
    tap: Tap
    picture: str
    end: Literal["low", "high"] | None = None


class Tile(Part, frozen=True):
    """A card, its back, or the gap where one was."""

    label: str
    """What a screen reader says."""
    face: Card | None = None
    gap: bool = False
    number: str = ""
    """On a back: its slot, or how many are in the stock."""
    badge: str = ""
    """On a face: what it is worth, or that it is new."""
    tap: Tap | None = None
    picked: bool = False
    marked: bool = False
    dead: bool = False
    """Greyed: a discard that can no longer be taken, or a card that a lesson is not about."""
    turns_ms: int = 0
    """In the count, it stays face down for so long, as it does on the table."""
    grip: Tap | None = None
    """It can be dragged. This goes after the first word of the `drop` that it lands on."""
    drop: Tap | None = None


class Group(Part, frozen=True):
    title: str
    tiles: list[Tile]
    shape: Literal["loose", "slots", "meld"] = "loose"
    """In as many rows as it takes; in two rows, as on the table; or edge to edge on a tray."""
    note: str = ""
    seat: Seat | None = None
    """Whose emblem it bears."""
    picture: str = ""
    """Beside the emblem: a crown, or a padlock."""
    places: list[MeldPlace] = []
    """They share its width from left to right, and are lit."""
    tap: Tap | None = None
    """For the whole of it."""
    drops: list[Tap] = []
    """They share its width too."""


class Keypad(Part, frozen=True):
    entered: str
    total: str
    keys: list[PhoneButton]
    columns: int


class SmallMoment(Part, frozen=True):
    """The moment that the table is showing."""

    name: str
    began_ms: int
    """It tells one moment from the next."""
    ms: int
    seats: tuple[Seat, ...]
    picture: str = ""
    card: Tile | None = None
    hands: dict[Seat, str] = {}
    """The drawing of what each has thrown. All show a fist until `clash_ms`."""
    clash_ms: int = 0


class PhoneLayout(Part, frozen=True):
    """What depends on the game."""

    heading: str = ""
    """The level, or the game's number."""
    advice: str = ""
    """What must be done with real cards, or to the dealer."""
    story: str | None = None
    """In place of the last moves."""
    stock: Tile | None = None
    top: Tile | None = None
    scores: list[Group] = []
    """The best first."""
    table: list[Group] = []
    hand: list[Group] = []
    keypad: Keypad | None = None
    moment: SmallMoment | None = None
    four_colours: bool = False
    """The suits always have them, and not only for somebody with that help."""
    sorters: list[PhoneButton] = []
    """They arrange the hand."""
    tools: list[PhoneButton] = []
    """Pause, the hint and the like. The table adds these."""
    buttons: list[PhoneButton] = []
    """The table adds these too: every choice that is not a place or a key."""


class PhonePage(Part, frozen=True, kw_only=True):
    language: str
    words: dict[str, str]
    """The page's own few texts."""
    seat: Seat
    """0 for a phone that has none yet."""
    colours: dict[Seat, int]
    """The number of the colour that is worn at each seat."""
    emblems: dict[Seat, str] = {}
    """The drawing of each player's."""
    name: str
    status: str
    """Whose turn it is, or why there is nothing to do."""
    large_print: bool = False
    four_colours: bool = False
    calm: bool = False
    score: str = ""
    story: str = ""
    """A line for each of the last moves, the latest last."""
    recap: list[str] = []
    awaited: list[Seat] = []
    asked: bool = False
    nudged: bool = False
    """It has kept the others waiting."""
    prompt: int = 0
    """Sent back with each tap."""
    instruction: str = ""
    warns: bool = False
    hint: str = ""
    note: str = ""
    """A lesson's."""
    note_for: list[Seat] = []
    """Whose part it is."""
    skips: Tap | None = None
    """What a touch sends that is on no button, during a duel or the count."""
    looking: bool = False
    """It shows a look that is given once, so the phone must say when that has been seen."""
    layout: PhoneLayout = PhoneLayout()
    menu: Menu | None = None
    """Shown in place of the hand."""
    view: View | None = None
    """The seat's view, as `gringo replay --seat` prints it."""
