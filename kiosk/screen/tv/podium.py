"""The end of a match: the winner and the steps on the left, and the awards on the right."""

from kiosk.locale import say
from kiosk.screen import theme
from kiosk.screen.pages.podium import CHORD_S, PodiumPage, draw_banner
from kiosk.screen.pages.steps import draw_finisher, draw_steps
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Picture, Pose, Stage
from kiosk.screen.timeline import Timeline
from kiosk.screen.tv.layout import Spot
from kiosk.table.ending import Ending, Finisher

_LEFT, _RIGHT, _WIDTH = 512, 1460, 872
OVERLAY: Spot = Pose(_LEFT, 176), 688, 304
_AWARDS = Pose(_RIGHT, 580), 952


class TvPodium(PodiumPage):
    def draw_ending(self, paint: Painter, ending: Ending, line: Timeline) -> None:
        draw_steps(paint, "steps", Pose(_LEFT, 352), (960, 540), ending, line.after(CHORD_S), 1.6)
        draw_banner(paint, "banner", Pose(_LEFT, 984), ending, line, 116)
        people, (middle, height) = [each for each in ending.finishers if each.award], _AWARDS
        step = min(250, height / len(people))
        for index, person in enumerate(people):
            pose = middle.at(0, ((len(people) - 1) / 2 - index) * step)
            shown = line.after(CHORD_S + 0.4 + 0.3 * index)
            with paint.together(pose, shown.pop(0)):
                _draw_award(paint, self._host.stage, person, pose, step - 10, shown)
        with paint.together(foot := Pose(_RIGHT, 60), Timeline(ending.ready_ns).appear(0, 0.2)):
            words = say("A rematch? Choose on your phone")
            paint.text("what next", foot, words, 44, theme.GOLD, bold=True, width=_WIDTH)


def _draw_award(
    paint: Painter, stage: Stage, person: Finisher, pose: Pose, height: float, line: Timeline
) -> None:
    assert person.award
    seat, award, size = person.seat, person.award, min(150, height - 28)
    colour, left = paint.colour_of(seat), pose.at(16 - _WIDTH / 2, 0)
    paint.add(Box((seat, "ground"), pose, _WIDTH, height, theme.SHEET, 36, colour, 5))
    draw_finisher(paint, (seat, "who"), left.at(size / 2, 0), person, size)
    spot = left.at(size * 1.4, 0)
    paint.add(Picture((seat, "award"), spot, award.picture, size * 0.85, tweens=line.slam(0.25)))
    words, room, small = left.at(size * 1.9, 0), _WIDTH - 32 - size * 1.9, max(theme.SOFA, size / 4)
    lines = 1 if stage.measure(paint.translate(award.reason), small) <= room else 2
    title, reason = words.at(0, small * 0.62 * lines), words.at(0, -size * 0.19)
    paint.text(
        (seat, "title"),
        title,
        award.title,
        size * 0.33,
        colour,
        bold=True,
        align="left",
        width=room,
    )
    paint.text((seat, "reason"), reason, award.reason, small, align="left", width=room, lines=lines)
