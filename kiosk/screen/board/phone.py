"""The code that a seat's phone button asks for."""

from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.panels import seat_panels
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.places import DEPTH, Panel
from kiosk.screen.scene import Bitmap, Box, Zone
from kiosk.table.inputs import OnPhone
from kiosk.table.snapshot import Invitation, Snapshot

_CODE = 280


class SeatCodes:
    """Each covers its seat's panel, and play goes on round it."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._on_wifi: set[Seat] = set()

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        self._on_wifi &= snapshot.invitations.keys()
        if snapshot.match:
            for seat, panel in seat_panels(
                snapshot.match.players, self._host.upright, DEPTH
            ).items():
                if invitation := snapshot.invitations.get(seat):
                    self._draw_one(paint, seat, panel, invitation)

    def _draw_one(self, paint: Painter, seat: Seat, panel: Panel, invitation: Invitation) -> None:
        pose, size = panel.pose, (panel.width, panel.depth - 6)
        key, column = (seat, "invitation"), pose.at(144, 0)
        paint.add(Box((key, "box"), pose, *size, theme.SHEET, 22, paint.colour_of(seat), 4))
        paint.zone(Zone(key, pose, *size))
        close = partial(self._host.send, OnPhone(seat, False))
        paint.button((key, "close"), pose.at(258, 117), (48, 48), "", close, icon="close")
        if not invitation.url:
            words = invitation.trouble or say("One moment…")
            paint.text(key, pose.at(0, -20), words, 26, width=530, lines=5)
            return
        code, words = (
            invitation.code,
            say("Scan this with your phone's camera, and your cards open there."),
        )
        if invitation.wifi and seat not in self._on_wifi:
            code = invitation.wifi_code
            words = say("First scan this, to join the table's Wi-Fi: {name}", name=invitation.wifi)
            go_on, colour = partial(self._on_wifi.add, seat), paint.colour_of(seat)
            paint.button(
                (key, "next"),
                column.at(0, -106),
                (250, 56),
                say("I have joined"),
                go_on,
                colour=colour,
            )
        elif not invitation.wifi:
            note = say("Use the same Wi-Fi as the table.")
            paint.text((key, "note"), column.at(0, -106), note, 20, theme.MIST, width=260, lines=2)
        paint.add(Bitmap((key, "code"), pose.at(-141, 0), _CODE, code))
        paint.text(key, column.at(0, 12), words, bold=True, width=266, lines=4)
