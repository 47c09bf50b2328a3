"""Setting up the buttons on a television. It ends by itself when nobody presses any more."""

from kiosk.locale import say
from kiosk.rules.actions import SEATS
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Box, Picture, Ring
from kiosk.screen.service.learning import LearningPage
from kiosk.table.snapshot import Snapshot

WAIT_NS = 20_000_000_000
_SIZE = 280, 240


class TvLearningPage(LearningPage):
    _waiting: tuple[int | None, int] = 0, 0
    """For which seat, and since when."""

    def draw_question(self, paint: Painter, snapshot: Snapshot) -> None:
        asked, top = self._learning.asked, CENTRE.at(0, 330)
        if self._waiting[0] != asked:
            self._waiting = asked, paint.now_ns
        span_ns = self._waiting[1], self._waiting[1] + WAIT_NS
        if paint.now_ns >= span_ns[1]:
            self._host.close()
        paint.add(Picture("learn", top, "moments/button", 200))
        paint.add(Ring("time left", top, 150, 14, theme.GOLD, span_ns))
        ask = say("Press the button for seat {seat}", seat=asked) if asked else say("All set!")
        paint.text("ask", CENTRE.at(0, 100), ask, 84, theme.GOLD, bold=True, width=1800)
        advice = self._trouble() or say(
            "No more buttons? Just wait, or hold one down. A phone can be a button too."
        )
        paint.text("advice", CENTRE.at(0, -30), advice, 44, width=1700, lines=2)
        for seat in SEATS:
            key, pose = ("place", seat), CENTRE.at((seat - 3.5) * (_SIZE[0] + 20), -320)
            is_lit = seat == asked or snapshot.buttons[seat].down
            line = paint.colour_of(seat) if is_lit else theme.OUTLINE
            paint.add(Box((key, "box"), pose, *_SIZE, theme.PANEL, 40, line, 8))
            paint.badge((key, "seat"), pose, seat, 150)
            if self._learning.learned.get(seat) is not None:
                paint.add(Picture((key, "tick"), pose.at(80, -56), "moments/right", 90))
