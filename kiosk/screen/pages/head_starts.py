"""Choosing a head start: the chooser itself, a sheet of them, and the button that opens it."""

from collections.abc import Mapping
from functools import partial

from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.host import Host
from kiosk.screen.pages.sheet import MARGIN, Heading, open_sheet
from kiosk.screen.pages.switches import ROW, draw_choice
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.inputs import ChooseHeadStart
from kiosk.table.players import Player, name_of
from kiosk.table.racers import LONGEST_MS, HeadStart, HeadStartChoice
from kiosk.table.snapshot import Snapshot

_WIDTH, _HEAD = 1000, 250
_HEADING = Heading("head starts", say("Head start"), "prizes/hare")
_CHOICES: dict[HeadStartChoice, Words] = {
    0: say("None"),
    **{ms: say("{seconds:.1f} s", seconds=ms / 1000) for ms in range(200, LONGEST_MS + 1, 200)},
    "automatic": say("Auto"),
}


def draw_chooser(paint: Painter, host: Host, snapshot: Snapshot, seat: Seat, pose: Pose) -> None:
    """It is 680 by 66."""

    def choose(choice: HeadStartChoice) -> None:
        host.send(ChooseHeadStart(seat, choice))

    now = snapshot.head_starts.get(seat, HeadStart())
    chosen: HeadStartChoice = "automatic" if now.automatic else now.ms
    draw_choice(paint, (seat, "head start"), pose, _CHOICES, chosen, choose, (680, 66))


def draw_badge(paint: Painter, host: Host, snapshot: Snapshot, seat: Seat, pose: Pose) -> None:
    """In the lobby it is also the way in. `pose` is its left end."""
    key, page = (seat, "head start"), HeadStartsPage(host, seat, {seat: snapshot.lobby[seat]})
    enter, side = partial(host.open, page), theme.TOUCH
    if now := snapshot.head_starts.get(seat):
        words = say("+{seconds:.1f} s", seconds=now.ms / 1000) if now.ms else say("Auto")
        paint.button(key, pose.at(52, 0), (104, side), words, enter, colour=theme.SEAT[seat])
    else:
        spot = pose.at(side / 2, 0)
        paint.button(key, spot, (side, side), "", enter, colour=theme.MIST, icon="clock")


class HeadStartsPage:
    def __init__(self, host: Host, seat: Seat, people: Mapping[Seat, Player]) -> None:
        """It faces `seat`."""
        self._host, self._seat, self._people = host, seat, people

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        height = _HEAD + ROW * len(self._people)
        pose = open_sheet(paint, self._host, self._seat, (_WIDTH, height), _HEADING)
        left = pose.at(MARGIN - _WIDTH / 2, height / 2)
        how = say(
            "It is taken off your time in every race. Auto learns from your presses, "
            "and levels you with the quickest at the table."
        )
        room = _WIDTH - 2 * MARGIN
        paint.text(
            "how", left.at(0, -156), how, colour=theme.MIST, align="left", width=room, lines=2
        )
        for index, (seat, player) in enumerate(self._people.items()):
            row, picture = left.at(0, -_HEAD - index * ROW), picture_of(emblem_of(seat, player))
            paint.emblem((seat, "emblem"), row.at(34, 0), picture, theme.SEAT[seat], 68)
            key, name = (seat, "name"), name_of(seat, player)
            paint.text(key, row.at(78, 0), name, bold=True, align="left", width=164, lines=2)
            draw_chooser(paint, self._host, snapshot, seat, row.at(room - 340, 0))
