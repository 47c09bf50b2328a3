"""The end of a match: who won, the standings, and at each person's seat their award."""

from functools import partial

from kiosk.controls.names import points_of
from kiosk.locale import Words, say
from kiosk.screen import theme
from kiosk.screen.board.panels import seat_panels
from kiosk.screen.board.seat import draw_ground
from kiosk.screen.effects import Confetti, Rays
from kiosk.screen.host import Host
from kiosk.screen.large_print import enlarged
from kiosk.screen.pages.steps import draw_finisher, draw_steps
from kiosk.screen.painter import Painter
from kiosk.screen.places import Panel, sides
from kiosk.screen.scene import CENTRE, Box, Key, Picture, Pose
from kiosk.screen.timeline import Timeline
from kiosk.table.emblems import emblem_of, tune_of
from kiosk.table.ending import Award, Ending, Finisher
from kiosk.table.inputs import LeavePodium, Rematch
from kiosk.table.players import name_of
from kiosk.table.snapshot import Snapshot

OVER_S = 6
"""From then on the screen is still."""
_DEPTH = 244
CHORD_S, _FANFARE_S = 1.6, 2.6
"""The winner is named on the fanfare's last chord."""


class PodiumPage:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sounded_ns = 0

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        ending = snapshot.ending
        assert ending
        line = Timeline(ending.since_ns, min(1, snapshot.tempo))
        self._sound(ending)
        if not snapshot.preferences.calm:
            _draw_party(paint, ending, line)
        self.draw_ending(paint, ending, line)

    def draw_ending(self, paint: Painter, ending: Ending, line: Timeline) -> None:
        people = {each.seat: each for each in ending.finishers if each.award}
        panels = seat_panels(people, self._host.upright, _DEPTH)
        angles = sorted({panel.pose.angle for panel in panels.values()})
        read_from = [side for side in sides(self._host.upright) if side.angle in angles]
        read_from = read_from or [CENTRE.at(0, 0, angle) for angle in angles]
        _draw_middle(paint, ending, read_from, line)
        for seat, panel in panels.items():
            with enlarged(paint, self._host.stage, people[seat].player.helps.print_size):
                self._draw_panel(paint, ending, people[seat], panel, line)
            if all(side.angle != panel.pose.angle for side in read_from):
                tab = panel.pose.at(0, _DEPTH / 2 + 24)
                draw_banner(paint, ("tab", seat), tab, ending, line, 60)

    def _sound(self, ending: Ending) -> None:
        if self._sounded_ns != ending.since_ns:
            self._sounded_ns, winner = ending.since_ns, ending.winners[0]
            self._host.sound("fanfare")
            if len(ending.winners) == 1:
                self._host.sound(tune_of(emblem_of(winner.seat, winner.player)), _FANFARE_S)

    def _draw_panel(
        self, paint: Painter, ending: Ending, person: Finisher, panel: Panel, line: Timeline
    ) -> None:
        seat, left = person.seat, panel.pose.at(-panel.width / 2, 0)
        assert person.award
        draw_ground(paint, seat, panel, lit=True)
        draw_finisher(paint, (seat, "who"), left.at(78, 44), person, 116, line.after(CHORD_S))
        points, spot = points_of(person.total), left.at(78, -64)
        paint.text((seat, "total"), spot, points, bold=True, width=124, lines=2)
        shown = line.after(CHORD_S + 0.4 + 0.15 * ending.finishers.index(person))
        _draw_award(paint, seat, person.award, left.at(156, 48), panel.width - 170, shown)
        width = min(336, (panel.width - 186) / 2)
        again, other = (left.at(156 + width / 2 + n * (width + 12), -72) for n in range(2))
        rematch, leave = (
            partial(self._host.send, Rematch()),
            partial(self._host.send, LeavePodium()),
        )
        size, colour, ready = (
            (width, 64),
            paint.colour_of(seat),
            Timeline(ending.ready_ns, line.tempo),
        )
        with paint.together(again, ready.appear(0, 0.2)):
            key, label = (seat, "rematch"), say("Rematch")
            paint.button(
                key, again, size, label, rematch, colour=colour, icon="rematch", text_size=28
            )
            label, icon = say("Another game"), "home" if width > 250 else ""
            paint.button((seat, "another"), other, size, label, leave, icon=icon, text_size=28)


