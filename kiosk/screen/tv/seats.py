"""The six seats in a row, along the foot of the lobby and of the pause."""

from collections.abc import Callable, Mapping

from kiosk.locale import Words, say
from kiosk.rules.actions import SEATS, Seat
from kiosk.screen import theme
from kiosk.screen.effects import Glow
from kiosk.screen.greetings import Greetings
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import WIDTH, Box, Icon, Pose
from kiosk.screen.tv.layout import GAP, MARGIN
from kiosk.screen.tv.plate import draw_no_phone
from kiosk.table.emblems import emblem_of, picture_of
from kiosk.table.players import Player, name_of
from kiosk.table.snapshot import Snapshot

_STEP = (WIDTH - 2 * MARGIN + GAP) / len(SEATS)
_SIZE = _STEP - GAP, 280


class SeatRow:
    def __init__(self, host: Host) -> None:
        self.greetings = Greetings(host)

    def draw(
        self,
        paint: Painter,
        snapshot: Snapshot,
        players: Mapping[Seat, Player],
        note: Callable[[Seat, Player], Words],
    ) -> None:
        """`note` gives the line under a name."""
        for seat in SEATS:
            pose = Pose(MARGIN + _SIZE[0] / 2 + (seat - 1) * _STEP, MARGIN + _SIZE[1] / 2)
            if player := players.get(seat):
                self._draw_taken(paint, snapshot, pose, seat, player, note(seat, player))
            else:
                _draw_free(paint, pose, seat)

    def _draw_taken(
        self,
        paint: Painter,
        snapshot: Snapshot,
        pose: Pose,
        seat: Seat,
        player: Player,
        note: Words,
    ) -> None:
        colour, face = theme.SEAT[player.colour or seat], pose.at(0, 46)
        name, room = name_of(seat, player), _SIZE[0] - 16
        if not player.bot:
            paint.add(Glow((seat, "glow"), pose, 560, 480, theme.faded(colour, 0.5)))
        rim = theme.OUTLINE if player.bot else colour
        paint.add(Box((seat, "ground"), pose, *_SIZE, theme.SHEET, 40, rim, 6))
        with paint.together(face, self.greetings.since_sitting(seat).pop(0, 0.4)):
            paint.emblem((seat, "emblem"), face, picture_of(emblem_of(seat, player)), colour, 160)
        if player.away:
            paint.emblem((seat, "stand-in"), face.at(-74, 44), "robots/calm", theme.MIST, 76)
        if not player.bot and seat not in snapshot.on_phone:
            draw_no_phone(paint, seat, face.at(78, -40), 70)
        if paint.can_write(name):
            paint.text((seat, "name"), pose.at(0, -62), name, 44, bold=True, width=room)
        paint.text((seat, "note"), pose.at(0, -108), note, theme.SOFA, theme.GOLD, width=room)


def _draw_free(paint: Painter, pose: Pose, seat: Seat) -> None:
    paint.add(Box((seat, "free"), pose, *_SIZE, None, 40, theme.OUTLINE, 3, dashed=True))
    paint.add(Icon((seat, "nobody"), pose.at(0, 40), "person", 110, theme.OUTLINE))
    words = say("Seat {seat}", seat=seat)
    paint.text((seat, "number"), pose.at(0, -70), words, 40, theme.GREYED, width=_SIZE[0])
