"""What a menu's page is given, and how it makes its items."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from kiosk.controls.offer import Tap
from kiosk.locale import Words, say
from kiosk.locale.catalog import Translator
from kiosk.phones.menu import Field, Menu, MenuItem, Section
from kiosk.phones.services import PhoneServices
from kiosk.rules.actions import Seat
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.inputs import Input
from kiosk.table.people import Person
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import MatchState, Snapshot

Action: TypeAlias = Callable[[], object]
Page: TypeAlias = Callable[["Sheet"], Menu]


class Holder(NamedTuple):
    """Whoever is holding the phone."""

    seat: Seat
    """0 if they have none."""
    is_from_before: bool
    """They had this seat before the table was restarted, and their match has not gone on yet."""
    may_sit: bool
    """They have scanned the television's code."""
    connected: frozenset[Seat]
    """The seats whose phones are here."""
    take_seat: Callable[[Seat, Person], None]


@dataclass
class Sheet:
    """One drawing of a page. It remembers what each tap that it offered does."""

    services: PhoneServices
    snapshot: Snapshot
    holder: Holder
    put: Translator
    opened: list[Page]
    """The pages that are open over the first, the top one last."""
    actions: dict[Tap, Action] = field(default_factory=dict)
    typed: dict[Tap, Callable[[str], None]] = field(default_factory=dict)

    @property
    def match(self) -> MatchState | None:
        return self.snapshot.family_match

    @property
    def players(self) -> dict[Seat, Player]:
        return self.match.everybody if self.match else self.snapshot.lobby

    def sending(self, *messages: Input) -> Action:
        return partial(self.services.send, *messages)

    def opening(self, page: Page) -> Action:
        return partial(self.opened.append, page)

    def closing(self, action: Action) -> Action:
        """It does this, and goes back to the page before."""
        return lambda: (action(), self.opened.pop())

    def item(
        self,
        tap: Tap,
        label: Words,
        action: Action | None,
        *,
        note: Words = "",
        value: Words = "",
        **looks: Any,
    ) -> MenuItem:
        """With no action it only keeps its place. `looks` are more of `MenuItem`'s fields."""
        if action:
            self.actions[tap] = action
        return self.line(label, note=note, value=value, tap=tap, disabled=not action, **looks)

    def line(self, label: Words, *, note: Words = "", value: Words = "", **looks: Any) -> MenuItem:
        return MenuItem(self.put(label), note=self.put(note), value=self.put(value), **looks)

    def door(self, key: str, label: Words, picture: str, page: Page) -> MenuItem:
        return self.item((key,), label, self.opening(page), picture=picture)

    def back(self) -> MenuItem:
        return self.item(("back",), say("Back"), self.opened.pop, picture="symbols/back")

    def choice(
        self,
        key: str,
        title: Words,
        labels: Mapping[Any, Words],
        chosen: object,
        choose: Callable[[Any], Input],
    ) -> Section:
        """One of a few: side by side if they are short, or else one under another."""
        items = [
            self.item((key, index), label, self.sending(choose(value)), chosen=value == chosen)
            for index, (value, label) in enumerate(labels.items())
        ]
        is_short = max(len(item.label) for item in items) <= 12
        return Section(self.put(title), items, "row" if is_short else "list")

    def field(
        self, label: Words, value: str, longest: int, submit: Words, take: Callable[[str], None]
    ) -> Field:
        self.typed["typed",] = take
        return Field(self.put(label), ("typed",), self.put(submit), longest, value)

    def name(self, seat: Seat) -> Words:
        return name_of(seat, self.players[seat])

    def looks(self, seat: Seat) -> dict[str, Any]:
        """The picture and the colour of a player's item."""
        player = self.players[seat]
        return {"picture": picture_of(emblem_of(seat, player)), "colour": player.colour}

    def notices(self) -> list[Section]:
        """What is wrong with the table itself, if anything."""
        lines = [self.line(each, picture="moments/bell") for each in self.snapshot.notices.values()]
        return [Section(self.put(say("Something needs attention")), lines)] if lines else []


def confirming(key: str, label: Words, action: Action, text: Words = "") -> Page:
    """A page in place of a hold. The safe button is the main one."""

    def page(sheet: Sheet) -> Menu:
        question = sheet.put(say("{move}: are you sure?", move=label))
        sure = sheet.item(("sure",), label, sheet.closing(action))
        back = sheet.item(("back",), say("Back"), sheet.opened.pop, main=True)
        return Menu(f"sure {key}", question, sheet.put(text), buttons=[sure, back])

    return page


def looks_of(person: Person) -> dict[str, Any]:
    """Their own emblem in their own colour."""
    return {"picture": picture_of(person.emblem) if person.emblem else "", "colour": person.colour}