def _draw_party(paint: Painter, ending: Ending, line: Timeline) -> None:
    winners = ending.winners
    colour = paint.colour_of(winners[0].seat) if len(winners) == 1 else theme.GOLD
    rise = line.tween("scale", 0, 1, CHORD_S - 0.1, 0.5, "out_quad")
    rise += line.tween("angle", 40, 0, CHORD_S, OVER_S - CHORD_S, "out_quad")
    inner, outer = theme.faded(colour, 0.8), theme.faded(colour, 0)
    paint.add(Rays("rays", CENTRE, 820, inner, outer, tweens=rise))
    burst, rain = line.progress(CHORD_S, 1.4), line.progress(CHORD_S, OVER_S - CHORD_S)
    paint.add(Confetti("burst", CENTRE, "burst", 1000, 1, tweens=burst))
    paint.add(Confetti("rain", CENTRE, "rain", 960, 2, 120, tweens=rain))


def _draw_middle(paint: Painter, ending: Ending, read_from: list[Pose], line: Timeline) -> None:
    """If it is read from one side only, that side has the whole middle. Two share one trophy."""
    first, is_alone = read_from[0], len(read_from) == 1
    trophy = first.at(390, 60) if is_alone and first.angle % 180 == 0 else first
    with paint.together(trophy, line.pop(0, 0.5) + line.pulse(CHORD_S, 0.4)):
        paint.emblem("trophy", trophy, "prizes/trophy", theme.GOLD, 270)
    for side in read_from:
        if side.angle % 180:
            foot, size = side.at(0, -630), (700, 310)
        elif is_alone:
            foot, size = side.at(-160, -120), (720, 380)
        else:
            foot, size = side.at(-396, -126), (490, 270)
        draw_steps(paint, ("steps", side.angle), foot, size, ending, line.after(CHORD_S))
        draw_banner(paint, ("banner", side.angle), side.at(0, -208), ending, line, 116)


def draw_banner(
    paint: Painter, key: Key, pose: Pose, ending: Ending, line: Timeline, height: float
) -> None:
    winners, step = ending.winners, height * min(1.15, 3.6 / len(ending.winners))
    words: Words = say("A shared win!")
    if len(winners) == 1 and paint.can_write(name := name_of(winners[0].seat, winners[0].player)):
        words = say("{name} won!", name=name)
    elif len(winners) == 1:
        words = say("The winner!")
    colour = paint.colour_of(winners[0].seat) if len(winners) == 1 else theme.GOLD
    room = height * (6.4 if len(winners) == 1 else 4.2)
    width = room + len(winners) * step + height * 0.4
    with paint.together(pose, line.slam(CHORD_S - 0.16, scale=1.4)):
        paint.add(
            Box((key, "box"), pose, width, height, colour, height / 2, theme.INK, 4, shadow=6)
        )
        for index, winner in enumerate(winners):
            spot = pose.at((index + 0.5) * step - width / 2, 0)
            draw_finisher(paint, (key, winner.seat), spot, winner, height * 1.2)
        spot = pose.at(len(winners) * step / 2, 0)
        paint.text(key, spot, words, height * 0.55, theme.INK, bold=True, width=room)


def _draw_award(
    paint: Painter, seat: int, award: Award, left: Pose, width: float, line: Timeline
) -> None:
    paint.add(Picture((seat, "award"), left.at(50, 0), award.picture, 104, tweens=line.slam(0)))
    with paint.together(left, line.appear(0.1, 0.2)):
        key, spot, room, colour = (
            (seat, "title"),
            left.at(112, 36),
            width - 112,
            paint.colour_of(seat),
        )
        paint.text(key, spot, award.title, 34, colour, bold=True, align="left", width=room)
        key, spot = (seat, "reason"), spot.at(0, -62)
        paint.text(key, spot, award.reason, 24, align="left", width=room, lines=2)
