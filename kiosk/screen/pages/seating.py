"""The lobby's six seats: joining, robots, and who starts."""

from collections.abc import Callable
from functools import partial

from kiosk.controls.names import LEVEL_NAMES
from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.figures import Figures, wins_of
from kiosk.screen.greetings import Greetings
from kiosk.screen.host import Host
from kiosk.screen.pages.faces import Faces
from kiosk.screen.pages.helps import draw_badge
from kiosk.screen.pages.introduction import Introduction
from kiosk.screen.pages.menu import MenuPage
from kiosk.screen.pages.plate import Plate, draw_glow, draw_ground, is_at_an_end, plate_of
from kiosk.screen.pages.switches import draw_choice
from kiosk.screen.painter import Painter
from kiosk.screen.places import PLACES
from kiosk.screen.scene import Pose, Zone
from kiosk.table import lobby
from kiosk.table.emblems import ROBOT, emblem_of, picture_of
from kiosk.table.inputs import AskAge, Join, Leave, OnPhone, SeatBot, Sit, Start
from kiosk.table.people import Person
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Snapshot

_NARROW = 474
"""The width of an upright plate at an end of the table, where it reaches towards the tiles."""
_COLUMN, _TOOL = 156, 52
"""Where a plate's words begin, beside its emblem; and the side of a small button."""
_UPPER, _LOWER = 44, -42


