"""The lobby's six seats: joining, names, bots, and who starts."""

from functools import partial

from kiosk.controls.names import LEVEL_NAMES
from kiosk.locale import Words, counted, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.rules.header import MAX_NAME
from kiosk.screen import theme
from kiosk.screen.board.seat import draw_ground
from kiosk.screen.host import Host
from kiosk.screen.keyboard import Keyboard
from kiosk.screen.painter import Painter
from kiosk.screen.places import NEIGHBOUR, Panel, arrange
from kiosk.screen.scene import Zone
from kiosk.table import lobby
from kiosk.table.inputs import AskAge, Join, Leave, Name, OnPhone, SeatBot, Start
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Snapshot


class Seating:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._keyboards: dict[Seat, Keyboard] = {}
        self._named: dict[str, Seat] = {}

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._named = {p.name: s for s, p in snapshot.lobby.items() if p.name and not p.bot}
        self._host.typist = self._type if self._keyboards else None
        for seat, panel in arrange(SEATS, self._host.upright).items():
            player = snapshot.lobby.get(seat)
            if player and player.bot and not self._host.games[snapshot.preferences.game].levels:
                player = None
            draw_ground(paint, seat, panel, lit=bool(player and not player.bot))
            if seat in self._keyboards:
                self._draw_keyboard(paint, snapshot, seat, panel)
            elif player is None:
                self._draw_free(paint, snapshot, seat, panel)
            else:
                self._draw_taken(paint, snapshot, seat, panel, player)

    def is_writing_on(self, side: Seat) -> bool:
        """Whether a keyboard is open on the long side of this seat."""
        return side in self._keyboards or NEIGHBOUR[side] in self._keyboards

    def _draw_free(self, paint: Painter, snapshot: Snapshot, seat: Seat, panel: Panel) -> None:
        host, pose, chosen = self._host, panel.pose, snapshot.preferences
        join = partial(host.send, Join(seat))
        paint.zone(Zone((seat, "join"), pose, panel.width, panel.depth, tap=join))
        paint.badge((seat, "badge"), pose.at(0, 92), seat, 64)
        paint.text((seat, "join"), pose.at(0, 22), say("Tap here to play"), theme.LARGE, bold=True)
        how = say("or press key {seat}", seat=seat) if host.upright else ""
        if snapshot.buttons[seat].wired:
            how = say("or press your button")
        paint.text((seat, "how"), pose.at(0, -16), how, theme.SMALL, theme.MIST)
        if host.games[chosen.game].levels:
            add, label = partial(host.send, SeatBot(seat, chosen.level)), say("Seat a robot")
            paint.button((seat, "bot"), pose.at(0, -102), (260, 56), label, add, icon="robot")

    def _draw_taken(
        self, paint: Painter, snapshot: Snapshot, seat: Seat, panel: Panel, player: Player
    ) -> None:
        host, pose, half = self._host, panel.pose, panel.width / 2
        paint.badge((seat, "badge"), pose.at(56 - half, 100), seat, 64)
        left, name = pose.at(104 - half, 100), name_of(seat, player)
        paint.text((seat, "name"), left, name, 38, bold=True, align="left", width=2 * half - 260)
        leave = partial(host.send, Leave(seat))
        paint.button((seat, "leave"), pose.at(half - 50, 100), (56, 56), "", leave, icon="close")
        if seat in snapshot.on_phone:
            drop, spot = partial(host.send, OnPhone(seat, False)), pose.at(half - 114, 100)
            paint.button((seat, "phone"), spot, (56, 56), "", drop, colour=theme.GOLD, icon="phone")
        if player.bot:
            self._draw_levels(paint, seat, panel, player.bot)
            return
        width, size = panel.width - 44, 32
        if snapshot.asking_age:
            start, label = partial(host.send, Start(seat)), say("I am the youngest!")
            spot, colour = pose.at(0, -50), theme.SEAT[seat]
            paint.button(
                (seat, "me"), spot, (width, 150), label, start, colour=colour, text_size=size
            )
            return
        label = say("Change your name") if player.name else say("Write your name")
        write = partial(self._keyboards.__setitem__, seat, Keyboard(player.name, MAX_NAME))
        paint.button((seat, "write"), pose.at(0, 16), (width, 60), label, write, icon="pencil")
        self._draw_play(paint, snapshot, seat, panel)

    def _draw_levels(self, paint: Painter, seat: Seat, panel: Panel, chosen: str) -> None:
        step = (panel.width - 36) / len(LEVEL_NAMES)
        for index, (level, label) in enumerate(LEVEL_NAMES.items()):
            paint.button(
                (seat, "level", level),
                panel.pose.at((index - 1) * step, 10),
                (step - 8, 64),
                label,
                partial(self._host.send, SeatBot(seat, level)),
                colour=theme.SEAT[seat] if level == chosen else None,
                icon="robot" if level == chosen else "",
            )
        sit, pose = partial(self._host.send, Join(seat)), panel.pose.at(0, -102)
        paint.button((seat, "sit"), pose, (260, 56), say("Sit here"), sit, icon="person")

    def _draw_play(self, paint: Painter, snapshot: Snapshot, seat: Seat, panel: Panel) -> None:
        chosen = snapshot.preferences
        game = self._host.games[chosen.game]
        book, players = game.rules, lobby.line_up(snapshot.lobby, chosen, game)
        added, missing = len(set(players) - set(snapshot.lobby)), book.players.start - len(players)
        label: Words = say("Play {game}", game=book.title)
        if added:
            label = counted("Play with {n} robot", "Play with {n} robots", added)
        if missing > 0:
            label = counted("{n} more player is needed", "{n} more players are needed", missing)
        people = [each for each, player in players.items() if not player.bot]
        paint.button(
            (seat, "play"),
            panel.pose.at(0, -82),
            (panel.width - 44, 96),
            label,
            partial(self._play, people) if missing <= 0 else None,
            colour=theme.SEAT[seat] if missing <= 0 else None,
            text_size=32,
        )

    def _play(self, people: list[Seat]) -> None:
        for seat in list(self._keyboards):
            self._finish(seat)
        self._host.send(Start(people[0]) if len(people) == 1 else AskAge(True))

    def _draw_keyboard(self, paint: Painter, snapshot: Snapshot, seat: Seat, panel: Panel) -> None:
        self._keyboards[seat].draw(paint.scene, (seat, "key"), panel.pose, seat)
        done, corner = partial(self._finish, seat), panel.pose.at(216, 120)
        above = panel.pose.at(0, panel.inward * (panel.depth / 2 + 20))
        if other := self._namesake(seat, self._keyboards[seat].text):
            paint.button((seat, "done"), corner, (124, 50), "OK", None)
            why = say("Seat {seat} already has this name", seat=other)
            paint.button((seat, "taken"), above, (560, 40), why, None, colour=theme.ALARM)
            return
        paint.button((seat, "done"), corner, (124, 50), "OK", done, colour=theme.SEAT[seat])
        seated = {player.name for player in snapshot.lobby.values()}
        known = [name for name in snapshot.preferences.known_names if name not in seated][:4]
        for index, name in enumerate(known):
            pose = above.at((index - 1.5) * 142, 0)
            pick = partial(self._finish, seat, name)
            paint.button((seat, "known", index), pose, (136, 40), name, pick, colour=theme.PAPER)

    def _type(self, text: str) -> None:
        """A real keyboard writes in the name that was opened last."""
        for seat, keyboard in list(self._keyboards.items())[-1:]:
            if text == "\n":
                self._finish(seat)
            elif text == "\b":
                keyboard.backspace()
            else:
                keyboard.type(text)

    def _finish(self, seat: Seat, name: str | None = None) -> None:
        if keyboard := self._keyboards.pop(seat, None):
            name = name or keyboard.text
            if not self._namesake(seat, name):
                self._host.send(Name(seat, name))

    def _namesake(self, seat: Seat, name: str) -> Seat | None:
        other = self._named.get(lobby.tidy(name))
        return None if other == seat else other
