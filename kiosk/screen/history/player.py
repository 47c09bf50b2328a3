"""Renames or deletes a player."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future

from msgspec.structs import replace

from kiosk.locale import Problem, Words, say
from kiosk.rules.header import MAX_NAME
from kiosk.screen import theme
from kiosk.screen.figures import change_person
from kiosk.screen.history.sheet import HistorySheet
from kiosk.screen.keyboard import Keyboard
from kiosk.screen.pages.sheet import Heading, draw_sheet
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose
from kiosk.table.emblems import ROBOT, picture_of
from kiosk.table.people import Person, name_key, tidy
from kiosk.table.players import called
from kiosk.table.snapshot import Snapshot

_SIZE = (760, 800)


class PlayerPage:
    def __init__(
        self,
        sheet: HistorySheet,
        person: Person,
        people: Mapping[str, Person],
        refresh: Callable[[], None],
    ) -> None:
        self._sheet, self._host, self._refresh = sheet, sheet.host, refresh
        self._person, self._name = person, person.name
        self._others = {key: other for key, other in people.items() if key != person.key}
        self._keyboard = Keyboard(person.name, MAX_NAME)
        self._change: Future[None] | None = None
        self._trouble: Words | None = None

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._host.typist = self._typed
        self._follow_change()
        pose = self._sheet.pose
        heading = Heading("player", called(self._person), picture_of(self._person.emblem or ROBOT))
        draw_sheet(paint, pose, _SIZE, heading, self._host.close, theme.SEAT[self._person.colour])
        self._keyboard.draw(paint.scene, "rename", pose.at(0, 142))
        self._draw_rename(paint, pose)
        delete = None if self._change else self._delete
        colour = theme.ALARM if delete else None
        label = say("Delete this player")
        paint.button("delete", pose.at(0, -262), (560, 76), label, delete, colour=colour, hold=True)
        what = say("The name and its figures go for ever. The matches stay.")
        paint.text("what", pose.at(0, -342), what, 24, theme.MIST, width=680, lines=2)

    def _draw_rename(self, paint: Painter, pose: Pose) -> None:
        new = self._new_name()
        # Joining two players cannot be undone, so it takes a hold.
        joins = name_key(new) in self._others
        label = say("Join with {name}", name=new) if joins else say("Rename")
        action = self._rename if new and not self._change else None
        colour = theme.GOLD if action else None
        paint.button("save", pose.at(0, -56), (560, 76), label, action, colour=colour, hold=joins)
        if self._trouble:
            spot = pose.at(0, -158)
            paint.text("trouble", spot, self._trouble, 24, theme.ALARM, width=680, lines=3)
        elif joins:
            warning = say("That name is taken. The two will become one player.")
            paint.text("joins", pose.at(0, -140), warning, 24, theme.GOLD, width=680, lines=2)

    def _new_name(self) -> str:
        """Empty while there is nothing to change."""
        typed = tidy(self._keyboard.text)
        return "" if typed == self._name else typed

    def _typed(self, text: str) -> None:
        if text == "\b":
            self._keyboard.backspace()
        elif text != "\n":
            self._keyboard.type(text)
        elif not self._new_name():
            self._host.close()
        elif name_key(self._new_name()) not in self._others:
            self._rename()

    def _rename(self) -> None:
        if name := self._new_name():
            self._save(self._others.get(name_key(name)) or replace(self._person, name=name))

    def _delete(self) -> None:
        self._save(None)

    def _save(self, new: Person | None) -> None:
        if not self._change:
            self._change, self._trouble = change_person(self._host, self._person, new), None

    def _follow_change(self) -> None:
        if self._change is None or not self._change.done():
            return
        change, self._change = self._change, None
        try:
            change.result()
        except Problem as problem:
            self._trouble = problem.words
        else:
            self._refresh()
            self._host.close()
            self._host.stage.wake()
