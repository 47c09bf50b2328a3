"""The family's page in small: each person's wins, and a way to delete somebody."""

from functools import cached_property, partial

from kiosk.locale import Problem, Words, counted, say
from kiosk.phones.menu import Menu, MenuItem, Section
from kiosk.phones.menus.sheet import Sheet, confirming, looks_of
from kiosk.table.archive import Archive, FamilyFigures
from kiosk.table.people import Person
from kiosk.table.players import called
from kiosk.table.renaming import change_person


class Family:
    """A page. The history is read once, when it is first shown."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def __call__(self, sheet: Sheet) -> Menu:
        figures, trouble = self._read
        places = {each.key: place for place, each in enumerate(figures.players)}
        people = sorted(
            sheet.snapshot.preferences.people, key=lambda p: (places.get(p.key, len(places)), p.key)
        )
        nobody = "" if people else say("Pick an emblem before a match, and you will be here.")
        lines = [_line(sheet, person, figures) for person in people]
        door = sheet.door("delete", say("Delete a player"), "symbols/close", _deleting)
        sections = [Section("", lines), Section("", [door])] if people else []
        title, text = sheet.put(say("Family")), sheet.put(trouble or nobody)
        return Menu("family", title, text, sections, buttons=[sheet.back()])

    @cached_property
    def _read(self) -> tuple[FamilyFigures, Words]:
        try:
            return self._archive.family(), ""
        except Problem as problem:
            return FamilyFigures(), problem.words


def _line(sheet: Sheet, person: Person, family: FamilyFigures) -> MenuItem:
    own = next((each for each in family.players if each.key == person.key), None)
    played = counted("{n} match", "{n} matches", own.matches if own else 0)
    return sheet.line(
        called(person),
        note=say("Champion of the month") if person.key in family.champions else played,
        value=counted("{n} win", "{n} wins", own.wins if own else 0),
        **looks_of(person),
    )


def _deleting(sheet: Sheet) -> Menu:
    warning = say("The name and its figures go for ever. The matches stay.")
    services, items = sheet.services, []
    for person in sorted(sheet.snapshot.preferences.people, key=lambda person: person.key):
        delete = partial(change_person, services.archive, services.send, person, None)
        sure = confirming("delete", say("Delete {name}", name=called(person)), delete, warning)
        tap = "person", person.key
        items.append(sheet.item(tap, called(person), sheet.opening(sure), **looks_of(person)))
    title = sheet.put(say("Delete a player"))
    return Menu("delete", title, sections=[Section("", items, "tiles")], buttons=[sheet.back()])
