"""What the family last chose on the screen."""

from contextlib import suppress
from typing import Annotated, Any, Literal, TypeAlias

import msgspec

from kiosk.locale.catalog import Language
from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.game import Refused
from kiosk.rules.header import in_force
from kiosk.rules.rulebooks import Rulebooks
from kiosk.settings import Settings
from kiosk.table.notes import RaceRules, extra
from kiosk.table.people import People, Person, with_names

Pace: TypeAlias = Literal["relaxed", "normal", "quick"]
LOUDEST = 5


class Preferences(msgspec.Struct, frozen=True, kw_only=True):
    language: Language
    sound: bool
    seconds: float
    tie_ms: float
    game: str
    pace: Pace = "normal"
    volume: Annotated[int, msgspec.Meta(ge=1, le=LOUDEST)] = LOUDEST
    """Kept while `sound` is off."""
    calm: bool = False
    """No washes of colour, no shaking and no confetti."""
    level: Literal["easy", "normal", "expert"] = "normal"
    """Of the next bot to be seated."""
    house_rules: dict[str, dict[str, Any]] = {}
    """By game, those that differ from the default."""
    people: People = ()
    settings: dict[str, Any] = {}
    """What the settings file said when these were chosen."""

    @property
    def gain(self) -> float:
        """What a sound is multiplied by. Each step of the volume is 6 dB."""
        return 2.0 ** (self.volume - LOUDEST) if self.sound else 0


def recall(stored: dict[str, Any], settings: Settings, books: Rulebooks) -> Preferences:
    """A choice on the screen outranks the settings file, until that setting is changed there."""
    from_file: dict[str, Any] = {
        "language": settings.language,
        "sound": settings.screen.sound,
        "seconds": settings.race.seconds,
        "tie_ms": settings.race.tie_ms,
    }
    people = people_of(stored)
    fresh = Preferences(**from_file, game=next(iter(books)), settings=from_file, people=people)
    if not isinstance(stored.get("game"), str) or stored["game"] not in books:
        stored = stored | {"game": fresh.game}
    try:
        kept = msgspec.convert(from_file | stored | {"people": ()}, Preferences, str_keys=True)
        msgspec.convert(kept, RaceRules, from_attributes=True)
        for game in kept.house_rules.keys() & books.keys():
            in_force(kept.house_rules[game], books[game].house_rules)
    except (msgspec.ValidationError, Refused):
        return fresh
    edited = {key: value for key, value in from_file.items() if kept.settings.get(key) != value}
    return msgspec.structs.replace(kept, **edited, settings=from_file, people=people)


def people_of(stored: dict[str, Any]) -> People:
    """One that makes no sense costs nobody else. Format 1 had only names, and who sat where."""
    people: People = ()
    for each in extra(stored, "people", list[Any], []):
        with suppress(msgspec.ValidationError):
            people = *people, msgspec.convert(each, Person)
    seats = extra(stored, "seat_names", dict[Seat, str], {})
    seated = [(name, seat) for seat, name in seats.items() if seat in SEATS]
    known = [(name, 0) for name in extra(stored, "known_names", list[str], [])]
    return with_names(people, seated + known)
