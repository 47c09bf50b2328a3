"""All that a phone can do outside a hand. A page is a plain function from a `Sheet` to a `Menu`."""

from typing import Self

from kiosk.controls.guard import STEADY_S, Guard
from kiosk.controls.offer import Offer, Tap
from kiosk.locale.catalog import Translator
from kiosk.phones.menu import Menu
from kiosk.phones.menus import lobby, pause, podium, who
from kiosk.phones.menus.sheet import Holder, Page, Sheet
from kiosk.phones.services import PhoneServices
from kiosk.table.snapshot import Snapshot
from kiosk.table.timing import Timing

__all__ = ["Holder", "Menus"]


class _Places(Offer, frozen=True):
    """Where each tap of a menu lies."""

    places: dict[Tap, tuple[int, int]]

    def is_unchanged(self, before: Self, tap: Tap) -> bool:
        return before.places.get(tap) == self.places.get(tap)


class Menus:
    """One phone's: which pages it has open, and what a tap on the top one does."""

    def __init__(self, services: PhoneServices) -> None:
        self._services = services
        self._first: Page | None = None
        self._opened: list[Page] = []
        self._sheet: Sheet | None = None
        self._guard = Guard(Timing(speed=services.speed).ns(STEADY_S))

    def show(self, snapshot: Snapshot, holder: Holder, put: Translator, now_ns: int) -> Menu | None:
        """None while the phone shows its hand."""
        first = _first_page(snapshot, holder)
        if first != self._first:
            self._first, self._opened = first, []
        if first is None:
            self._sheet = None
            self._guard.show(None, Offer(), now_ns)
            return None
        self._sheet = sheet = Sheet(self._services, snapshot, holder, put, self._opened)
        menu = [first, *self._opened][-1](sheet)
        self._guard.show(menu.name, _Places(places=_places_in(menu)), now_ns)
        return menu

    def tap(self, tap: Tap) -> None:
        """Call `show` first. One that is not on offer does nothing. Raises `Refused`."""
        if not (sheet := self._sheet):
            return
        if tap in sheet.actions and self._guard.admits(tap):
            sheet.actions[tap]()
        elif tap[:-1] in sheet.typed and self._guard.admits(tap[:-1]):
            sheet.typed[tap[:-1]](str(tap[-1]))


def _places_in(menu: Menu) -> dict[Tap, tuple[int, int]]:
    rows = menu.buttons, *(section.items for section in menu.sections)
    return {
        item.tap: (row, column)
        for row, items in enumerate(rows)
        for column, item in enumerate(items)
        if item.tap
    }


def _first_page(snapshot: Snapshot, holder: Holder) -> Page | None:
    match, seat = snapshot.family_match, holder.seat
    if match and seat in match.everybody:
        if match.paused:
            return pause.pause
        return who.coming if seat in match.coming else None
    if not match and seat in snapshot.lobby and not holder.is_from_before:
        if snapshot.ending:
            return podium.podium
        return lobby.youngest if snapshot.asking_age else lobby.lobby
    return who.arrival if holder.may_sit else who.waiting
