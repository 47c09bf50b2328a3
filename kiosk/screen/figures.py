"""The family's figures for a page, and changing a person in the history and at the table."""

from collections.abc import Hashable
from concurrent.futures import Future
from contextlib import suppress

from kiosk.locale import Problem, Words, counted
from kiosk.screen.host import Host
from kiosk.table import renaming
from kiosk.table.archive import FamilyFigures
from kiosk.table.people import People, Person


class Figures:
    """For a page that can do without them: they are empty while the history cannot be read."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._read: tuple[Hashable, FamilyFigures] | None = None

    def as_of(self, occasion: Hashable) -> FamilyFigures:
        """They are read again only when the occasion is another."""
        if self._read is None or self._read[0] != occasion:
            self._read = occasion, FamilyFigures()
            with suppress(Problem):
                self._read = occasion, self._host.services.archive.family()
        return self._read[1]

    def of(self, people: People) -> FamilyFigures:
        """For a lobby. They are read again when somebody is added, renamed or deleted."""
        return self.as_of(frozenset(each.key for each in people))


def wins_of(family: FamilyFigures, person: Person) -> Words:
    """Nothing is said of somebody who has none."""
    wins = sum(each.wins for each in family.players if each.key == person.key)
    return counted("{n} win", "{n} wins", wins) if wins else ""


def change_person(host: Host, old: Person, new: Person | None) -> Future[None]:
    change = renaming.change_person(host.services.archive, host.services.send, old, new)
    change.add_done_callback(lambda _: host.stage.wake())
    return change
