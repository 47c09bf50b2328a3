"""The touch test: every finger is shown, and a square that never gets its tile is a dead patch."""

from itertools import product

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import facing
from kiosk.screen.scene import HEIGHT, WIDTH, Box, Picture, Pose
from kiosk.table.snapshot import Snapshot

_SQUARE = 120
_NOTE = 720, 130


class TouchPage:
    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat
        self._touched: set[tuple[float, float]] = set()
        self._most = 0
        host.fingers = {}

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        fingers = self._host.fingers or {}
        self._touched |= {(x // _SQUARE, y // _SQUARE) for x, y in fingers.values()}
        self._most = max(self._most, len(fingers))
        for square in product(range(WIDTH // _SQUARE), range(HEIGHT // _SQUARE)):
            pose = Pose((square[0] + 0.5) * _SQUARE, (square[1] + 0.5) * _SQUARE)
            if square in self._touched:
                paint.add(Picture(("tile", square), pose, "ornaments/tile", _SQUARE - 2))
            else:
                paint.add(Box(("square", square), pose, _SQUARE - 6, _SQUARE - 6, theme.QUIET, 12))
        self._draw_note(paint, len(fingers))
        for index, (x, y) in enumerate(fingers.values()):
            paint.add(Box(("finger", index), Pose(x, y), 130, 130, None, 65, theme.SEAT[1], 12))

    def _draw_note(self, paint: Painter, fingers: int) -> None:
        pose = facing(self._seat, self._host.upright, 500)
        paint.add(Box("touch note", pose, *_NOTE, theme.faded(theme.SHEET, 0.88), 44, theme.GOLD))
        for key, y, words in (
            ("touch advice", 24, say("Run your fingers over every square.")),
            (
                "fingers",
                -24,
                say("Fingers: {now}. Most at once: {most}.", now=fingers, most=self._most),
            ),
        ):
            paint.text(key, pose.at(-330, y), words, bold=y > 0, align="left", width=570)
        paint.button("touch close", pose.at(300, 0), (72, 72), "", self._host.close, icon="close")
