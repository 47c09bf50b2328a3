"""What is wrong with the table itself. Nobody can close a notice, so each goes by itself."""

from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.notices import troubles
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Picture
from kiosk.screen.tv.layout import Spot
from kiosk.screen.tv.turns import TURN_S, pages_of, whose_turn
from kiosk.table.snapshot import Snapshot

_SIZE, _LINES = 36, 6


class Notices:
    """In play they are shown once, and leave a bell. Anywhere else they come round again."""

    def __init__(self, host: Host) -> None:
        self._stage = host.stage
        self._since: tuple[object, int] = None, 0

    def draw(self, paint: Painter, snapshot: Snapshot, spot: Spot) -> None:
        texts = [paint.translate(words) for words in reversed(troubles(snapshot))]
        (pose, width, height), match = spot, snapshot.match
        is_in_play = match is not None and not match.paused
        if self._since[0] != (texts, is_in_play):
            self._since = (texts, is_in_play), paint.now_ns
        if not texts:
            return
        room, elapsed_ns = width - 64, paint.now_ns - self._since[1]
        pages = [
            page for text in texts for page in pages_of(text, self._stage, _SIZE, room, _LINES)
        ]
        is_over = is_in_play and elapsed_ns >= len(pages) * TURN_S * 1e9
        if page := "" if is_over else whose_turn([*pages, "", ""], self._stage, elapsed_ns):
            paint.add(Box(("notice", "box"), *spot, theme.PAPER, 32, theme.ALARM, 8, shadow=6))
            paint.text("notice", pose, page, _SIZE, theme.INK, width=room, lines=_LINES)
        corner = pose.at(24 - width / 2, height / 2 - 20, 14)
        paint.add(Picture(("notice", "bell"), corner, "moments/bell", 84))
