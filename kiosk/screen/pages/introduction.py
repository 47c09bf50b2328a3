"""Saying who you are: an emblem and a colour, then a name if you like. Any seats at once."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.header import MAX_NAME
from kiosk.screen import keyboard, theme
from kiosk.screen.figures import change_person
from kiosk.screen.host import Host
from kiosk.screen.keyboard import Keyboard
from kiosk.screen.pages.faces import dim, draw_face
from kiosk.screen.pages.plate import Plate, draw_ground, plate_of
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Icon, Pose, Zone
from kiosk.table import newcomers
from kiosk.table.emblems import tune_of
from kiosk.table.inputs import Sit
from kiosk.table.people import COLOURS, EMBLEMS, Emblem, Person, newcomer, tidy
from kiosk.table.snapshot import Snapshot

_WIDTH, _HEIGHT, _STEP = 598, 368, 94


class Introduction:
    """Of a newcomer, who is asked for an emblem first; or of whoever is sitting there already."""

    def __init__(
        self, host: Host, snapshot: Snapshot, seat: Seat, close: Callable[[], object]
    ) -> None:
        self._host, self._seat, self._close, self._snapshot = host, seat, close, snapshot
        self._person = replace(newcomer(snapshot.preferences.people, Person(), seat), emblem=None)
        self._known: Person | None = None
        if (player := snapshot.lobby.get(seat)) and not player.bot:
            worn = replace(player.person, emblem=player.emblem, colour=player.colour)
            self._known = None if worn.is_guest else player.person
            self._person = self._known or worn
        self._keyboard = Keyboard(self._person.name, MAX_NAME)
        self._is_writing = self._person.emblem is not None

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._snapshot, seat = snapshot, self._seat
        plate = plate_of(seat, self._host.upright, _WIDTH, _HEIGHT)
        draw_ground(paint, plate, theme.SHEET, theme.SEAT[self._person.colour])
        paint.zone(Zone((seat, "ground"), plate.pose, plate.width, plate.height))
        corner = plate.from_right(50, 148)
        paint.button((seat, "cancel"), corner, (52, 52), "", self._cancel, icon="close")
        if self._is_writing:
            self._draw_keyboard(paint, plate)
        else:
            self._draw_emblems(paint, plate)
            self._draw_colours(paint, plate.from_left(54, -130))

    def type(self, text: str) -> None:
        """From a real keyboard."""
        if text == "\n":
            self.finish()
        elif text == "\b":
            self._keyboard.backspace()
        elif self._is_writing:
            self._keyboard.type(text)

    def finish(self) -> None:
        self._close()
        person = self._as_typed
        if not person.emblem or self._objection:
            return
        if self._known is None:
            self._host.send(Sit(self._seat, person))
        elif person != self._known:
            change_person(self._host, self._known, person)

    def _cancel(self) -> None:
        self._close()

    @property
    def _as_typed(self) -> Person:
        name = tidy(self._keyboard.text)
        return replace(self._person, name=name, is_guest=self._person.is_guest and not name)

    @property
    def _objection(self) -> Words:
        people, lobby = self._snapshot.preferences.people, self._snapshot.lobby
        return newcomers.objection(people, lobby, self._as_typed, self._known)

    def _draw_emblems(self, paint: Painter, plate: Plate) -> None:
        seat, top, taken = self._seat, plate.from_left(34, 148), self._taken
        paint.text((seat, "ask"), top, say("Pick your emblem"), 30, bold=True, align="left")
        for index, emblem in enumerate(EMBLEMS):
            row, column = divmod(index, 6)
            key, spot = (seat, "pick", emblem), plate.pose.at((column - 2.5) * _STEP, 68 - row * 98)
            draw_face(paint, key, spot, replace(self._person, emblem=emblem), _STEP - 6)
            if emblem in taken:
                dim(paint, key, spot, _STEP - 6)
            else:
                paint.zone(Zone(key, spot, _STEP, _STEP, tap=partial(self._pick, emblem)))
        if self._known is None:
            is_guest, spot = self._person.is_guest, plate.from_right(126, -130)
            colour, icon = (theme.PAPER, "check") if is_guest else (None, "person")
            switch = partial(self._change, is_guest=not is_guest)
            label = say("Guest")
            paint.button((seat, "guest"), spot, (208, 60), label, switch, colour=colour, icon=icon)

    @property
    def _taken(self) -> set[Emblem | None]:
        people, lobby = self._snapshot.preferences.people, self._snapshot.lobby
        return newcomers.taken_emblems(people, lobby, self._seat) - {self._person.emblem}

    def _draw_colours(self, paint: Painter, first: Pose) -> None:
        for index, colour in enumerate(COLOURS):
            key, spot = (self._seat, "colour", colour), first.at(index * 55, 0)
            paint.add(Box(key, spot, 48, 48, theme.SEAT[colour], 24))
            if colour == self._person.colour:
                paint.add(Icon((key, "chosen"), spot, "check", 32, theme.INK))
            paint.zone(Zone(key, spot, 55, 60, tap=partial(self._change, colour=colour)))

    def _draw_keyboard(self, paint: Painter, plate: Plate) -> None:
        seat, pose, face = self._seat, plate.pose.at(0, -32), plate.from_left(58, 150)
        draw_face(paint, (seat, "look"), face, self._person, 64)
        paint.zone(Zone((seat, "look"), face, 72, 64, tap=self._back_to_emblems))
        objection = self._objection
        words = objection or say("Your name, if you like")
        ink, left = theme.ALARM if objection else theme.PAPER, face.at(46, -4)
        paint.text((seat, "ask"), left, words, 24, ink, bold=True, align="left", width=410, lines=2)
        self._keyboard.draw(paint.scene, (seat, "key"), pose, seat)
        paint.button(
            (seat, "done"),
            pose.at(keyboard.WIDTH / 2 - 66, (keyboard.HEIGHT - keyboard.FIELD_HEIGHT) / 2),
            (124, keyboard.FIELD_HEIGHT),
            "OK",
            None if objection else self.finish,
            colour=None if objection else theme.SEAT[self._person.colour],
            icon="check",
        )

    def _change(self, **changes: object) -> None:
        self._person = replace(self._person, **changes)

    def _pick(self, emblem: Emblem) -> None:
        self._change(emblem=emblem)
        if self._as_typed.is_guest:
            self.finish()
        else:
            self._is_writing = True
            self._host.sound(tune_of(emblem))

    def _back_to_emblems(self) -> None:
        self._is_writing = False
