"""What a phone is sent: all that it shows, already in its language, and the taps on offer."""

from typing import NamedTuple

import msgspec

from kiosk.controls.offer import PILE, Choice, Tap
from kiosk.locale import say
from kiosk.locale.catalog import Translator
from kiosk.phones.menu import Menu
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import View
from kiosk.rules.words import card_name
from kiosk.table.snapshot import MatchState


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


class PhoneButton(Part, frozen=True):
    label: str
    tap: Tap
    main: bool = False
    pale: bool = False
    """A main button that must not be mistaken for the one beside it."""
    disabled: bool = False
    name: str = ""
    """What a screen reader says, if the label is only a sign."""


class PhoneLayout(Part, frozen=True):
    """What depends on the game."""

    top: Tile | None = None
    scores: list[Group] = []
    """Once a deal has ended, the best first."""
    table: list[Group] = []
    hand: list[Group] = []
    tools: list[PhoneButton] = []
    buttons: list[PhoneButton] = []


class PhonePage(Part, frozen=True, kw_only=True):
    language: str
    words: dict[str, str]
    """The page's own few texts."""
    seat: Seat
    colours: dict[Seat, int]
    """The number of the colour that is worn at each seat."""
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
    note: str = ""
    """A lesson's."""
    note_for: list[Seat] = []
    """Whose part it is."""
    looking: bool = False
    """It shows a look that is given once, so the phone must say when that has been seen."""
    layout: PhoneLayout = PhoneLayout()
    menu: Menu | None = None
    """Shown in place of the hand."""
    view: View | None = None
    """The seat's view, as `gringo replay --seat` prints it."""


class Recipient(NamedTuple):
    """Whom a game lays out a page for."""

    seat: Seat
    put: Translator
    match: MatchState

    def name(self, seat: Seat) -> str:
        return self.put(self.match.names[seat])

    def tile(self, card: Card) -> Tile:
        return Tile(self.put(card_name(card)), card)

    def top(self, *, is_dead: bool = False) -> Tile | None:
        top = self.match.view.top
        if self.match.card_is_coming:
            return Tile(self.put(say("face down")))
        if top and is_dead:
            return Tile(self.put(say("{card}, out of play", card=card_name(top))), top, dead=True)
        return self.tile(top) if top else None

    def button(self, choice: Choice, sign: str = "") -> PhoneButton:
        label, is_pale = self.put(choice.label), choice.tap == PILE
        name = label if sign else ""
        return PhoneButton(
            sign or label, choice.tap, choice.main, is_pale, not choice.enabled, name
        )
