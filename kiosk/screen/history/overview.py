"""The family's page: its people, its records, and its past matches, each on a tab."""

from functools import partial

from kiosk.locale import Problem, Words, say
from kiosk.rules.actions import Seat
from kiosk.screen.history.matches import MatchesTab
from kiosk.screen.history.people import PeopleTab
from kiosk.screen.history.records import RecordsTab
from kiosk.screen.history.sheet import HistorySheet, draw_message
from kiosk.screen.host import Host
from kiosk.screen.pages.switches import draw_choice
from kiosk.screen.painter import Painter
from kiosk.table.snapshot import Snapshot

_TITLES = {"players": say("People"), "records": say("Records"), "matches": say("Matches")}


class HistoryPage:
    def __init__(self, host: Host, seat: Seat | None = None) -> None:
        """It faces the long side on which `seat` is. Nothing is read until it is drawn."""
        self._sheet = HistorySheet(host, turned=seat in (3, 4))
        self._name = "players"
        self._tab: PeopleTab | RecordsTab | MatchesTab | None = None
        self._trouble: Words | None = None

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._sheet.people = snapshot.preferences.people
        sheet = self._sheet.draw(paint, say("Family"))
        draw_choice(paint, "tab", sheet.at(0, 458), _TITLES, self._name, self._show)
        try:
            if not self._trouble:
                self._tab = self._tab or self._read()
                self._tab.draw(paint, sheet)
        except Problem as problem:
            self._trouble = problem.words
        if self._trouble:
            draw_message(paint, sheet, self._trouble)

    def _read(self) -> PeopleTab | RecordsTab | MatchesTab:
        if self._name == "matches":
            return MatchesTab(self._sheet)
        family = self._sheet.host.services.archive.family()
        if self._name == "records":
            return RecordsTab(self._sheet, family)
        return PeopleTab(self._sheet, family, partial(self._show, "players"))

    def _show(self, name: str) -> None:
        self._name, self._tab, self._trouble = name, None, None
