"""The result of one check."""

from typing import Literal, TypeAlias

import msgspec

from kiosk.locale import Words
from kiosk.rules.actions import Seat

Status: TypeAlias = Literal["pass", "warn", "fail", "skip"]
"""Only "fail" makes a command's status other than 0. "skip" is for what cannot be tried here."""


class Check(msgspec.Struct, frozen=True):
    name: str
    """Stable, for scripts: "part.what", as in "button.stuck"."""
    status: Status
    found: Words
    """What was seen, as a sentence."""
    remedy: Words = ""
    """What to do about it, unless `found` already says."""
    seat: Seat | None = None
    figures: dict[str, float] = {}
    """What was measured, with the unit in each key."""
