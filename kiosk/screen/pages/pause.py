"""The pause. It takes the board's place, so that it hides every secret."""

from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.helps import HelpsPage
from kiosk.screen.pages.notices import draw_notices
from kiosk.screen.pages.rules import rules_page
from kiosk.screen.pages.sheet import Heading, Size, draw_sheet
from kiosk.screen.pages.switches import ROW, Comforts, draw_language, draw_leave
from kiosk.screen.painter import Painter
from kiosk.screen.places import PLACES, facing
from kiosk.screen.scene import Box, Colour, Key, Pose, Zone
from kiosk.table.emblems import ROBOT, emblem_of, picture_of
from kiosk.table.inputs import EndMatch, Pause, TakeOver
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Snapshot

_WIDTH, _HEIGHT, _STAND_INS = 880, 664, 204
_HALF, _THIRD = (396, 76), (260, 76)
_HEADING = Heading("pause", say("Paused"), "pages/cup")


class PausePage:
    def __init__(self, host: Host, seat: Seat | None) -> None:
        """`seat` is who paused, if that is known."""
        self._host, self._seat = host, seat
        self._comforts = Comforts(host)

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        match, host, chosen = snapshot.match, self._host, snapshot.preferences
        if match is None:
            return
        people = {seat: match.players[seat] for seat in match.people}
        seat = self._seat or min(people or match.players)
        has_stand_ins = people and match.has_stand_ins
        height = _HEIGHT + (_STAND_INS if has_stand_ins else 0)
        pose = facing(seat, host.upright, height)
        draw_sheet(paint, pose, (_WIDTH, height), _HEADING, self._go_on, paint.colour_of(seat))
        top = pose.at(0, height / 2)
        self._draw_go_on(paint, "go on", top.at(0, -154), (808, 88), paint.colour_of(seat))
        read = partial(host.open, rules_page(host, seat))
        paint.button("rules", top.at(-274, -254), _THIRD, say("Rules"), read, icon="book")
        # A lesson or a demo is not stored, and has no helps.
        whose = seat if seat in people else min(people, default=None)
        choose = partial(host.open, HelpsPage(host, whose)) if match.key and whose else None
        paint.button("helps", top.at(0, -254), _THIRD, say("Helps"), choose, icon="star")
        draw_language(paint, host, chosen, "language", top.at(274, -254), _THIRD)
        self._comforts.draw(paint, chosen, top.at(0, -342), _WIDTH)
        if has_stand_ins:
            self._draw_stand_ins(paint, top.at(0, -404 - 3 * ROW), people, chosen.level)
        foot, end = pose.at(0, 68 - height / 2), partial(host.send, EndMatch())
        paint.button("end", foot.at(-206, 0), _HALF, match.leave, end, icon="home", hold=True)
        draw_leave(paint, host, foot.at(206, 0), _HALF)
        self._draw_other_edges(paint, people, seat)
        draw_notices(paint, host, snapshot, clear_of=seat)

    def _draw_stand_ins(
        self, paint: Painter, pose: Pose, people: dict[Seat, Player], level: str
    ) -> None:
        paint.add(Box("stand-ins", pose, 808, _STAND_INS - 16, theme.WELL, 32))
        how = say("Tap your emblem to let a robot play for you, or to come back")
        paint.text(("stand-ins", "how"), pose.at(0, 68), how, theme.SMALL, theme.MIST, width=780)
        step = min(200, 800 / len(people))
        for index, (seat, player) in enumerate(people.items()):
            key, spot = ("takeover", seat), pose.at((index - (len(people) - 1) / 2) * step, 0)
            emblem = ROBOT if player.away else emblem_of(seat, player)
            paint.emblem(key, spot, picture_of(emblem), paint.colour_of(seat), 92)
            paint.text(key, spot.at(0, -68), name_of(seat, player), bold=True, width=step - 6)
            swap = partial(self._host.send, TakeOver(seat, None if player.away else level))
            paint.zone(Zone(key, spot.at(0, -18), step, 136, tap=swap))

    def _draw_other_edges(self, paint: Painter, people: dict[Seat, Player], seat: Seat) -> None:
        """Anybody can go on, without reaching."""
        for other in () if self._host.upright else people:
            if PLACES[other].angle != PLACES[seat].angle:
                pose = PLACES[other].at(0, 50)
                self._draw_go_on(paint, ("go on", other), pose, (300, 72), paint.colour_of(other))

    def _draw_go_on(self, paint: Painter, key: Key, pose: Pose, size: Size, fill: Colour) -> None:
        label = say("Go on")
        paint.button(
            key, pose, size, label, self._go_on, colour=fill, icon="play", text_size=theme.LARGE
        )

    def _go_on(self) -> None:
        self._host.send(Pause(False))
        self._host.close()
