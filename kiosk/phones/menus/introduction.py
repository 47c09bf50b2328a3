"""Saying who you are: an emblem, and then a colour and a name if you like."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kiosk.locale import say
from kiosk.phones.menu import Menu, Section
from kiosk.phones.menus.sheet import Sheet, looks_of
from kiosk.rules.actions import Seat
from kiosk.rules.game import Refused
from kiosk.rules.header import MAX_NAME
from kiosk.table import newcomers
from kiosk.table.people import COLOURS, EMBLEMS, Emblem, Person, newcomer, tidy
from kiosk.table.players import EMBLEM_NAMES

_COLOUR_NAMES = {
    1: say("Red"),
    2: say("Yellow"),
    3: say("Green"),
    4: say("Blue"),
    5: say("White"),
    6: say("Purple"),
}


class IntroductionMenu:
    """A page, for a newcomer or for somebody `known` who wants to change."""

    def __init__(
        self, known: Person | None, seat: Seat, finish: Callable[[Sheet, Person], None]
    ) -> None:
        self._known, self._seat, self._finish = known, seat, finish
        self._person = known or Person()

    def __call__(self, sheet: Sheet) -> Menu:
        people, put = sheet.snapshot.preferences.people, sheet.put
        own = self._known.emblem if self._known else None
        taken = newcomers.taken_emblems(people, sheet.players, self._seat) - {own}
        colour = newcomer(people, self._person, self._seat).colour
        emblems = [
            sheet.item(
                ("emblem", emblem),
                EMBLEM_NAMES[emblem],
                None if emblem in taken else partial(self._pick, sheet, emblem, colour),
                **looks_of(Person("", emblem, colour)),
            )
            for emblem in EMBLEMS
        ]
        title, tiles = put(say("Pick your emblem")), Section("", emblems, "tiles")
        return Menu("emblem", title, sections=[tiles], buttons=[sheet.back()])

    def _pick(self, sheet: Sheet, emblem: Emblem, colour: int) -> None:
        self._person = replace(self._person, emblem=emblem, colour=colour)
        sheet.opened.append(self._naming)

    def _naming(self, sheet: Sheet) -> Menu:
        person, title = self._person, say("Your name, if you like")
        colours = [
            sheet.item(
                ("colour", colour),
                _COLOUR_NAMES[colour],
                partial(self._colour, colour),
                chosen=colour == person.colour,
                **looks_of(replace(person, colour=colour)),
            )
            for colour in COLOURS
        ]
        return Menu(
            "name",
            sheet.put(title),
            sections=[Section(sheet.put(say("Your colour")), colours, "tiles")],
            field=sheet.field(say("Name"), person.name, MAX_NAME, "OK", partial(self._name, sheet)),
            buttons=[sheet.back()],
        )

    def _colour(self, colour: int) -> None:
        self._person = replace(self._person, colour=colour)

    def _name(self, sheet: Sheet, text: str) -> None:
        person, people = replace(self._person, name=tidy(text)), sheet.snapshot.preferences.people
        if objection := newcomers.objection(people, sheet.players, person, self._known):
            raise Refused(objection)
        self._finish(sheet, person)