class LobbySeats:
    def __init__(self, host: Host) -> None:
        self._host, self._faces, self._figures = host, Faces(host), Figures(host)
        self._introductions: dict[Seat, Introduction] = {}
        self._greetings = Greetings(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        upright, has_robots = self._host.upright, self._host.games[snapshot.preferences.game].levels
        self._greetings.follow(snapshot.lobby, paint.now_ns)
        for seat, player in snapshot.lobby.items():
            if not player.bot and seat not in self._introductions:
                draw_glow(paint, seat)
        for seat in (seat for seat in SEATS if seat not in self._introductions):
            is_narrow = upright and is_at_an_end(seat)
            plate = plate_of(seat, upright, _NARROW) if is_narrow else plate_of(seat, upright)
            occupant = snapshot.lobby.get(seat)
            if occupant and (has_robots or not occupant.bot):
                self._draw_taken(paint, snapshot, plate, occupant)
            else:
                self._draw_free(paint, snapshot, plate)
        self._host.typist = None
        for introduction in self._introductions.values():
            introduction.draw(paint, snapshot)
            self._host.typist = introduction.type  # A real keyboard writes in the latest.

    def is_writing_on(self, side: Seat) -> bool:
        """Whether an introduction is open on the same edge as this seat."""
        return any(PLACES[seat].angle == PLACES[side].angle for seat in self._introductions)

    def _introduce(self, snapshot: Snapshot, seat: Seat) -> None:
        close = partial(self._introductions.pop, seat, None)
        self._introductions[seat] = Introduction(self._host, snapshot, seat, close)

    def _draw_free(self, paint: Painter, snapshot: Snapshot, plate: Plate) -> None:
        host, seat, chosen = self._host, plate.seat, snapshot.preferences
        draw_ground(paint, plate, None, theme.OUTLINE)
        if chosen.people:
            self._draw_faces(paint, snapshot, plate)
        else:
            self._draw_invitation(paint, snapshot, plate)
        new, robot = plate.from_right(52, 56), plate.from_right(52, -44)
        if chosen.people:
            robot = new.at(-68, 0)
        introduce = partial(self._introduce, snapshot, seat)
        paint.button((seat, "new"), new, (56, 56), "", introduce, colour=theme.GOLD, icon="plus")
        if host.games[chosen.game].levels:
            key, size = (seat, "bot"), 60 if chosen.people else 76
            paint.emblem(key, robot, picture_of(ROBOT), theme.MIST, size)
            paint.zone(
                Zone(key, robot, size, size, tap=partial(self._seat_robot, seat, chosen.level))
            )

    def _draw_faces(self, paint: Painter, snapshot: Snapshot, plate: Plate) -> None:
        seat, left, room = plate.seat, plate.from_left(34, 58), plate.width - 200
        paint.text((seat, "join"), left, say("Who are you?"), 30, bold=True, align="left")
        join = partial(self._host.send, Join(seat))
        paint.zone(Zone((seat, "join"), left.at(room / 2, 0), room, 56, tap=join))
        row, sit = plate.pose.at(0, -29), partial(self._sit, seat)
        self._faces.draw(paint, snapshot, seat, row, plate.width - 24, sit)

    def _draw_invitation(self, paint: Painter, snapshot: Snapshot, plate: Plate) -> None:
        """While the table knows nobody."""
        seat, join = plate.seat, partial(self._host.send, Join(plate.seat))
        paint.zone(Zone((seat, "join"), plate.pose, plate.width, plate.height, tap=join))
        picture = picture_of(emblem_of(seat, Player("")))
        paint.emblem((seat, "emblem"), plate.from_left(84), picture, paint.colour_of(seat), 104)
        how = say("or press key {seat}", seat=seat) if self._host.upright else ""
        if snapshot.buttons[seat].wired:
            how = say("or press your button")
        left, room = plate.from_left(_COLUMN - 4, 18 if how else 0), plate.width - _COLUMN - 94
        paint.text(
            (seat, "join"), left, say("Tap to play"), 32, bold=True, align="left", width=room
        )
        paint.text(
            (seat, "how"), left.at(0, -46), how, 22, theme.MIST, align="left", width=room, lines=2
        )

    def _draw_taken(self, paint: Painter, snapshot: Snapshot, plate: Plate, player: Player) -> None:
        seat, colour, face = plate.seat, paint.colour_of(plate.seat), plate.from_left(82)
        draw_ground(paint, plate, theme.PANEL, theme.OUTLINE if player.bot else colour)
        with paint.together(face, self._greetings.since_sitting(seat).pulse(0, 0.4)):
            paint.emblem((seat, "emblem"), face, picture_of(emblem_of(seat, player)), colour, 128)
        if not player.bot:
            draw_badge(paint, self._host, snapshot, seat, face.at(-70, 60))
        if seat in snapshot.on_phone:
            drop, spot = partial(self._host.send, OnPhone(seat, False)), face.at(42, -50)
            size = _TOOL, _TOOL
            paint.button((seat, "phone"), spot, size, "", drop, colour=theme.GOLD, icon="phone")
        width = plate.width - _COLUMN - 20
        lower = plate.from_left(_COLUMN + width / 2, _LOWER)
        if player.bot:
            self._draw_name(paint, snapshot, plate, player)
            choose = partial(self._seat_robot, seat)
            draw_choice(paint, (seat, "level"), lower, LEVEL_NAMES, player.bot, choose, (width, 64))
        elif snapshot.asking_age:
            upper, start = lower.at(0, _UPPER - _LOWER), partial(self._host.send, Start(seat))
            paint.text(
                (seat, "ask"), upper, say("Who is the youngest?"), 32, bold=True, width=width
            )
            _draw_pill(paint, seat, "me", lower, width, say("I am!"), start)
        else:
            self._draw_name(paint, snapshot, plate, player)
            _draw_pill(paint, seat, "play", lower, width, *self._way_to_play(snapshot, seat))

    def _draw_name(self, paint: Painter, snapshot: Snapshot, plate: Plate, player: Player) -> None:
        host, seat = self._host, plate.seat
        tools = [("leave", "close", partial(host.send, Leave(seat)))]
        if player.bot:
            tools.append(("sit", "person", partial(host.send, Join(seat))))
        else:
            if is_at_an_end(seat) and not host.upright:  # The row of pills is sideways from here.
                tools.append(("more", "menu", partial(host.open, MenuPage(host, seat))))
            tools.append(("write", "pencil", partial(self._introduce, snapshot, seat)))
        for index, (key, icon, action) in enumerate(tools):
            spot = plate.from_right(48 + index * (_TOOL + 6), _UPPER)
            paint.button((seat, key), spot, (_TOOL, _TOOL), "", action, icon=icon)
        left, name = plate.from_left(_COLUMN + 6, _UPPER), name_of(seat, player)
        room = plate.width - _COLUMN - 30 - len(tools) * (_TOOL + 6)
        record = self._record_of(snapshot, player.person)
        left = left.at(0, 14 if record else 0)
        paint.text((seat, "name"), left, name, 36, bold=True, align="left", width=room)
        paint.text(
            (seat, "wins"), left.at(0, -36), record, 22, theme.GOLD, align="left", width=room + 20
        )

    def _way_to_play(
        self, snapshot: Snapshot, seat: Seat
    ) -> tuple[Words, Callable[[], None] | None]:
        """The label of the Play button, and what it does if there are enough players."""
        game = self._host.games[snapshot.preferences.game]
        label, start = lobby.way_to_play(snapshot.lobby, snapshot.preferences, game, seat)
        return label, partial(self._play, start) if start else None

    def _record_of(self, snapshot: Snapshot, person: Person) -> Words:
        family = self._figures.of(snapshot.preferences.people)
        is_champion = person.key in family.champions
        return say("Champion") if is_champion else wins_of(family, person)

    def _sit(self, seat: Seat, person: Person) -> None:
        self._host.send(Sit(seat, person))

    def _seat_robot(self, seat: Seat, level: str) -> None:
        self._host.send(SeatBot(seat, level))

    def _play(self, start: Start | AskAge) -> None:
        for introduction in list(self._introductions.values()):
            introduction.finish()
        self._host.send(start)


def _draw_pill(
    paint: Painter,
    seat: Seat,
    key: str,
    pose: Pose,
    width: float,
    label: Words,
    action: Callable[[], None] | None,
) -> None:
    colour, icon = (paint.colour_of(seat), "play") if action else (None, "")
    paint.button(
        (seat, key), pose, (width, 76), label, action, colour=colour, icon=icon, text_size=32
    )
