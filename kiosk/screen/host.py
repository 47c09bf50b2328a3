"""What a page may ask of the screen that shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.screen.equipment import Equipment
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Stage
from kiosk.settings import Settings
from kiosk.settings.learning import AnyButton
from kiosk.table.archive import Archive
from kiosk.table.games import Games
from kiosk.table.inputs import Input
from kiosk.table.snapshot import Snapshot


class ButtonSetup(Protocol):
    """The real buttons, for the page that learns them."""

    settings: Settings

    @property
    def troubles(self) -> list[Words]:
        """Why devices that are plugged in cannot be read, each with its remedy."""

    def listen(self, listener: Callable[[AnyButton], None] | None) -> None:
        """It is given every press of any button, from any thread, and must only enqueue."""

    def keep(self, settings: Settings) -> None:
        """Use these buttons, and save them."""


@dataclass(frozen=True)
class Services:
    """What lies beyond the table. None of it may keep a frame waiting."""

    send: Callable[..., None]
    """Takes any number of inputs for the table, to be handled together."""
    archive: Archive
    games: Games
    power_off: Callable[[], None] | None = None
    """Only a kiosk has it."""
    equipment: Equipment | None = None
    """Only a kiosk has it."""
    buttons: ButtonSetup | None = None


class Page(Protocol):
    def draw(self, paint: Painter, snapshot: Snapshot) -> None: ...


class Host(Protocol):
    stage: Stage
    services: Services
    games: Games
    upright: bool
    """All text reads from one side, as in a window."""
    typist: Callable[[str], None] | None
    """While a page sets this it gets what is typed, with "\\b" and "\\n", and keys do not race."""
    fingers: dict[int, tuple[float, float]] | None
    """While a page sets this, it is kept up to date with every contact."""

    def send(self, message: Input) -> None:
        """All that is sent in one frame reaches the table together."""

    def sound(self, name: str, after_s: float = 0) -> None: ...

    def open(self, page: Page) -> None:
        """Show it on top. A page that is open stays beneath it, unseen, until this one closes."""

    def close(self) -> None:
        """Back to the page before."""


Door: TypeAlias = tuple[str, Words, str, Callable[[Host, Seat], Page]]
"""A button that opens a page facing a seat: its key, its label, its icon and the page."""
