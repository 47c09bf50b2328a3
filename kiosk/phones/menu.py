"""A phone's page that is not a hand: the lobby, the options, the pause, the podium."""

from typing import Literal

import msgspec

from kiosk.controls.offer import Tap


class MenuItem(msgspec.Struct, frozen=True, omit_defaults=True):
    """A button, or with no tap a line to read."""

    label: str
    tap: Tap | None = None
    picture: str = ""
    """A drawing in `assets/art`, such as "emblems/cat"."""
    colour: int = 0
    """The number of the colour that it wears, if any."""
    note: str = ""
    """A second, smaller line."""
    value: str = ""
    """At the end of the line: a score, or what an option is set to."""
    chosen: bool | None = None
    """For a switch, or one of several choices."""
    main: bool = False
    disabled: bool = False


class Section(msgspec.Struct, frozen=True, omit_defaults=True):
    title: str
    items: list[MenuItem]
    shape: Literal["list", "row", "tiles"] = "list"
    """One under another; side by side, to choose one; or a grid of large pictures."""


class Field(msgspec.Struct, frozen=True, omit_defaults=True):
    """One line of text. Whatever is typed is sent as the last part of `tap`."""

    label: str
    tap: Tap
    submit: str
    longest: int
    value: str = ""


class Menu(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    """A new name is a new page, which is shown from its top."""
    title: str
    text: str = ""
    sections: list[Section] = []
    field: Field | None = None
    buttons: list[MenuItem] = []
    """Always in view."""
    celebrates: bool = False
