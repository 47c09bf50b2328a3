"""What is wrong with the table itself, said where both long sides can read it."""

from functools import partial

from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.reader import Reader
from kiosk.screen.pages.sheet import Heading
from kiosk.screen.painter import Painter
from kiosk.screen.places import SIDE_SEATS, notice_spots
from kiosk.screen.scene import Box, Picture, Zone
from kiosk.table.inputs import Pause
from kiosk.table.snapshot import Snapshot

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
