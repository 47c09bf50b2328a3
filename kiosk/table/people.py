"""The people whom the table knows. Each takes their look and their helps to any seat."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias, get_args

import msgspec
from msgspec.structs import replace

from kiosk.rules.actions import SEATS
from kiosk.rules.header import MAX_NAME
from kiosk.table.helps import Helps
from kiosk.table.racers import Racer

Emblem: TypeAlias = Literal[
    "sardine", "rooster", "octopus", "tram", "cat", "swallow",
    "dog", "sun", "nata", "guitar", "caravel", "lighthouse",
]  # fmt: skip
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)
COLOURS = tuple(SEATS)
"""Each is known by the number of the seat that has it when nobody else does."""
ColourNumber: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=len(COLOURS))]

_BLANK_MARKS = {0x34F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10)}
"""These draw nothing, though Unicode counts them as printable."""


class Person(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str = ""
    emblem: Emblem | None = None
    colour: ColourNumber = 0
    """With no emblem, or a colour of 0, the table chooses."""
    is_guest: bool = False
    """A guest has no name, and is forgotten on leaving the seat."""
    helps: Helps = Helps()
    racer: Racer = Racer()
    seat: int = 0
    """Where they last sat, if nobody known has sat there since."""
    youth: int = 0
    """Higher than that of anybody whom they have said they are younger than. 0 until asked."""

    @property
    def key(self) -> str:
        """Who this is: their name, or else their look. No name's key has capitals."""
        if self.is_guest:
            return ""
        return name_key(self.name) or f"{self.emblem} {self.colour}".upper()


GUEST = Person(is_guest=True)
People: TypeAlias = tuple[Person, ...]
"""Whoever sat down last comes first. There is no guest among them."""


def name_key(name: str) -> str:
    """Equal for names that read alike, which are one name. Empty for one that shows nothing.

    Case, spacing, invisible characters and the way an accent is encoded make no difference. The
    accent itself does: Avó is not Avô.
    """
    spaced = " ".join(unicodedata.normalize("NFKD", name).split())
    visible = "".join(c for c in spaced if c.isprintable() and ord(c) not in _BLANK_MARKS)
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).split())


def tidy(name: str) -> str:
    words = unicodedata.normalize("NFC", name).split()
    tidied = "".join(filter(str.isprintable, " ".join(words)))[:MAX_NAME].strip()
    return tidied if name_key(tidied) else ""


def find(people: People, key: str) -> Person | None:
    return next((person for person in people if person.key == key), None)


def nameless(key: str) -> Person:
    """The person whose look is this key, or else a guest."""
    looks = (Person("", emblem, colour) for emblem in EMBLEMS for colour in COLOURS)
    return (find(tuple(looks), key) if key.isupper() else None) or GUEST


def newcomer(people: People, wish: Person, seat: int = 1) -> Person:
    """What they left open is what the fewest people have, and the seat's own if that is free."""
    emblems = [person.emblem for person in people]
    emblem = wish.emblem or min((EMBLEMS[seat - 1], *EMBLEMS), key=emblems.count)
    looks = [(person.emblem, person.colour) for person in people]
    colours = [person.colour for person in people]
    rarest = min((seat, *COLOURS), key=lambda c: (looks.count((emblem, c)), colours.count(c)))
    return replace(wish, name=tidy(wish.name), emblem=emblem, colour=wish.colour or rarest)


def with_seated(people: People, person: Person, seat: int) -> People:
    others = (replace(p, seat=0) if p.seat == seat else p for p in people if p.key != person.key)
    return replace(person, seat=seat), *others


def with_changed(people: People, old: Person, new: Person | None) -> People:
    """None forgets them. If `new` is somebody who is known already, the two are one person."""
    if new is None or (new.key != old.key and find(people, new.key)):
        return tuple(person for person in people if person.key != old.key)
    return tuple(new if person.key == old.key else person for person in people)


def with_names(people: People, names: Iterable[tuple[str, int]]) -> People:
    """Adds those who are known only by a name, and perhaps a seat, from an earlier version."""
    for name, seat in names:
        if tidy(name) and not find(people, name_key(name)):
            people = *people, newcomer(people, Person(name, seat=seat, youth=1), seat or 1)
    return people
