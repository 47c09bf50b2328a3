"""What the journal holds that the rules do not: notes, and a header's extra keys."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.table.journal import Entry
from kiosk.table.people import GUEST, Person
from kiosk.table.photo_finish import RaceTimes
from kiosk.table.players import Player
from kiosk.table.racers import LONGEST_MS, HeadStart, HeadStartMs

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


class TakenBack(SeatNote, frozen=True):
    """The last action before this does not stand."""


class HandOrder(SeatNote, frozen=True, tag="order"):
    cards: tuple[Card, ...]
    drafts: tuple[tuple[Card, ...], ...] = ()


class Bot(SeatNote, frozen=True):
    """A bot has taken over, or given the seat back."""

    level: str | None


class Who(SeatNote, frozen=True, omit_defaults=True):
    """Somebody whom the header does not name."""

    person: Person


class Behind(SeatNote, frozen=True, omit_defaults=True):
    """A press that came after its race was written down."""

    ms: float
    off_ms: float | None = None


class NewHeadStart(SeatNote, frozen=True, tag="head_start"):
    """From the next race on."""

    ms: HeadStartMs
    automatic: bool


class Coming(SeatNote, frozen=True, omit_defaults=True):
    """Somebody will be at this seat in the next deal."""

    person: Person = GUEST


class Going(SeatNote, frozen=True):
    """Nobody will be at this seat in the next deal."""


class Gone(_Note, frozen=True):
    """Whose points the header's earlier deals hold under this number."""

    number: int
    person: Person


class Earlier(_Note, frozen=True, omit_defaults=True):
    """What the awards need of the header's earlier deals, by the numbers that those use."""

    counts: dict[str, dict[Seat, int]] = {}
    quickest: tuple[float, Seat, Annotated[int, msgspec.Meta(ge=0, le=3)]] | None = None


LineUpNote: TypeAlias = Coming | Going | Gone
Note: TypeAlias = (
    LineUpNote | Earlier | Key | TakenBack | Looked | HandOrder | Bot | Who | Behind | NewHeadStart
)


class RaceRules(msgspec.Struct, frozen=True):
    seconds: Annotated[float, msgspec.Meta(ge=1, le=10)]
    tie_ms: Annotated[float, msgspec.Meta(ge=0, le=250)]


def note_of(entry: Entry) -> Note | None:
    """None for one that makes no sense: the match is whole without it."""
    try:
        note: Note = msgspec.convert(entry, Note, str_keys=True)
    except msgspec.ValidationError:
        return None
    return note


def who(seat: Seat, person: Person) -> Who:
    """Enough to find a known person again, and for a guest their helps too."""
    if person.name:
        return Who(seat, GUEST)
    look = Person("", person.emblem, person.colour, person.is_guest)
    return Who(seat, replace(look, helps=person.helps) if person.is_guest else look)


def look_of(person: Person) -> Person:
    """A note holds no name."""
    return Person("", person.emblem, person.colour)


def with_changed(note: Note, old: Person, new: Person) -> Note:
    """Once somebody has another look; or has been deleted, and so was a guest."""
    match note:
        case Who(seat, person) if person.key == old.key:
            return who(seat, new)
        case Coming(person=person) | Gone(person=person) if person == look_of(old):
            return replace(note, person=new if new.is_guest else look_of(new))
    return note


def press_times(race: Entry, key: str = "ms") -> dict[Seat, float]:
    """Those that could have been measured."""
    times = extra(race, key, dict[Seat, float], {})
    return {seat: ms for seat, ms in times.items() if 0 <= ms < _DAY_MS}


def race_times(race: Entry) -> RaceTimes:
    """Of a race's line."""
    return RaceTimes(
        first=tuple(race["seats"]),
        after_ms=press_times(race),
        off_ms=press_times(race, "off_ms"),
        head_start_ms=_head_starts_ms(race),
    )


def race_keys(race: RaceTimes) -> Entry:
    """The extra keys of a race's line. One that would be empty is left out."""
    keys = {"ms": race.after_ms, "off_ms": race.off_ms, "head_start_ms": race.head_start_ms}
    return {key: msgspec.to_builtins(each, str_keys=True) for key, each in keys.items() if each}


def head_starts(header: Entry, players: Mapping[Seat, Player]) -> dict[Seat, HeadStart]:
    """Those with which a match begins. Only a person's can be automatic."""
    race = extra(header, "race", dict[str, Any], {})
    ms, automatic = _head_starts_ms(race), extra(race, "automatic", list[Seat], [])
    found = {
        seat: HeadStart(ms.get(seat, 0), seat in automatic and player.is_a_persons)
        for seat, player in players.items()
    }
    return {seat: each for seat, each in found.items() if each != HeadStart()}


def head_start_keys(by_seat: Mapping[Seat, HeadStart]) -> Entry:
    """For a header's "race". One that would be empty is left out."""
    keys = {
        "head_start_ms": {str(seat): each.ms for seat, each in by_seat.items() if each.ms},
        "automatic": [seat for seat, each in by_seat.items() if each.automatic],
    }
    return {key: value for key, value in keys.items() if value}


def _head_starts_ms(entry: Entry) -> dict[Seat, int]:
    """A value that is not from 0 to 1,000 is passed over, and the other seats keep theirs."""
    given = extra(entry, "head_start_ms", dict[Seat, Any], {})
    numbers = {seat: ms for seat, ms in given.items() if type(ms) in (int, float)}
    return {seat: round(ms) for seat, ms in numbers.items() if 0 <= ms <= LONGEST_MS}


def extra(entry: Entry, key: str, kind: type[T], default: T) -> T:
    """A record may carry any extra key with any value, so one that is not ours is passed over."""
    try:
        return msgspec.convert(entry.get(key), kind, str_keys=True)
    except msgspec.ValidationError:
        return default
