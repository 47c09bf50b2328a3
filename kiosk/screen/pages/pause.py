"""The pause. It takes the board's place, so that it hides every secret."""

from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.notices import draw_notices
from kiosk.screen.pages.options import PACES
from kiosk.screen.pages.rules import rules_page
from kiosk.screen.pages.switches import draw_language, draw_leave, draw_sound
from kiosk.screen.painter import Painter
from kiosk.screen.places import PLACES, facing
from kiosk.screen.scene import Pose
from kiosk.table.inputs import Choose, EndMatch, Pause, TakeOver
from kiosk.table.players import Player, name_of
from kiosk.table.preferences import Preferences
from kiosk.table.snapshot import Snapshot

_WIDTH, _ROW = 880, 80
_HALF, _THIRD = (398, 68), (260, 68)


class PausePage:
    def __init__(self, host: Host, seat: Seat | None) -> None:
        """`seat` is who paused, if that is known."""
        self._host, self._seat = host, seat

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        match, host = snapshot.match, self._host
        if match is None:
            return
        people = {s: player for s, player in match.players.items() if player.is_a_persons}
        seat = self._seat or min(people or match.players)
        takeovers = people if match.has_stand_ins else {}
        height = 130 + _ROW * (4 + (len(takeovers) + 1) // 2)
        pose = facing(seat, host.upright, height)
        paint.sheet("pause", pose, (_WIDTH, height), say("Paused"), self._go_on)
        rows = [pose.at(0, height / 2 - 136 - row * _ROW) for row in range(7)]
        go_on = say("Go on")
        paint.button(
            "go on", rows[0], (808, 68), go_on, self._go_on, colour=theme.GOLD, icon="play"
        )
        self._draw_switches(paint, snapshot.preferences, seat, rows[1], rows[2])
        for index, (each, player) in enumerate(takeovers.items()):
            spot = rows[3 + index // 2].at(205 if index % 2 else -205, 0)
            self._draw_takeover(paint, snapshot.preferences, each, player, spot)
        foot, end = pose.at(0, 56 - height / 2), partial(host.send, EndMatch())
        paint.button("end", foot.at(-205, 0), _HALF, match.leave, end, hold=True)
        draw_leave(paint, host, foot.at(205, 0), _HALF)
        self._draw_other_edges(paint, people, seat)
        draw_notices(paint, host, snapshot, clear_of=seat)

    def _draw_switches(
        self, paint: Painter, chosen: Preferences, seat: Seat, upper: Pose, lower: Pose
    ) -> None:
        host = self._host
        read = partial(host.open, rules_page(host, seat))
        paint.button("rules", upper.at(-274, 0), _THIRD, say("Rules"), read, icon="book")
        draw_language(paint, host, chosen, "language", upper, _THIRD)
        draw_sound(paint, host, chosen, upper.at(274, 0), _THIRD)
        paint.text("pace", lower.at(-396, 0), say("Pace"), bold=True, align="left", width=130)
        for index, (pace, label) in enumerate(PACES.items()):
            paint.button(
                ("pace", pace),
                lower.at(index * 222 - 146, 0),
                (212, 68),
                label,
                partial(host.send, Choose({"pace": pace})),
                colour=theme.MIST if pace == chosen.pace else None,
                icon="check" if pace == chosen.pace else "",
            )

    def _draw_takeover(
        self, paint: Painter, chosen: Preferences, seat: Seat, player: Player, pose: Pose
    ) -> None:
        name = name_of(seat, player)
        label = say("Let a robot play for {name}", name=name)
        if player.away:
            label = say("Give the seat back to {name}", name=name)
        paint.button(
            ("takeover", seat),
            pose,
            _HALF,
            label,
            partial(self._host.send, TakeOver(seat, None if player.away else chosen.level)),
            colour=theme.SEAT[seat] if player.away else None,
            icon="person" if player.away else "robot",
        )

    def _draw_other_edges(self, paint: Painter, people: dict[Seat, Player], seat: Seat) -> None:
        """Anybody can go on, without reaching."""
        for other in () if self._host.upright else people:
            if PLACES[other].angle != PLACES[seat].angle:
                pose, colour = PLACES[other].at(0, 48), theme.SEAT[other]
                paint.button(
                    ("go on", other),
                    pose,
                    (240, 68),
                    say("Go on"),
                    self._go_on,
                    colour=colour,
                    icon="play",
                )

    def _go_on(self) -> None:
        self._host.send(Pause(False))
        self._host.close()
