"""Writing a name in the lobby. Each seat can have a keyboard open, all at once."""

from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.rules.header import MAX_NAME
from kiosk.screen import keyboard, theme
from kiosk.screen.host import Host
from kiosk.screen.keyboard import Keyboard
from kiosk.screen.pages.plate import draw_ground, plate_of
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose, Zone
from kiosk.table import lobby
from kiosk.table.inputs import Name
from kiosk.table.players import name_key
from kiosk.table.snapshot import Snapshot

_WIDTH, _HEIGHT, _KNOWN = 598, 368, 4


class Naming:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.keyboards: dict[Seat, Keyboard] = {}
        self._named: dict[str, Seat] = {}

    def open(self, seat: Seat, name: str) -> None:
        self.keyboards[seat] = Keyboard(name, MAX_NAME)

    def finish(self, seat: Seat, name: str | None = None) -> None:
        if keys := self.keyboards.pop(seat, None):
            name = name or keys.text
            if not self._namesake(seat, name):
                self._host.send(Name(seat, name))

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        people = {seat: each for seat, each in snapshot.lobby.items() if each.name and not each.bot}
        self._named = {name_key(person.name): seat for seat, person in people.items()}
        self._host.typist = self._type if self.keyboards else None
        seated = {name_key(player.name) for player in snapshot.lobby.values()}
        known = [name for name in snapshot.preferences.known_names if name_key(name) not in seated]
        for seat in self.keyboards:
            self._draw_one(paint, seat, list(filter(paint.can_write, known))[:_KNOWN])

    def _draw_one(self, paint: Painter, seat: Seat, known: list[str]) -> None:
        plate, colour = plate_of(seat, self._host.upright, _WIDTH, _HEIGHT), theme.SEAT[seat]
        draw_ground(paint, plate, theme.SHEET, colour)
        paint.zone(Zone((seat, "ground"), plate.pose, plate.width, plate.height))
        pose, above = plate.pose.at(0, -30), plate.pose.at(0, 147)
        self.keyboards[seat].draw(paint.scene, (seat, "key"), pose, seat)
        other = self._namesake(seat, self.keyboards[seat].text)
        paint.button(
            (seat, "done"),
            pose.at(keyboard.WIDTH / 2 - 66, (keyboard.HEIGHT - keyboard.FIELD_HEIGHT) / 2),
            (124, keyboard.FIELD_HEIGHT),
            "OK",
            None if other else partial(self.finish, seat),
            colour=None if other else colour,
        )
        if other:
            why = say("Seat {seat} already has this name", seat=other)
            paint.text((seat, "taken"), above, why, colour=theme.ALARM, bold=True, width=540)
        elif known:
            self._draw_known(paint, seat, above, known)
        else:
            paint.text((seat, "ask"), above, say("What is your name?"), bold=True, width=540)

    def _draw_known(self, paint: Painter, seat: Seat, row: Pose, known: list[str]) -> None:
        step = min(200, 560 / len(known))
        for index, name in enumerate(known):
            pose, size = row.at((index - (len(known) - 1) / 2) * step, 0), (step - 4, theme.TOUCH)
            paint.button((seat, "known", index), pose, size, name, partial(self.finish, seat, name))

    def _type(self, text: str) -> None:
        """A real keyboard writes in the name that was opened last."""
        for seat, keys in list(self.keyboards.items())[-1:]:
            if text == "\n":
                self.finish(seat)
            elif text == "\b":
                keys.backspace()
            else:
                keys.type(text)

    def _namesake(self, seat: Seat, name: str) -> Seat | None:
        other = self._named.get(name_key(lobby.tidy(name)))
        return None if other == seat else other
