"""What the family last chose on the screen."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias

import msgspec

from kiosk.locale.catalog import Language
from kiosk.rules.actions import Seat
from kiosk.rules.game import Refused
from kiosk.rules.header import in_force
from kiosk.rules.rulebooks import Rulebooks
from kiosk.settings import Settings
from kiosk.table import players
from kiosk.table.notes import RaceRules
from kiosk.table.players import name_key
from kiosk.table.racers import Racers, renamed

Pace: TypeAlias = Literal["relaxed", "normal", "quick"]
KNOWN_NAMES = 24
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
    seat_names: dict[Seat, str] = {}
    known_names: tuple[str, ...] = ()
    """The latest first."""
    racers: Racers = {}
    settings: dict[str, Any] = {}
    """What the settings file said when these were chosen."""

    @property
    def gain(self) -> float:
        """What a sound is multiplied by. Each step of the volume is 6 dB."""
        return 2.0 ** (self.volume - LOUDEST) if self.sound else 0

    def with_name(self, seat: Seat, name: str) -> "Preferences":
        others = players.renamed(self.seat_names, name, "")
        seat_names = {s: n for s, n in others.items() if n and s != seat}
        if not name:
            return msgspec.structs.replace(self, seat_names=seat_names)
        known = _once_each((name, *self.known_names))[:KNOWN_NAMES]
        return msgspec.structs.replace(
            self, seat_names=seat_names | {seat: name}, known_names=known
        )

    def renamed(self, old: str, new: str) -> "Preferences":
        """An empty `new` forgets the name."""
        seats = players.renamed(self.seat_names, old, new)
        known = (new if name_key(name) == name_key(old) else name for name in self.known_names)
        return msgspec.structs.replace(
            self,
            seat_names={seat: name for seat, name in seats.items() if name},
            known_names=_once_each(known),
            racers=renamed(self.racers, old, new),
        )


def _once_each(names: Iterable[str]) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for name in filter(name_key, names):
        spellings.setdefault(name_key(name), name)
    return tuple(spellings.values())


def recall(stored: dict[str, Any], settings: Settings, books: Rulebooks) -> Preferences:
    """A choice on the screen outranks the settings file, until that setting is changed there."""
    from_file: dict[str, Any] = {
        "language": settings.language,
        "sound": settings.screen.sound,
        "seconds": settings.race.seconds,
        "tie_ms": settings.race.tie_ms,
    }
    fresh = Preferences(**from_file, game=next(iter(books)), settings=from_file)
    if not isinstance(stored.get("game"), str) or stored["game"] not in books:
        stored = stored | {"game": fresh.game}
    try:
        kept = msgspec.convert(from_file | stored, Preferences, str_keys=True)
        msgspec.convert(kept, RaceRules, from_attributes=True)
        for game in kept.house_rules.keys() & books.keys():
            in_force(kept.house_rules[game], books[game].house_rules)
    except (msgspec.ValidationError, Refused):
        return fresh
    edited = {key: value for key, value in from_file.items() if kept.settings.get(key) != value}
    return msgspec.structs.replace(kept, **edited, settings=from_file)
