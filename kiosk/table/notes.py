"""What the journal holds that the rules do not: notes, and a header's extra keys."""

from typing import Annotated, TypeAlias, TypeVar

import msgspec

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.table.journal import Entry

T = TypeVar("T")
_DAY_MS = 86_400_000


class _Note(msgspec.Struct, frozen=True, tag_field="note", tag=str.lower):
    pass


class Key(_Note, frozen=True):
    """Tells this match from every other. As a note it is in no record, so no copy shares it."""

    key: str


class SeatNote(_Note, frozen=True):
    seat: Seat


class Looked(SeatNote, frozen=True):
    """The seat has had the look that it is entitled to now."""


class HandOrder(SeatNote, frozen=True, tag="order"):
    cards: tuple[Card, ...]
    drafts: tuple[tuple[Card, ...], ...] = ()


class Bot(SeatNote, frozen=True):
    """A bot has taken over, or given the seat back."""

    level: str | None


class Behind(SeatNote, frozen=True):
    """A press that came after its race was written down."""

    ms: float


Note: TypeAlias = Key | Looked | HandOrder | Bot | Behind


class RaceRules(msgspec.Struct, frozen=True):
    seconds: Annotated[float, msgspec.Meta(ge=1, le=10)]
    tie_ms: Annotated[float, msgspec.Meta(ge=0, le=250)]


def note_of(entry: Entry) -> Note | None:
    """None for one that makes no sense: the match is whole without it."""
    try:
        note: Note = msgspec.convert(entry, Note)
    except msgspec.ValidationError:
        return None
    return note


def press_times(race: Entry) -> dict[Seat, float]:
    """Those of its "ms" that could have been measured."""
    times = extra(race, "ms", dict[Seat, float], {})
    return {seat: ms for seat, ms in times.items() if 0 <= ms < _DAY_MS}


def extra(entry: Entry, key: str, kind: type[T], default: T) -> T:
    """A record may carry any extra key with any value, so one that is not ours is passed over."""
    try:
        return msgspec.convert(entry.get(key), kind, str_keys=True)
    except msgspec.ValidationError:
        return default
