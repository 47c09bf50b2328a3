"""What is wrong with the table itself, said where both long sides can read it."""

from functools import partial

from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.board.edge import is_free, taken_in
from kiosk.screen.host import Host
from kiosk.screen.pages.reader import Reader
from kiosk.screen.pages.sheet import Heading
from kiosk.screen.painter import Painter
from kiosk.screen.places import SIDE_SEATS, notice_spots
from kiosk.screen.scene import Box, Picture, Zone
from kiosk.table.inputs import Pause
from kiosk.table.snapshot import Snapshot

SHOWN_S = 10
_SIZE = 304, 176


def troubles(snapshot: Snapshot) -> list[Words]:
    stuck = [
        say("Button {seat} is stuck.", seat=seat)
        if snapshot.is_on_tv
        else say("Button {seat} is stuck. That seat can use the one on the screen.", seat=seat)
        for seat, button in snapshot.buttons.items()
        if button.stuck
    ]
    return [*snapshot.notices.values(), *stuck]


class NoticesInPlay:
    """With many players no corner is free, so a notice is shown for a while and leaves a bell."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._words: list[Words] = []
        self._until_ns = 0
        self._is_put_away = False

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        host, words = self._host, troubles(snapshot)
        if any(each not in self._words for each in words) or not snapshot.match:
            self._until_ns = paint.now_ns + round(SHOWN_S * snapshot.tempo * 1e9)
            self._is_put_away = False
        self._words = words
        if words and snapshot.match:
            spots = notice_spots(snapshot.match.players, host.upright)
            if paint.now_ns < self._until_ns:
                host.stage.wake((self._until_ns - paint.now_ns) / 1e9 + 0.002)
            elif not all(is_free(spot, _SIZE, taken_in(paint.scene)) for spot in spots):
                self._is_put_away = True
            if self._is_put_away:
                for spot in spots:
                    paint.add(Picture(("bell", spot), spot.at(-138, -74, 14), "moments/bell", 44))
                return
        draw_notices(paint, host, snapshot)


def draw_notices(paint: Painter, host: Host, snapshot: Snapshot, clear_of: Seat = 0) -> None:
    """The latest one; a tap shows them all. `clear_of` is a seat that has a sheet open."""
    all_words = troubles(snapshot)
    if not all_words:
        return
    seats = snapshot.match.players if snapshot.match else SEATS
    for seat, pose in zip(SIDE_SEATS, notice_spots(seats, host.upright), strict=False):
        if clear_of == seat + 1 and not host.upright:
            continue
        key = "notice", seat
        paint.add(Box((key, "box"), pose, *_SIZE, theme.PAPER, 28, theme.GOLD, 5, shadow=5))
        paint.add(Picture((key, "bell"), pose.at(-120, 96, 14), "moments/bell", 72))
        paint.text(key, pose.at(0, -4), all_words[-1], 24, theme.INK, width=272, lines=5)
        if len(all_words) > 1:
            corner, more = pose.at(120, 88), f"+{len(all_words) - 1}"
            paint.add(Box((key, "disc"), corner, 56, 40, theme.GOLD, 20))
            paint.text((key, "more"), corner, more, theme.SMALL, theme.INK, bold=True)
        paint.zone(Zone(key, pose, *_SIZE, tap=partial(_read, host, seat)))


def _read(host: Host, seat: int) -> None:
    host.send(Pause(True))
    heading = Heading("reader", say("Something needs attention"), "moments/bell")
    host.open(Reader(host, seat, heading, _all))


def _all(paint: Painter, snapshot: Snapshot) -> str:
    texts = (paint.translate(words) for words in troubles(snapshot))
    return "\n".join(f"- {line}" for text in texts for line in text.splitlines())
