"""Everything that the table asks of the world. All but `Light` are carried out in order."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec

from kiosk.rules.actions import Seat
from kiosk.table.journal import Entry, Summary
from kiosk.table.snapshot import Hand, Snapshot


class Light(msgspec.Struct, frozen=True):
    seats: frozenset[Seat]


class Begin(msgspec.Struct, frozen=True):
    entries: Sequence[Entry]
    summary: Summary


class Reopen(msgspec.Struct, frozen=True):
    match_id: int


class Append(msgspec.Struct, frozen=True):
    entries: Sequence[Entry]
    summary: Summary


class Remember(msgspec.Struct, frozen=True):
    preferences: dict[str, Any]


class ShowSnapshot(msgspec.Struct, frozen=True):
    snapshot: Snapshot
    phones: dict[Seat, Hand]
    """The hands that are held on phones. The screen is never given them."""


Write: TypeAlias = Begin | Reopen | Append | Remember
