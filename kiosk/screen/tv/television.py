"""Chooses what a television shows, and sees that all of it can be read and none of it touched."""

from kiosk.screen import theme
from kiosk.screen.host import Host, Page
from kiosk.screen.idle import Rest
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE
from kiosk.screen.setup import SetupPage
from kiosk.screen.tv import layout, lobby, podium
from kiosk.screen.tv.codes import draw_shared_code
from kiosk.screen.tv.layout import Spot
from kiosk.screen.tv.legible import legible
from kiosk.screen.tv.overlays import Overlays
from kiosk.screen.tv.turns import whose_turn
from kiosk.table.snapshot import Invitation, Snapshot

_RESTING_PLACES = [CENTRE.at(x, y) for x, y in ((0, 0), (-420, 220), (420, -220), (380, 240))]
"""A picture that stays for hours can burn into a screen."""


class Television:
    def __init__(self, host: Host) -> None:
        self._host, self._overlays = host, Overlays(host)
        self._lobby, self._podium = lobby.TvLobby(host), podium.TvPodium(host)

    def draw(self, paint: Painter, snapshot: Snapshot, board: Page, rest: Rest) -> None:
        spot, has_the_code = self._draw_page(paint, snapshot, board, rest)
        if has_the_code:
            draw_shared_code(paint, spot, snapshot.shared_invitation or Invitation())
        self._overlays.draw(paint, snapshot, spot, is_shared=has_the_code)
        paint.scene.items[:] = map(legible, paint.scene.items)
        paint.scene.zones.clear()
        if rest == "awake" and not (snapshot.match or snapshot.ending):
            self._draw_way_back(paint)

    def _draw_page(
        self, paint: Painter, snapshot: Snapshot, board: Page, rest: Rest
    ) -> tuple[Spot, bool]:
        """Gives the part of it that may be covered, and whether everybody's code is to go there."""
        match = snapshot.match
        if rest == "dim":
            paint.veil("dim", theme.NIGHT)
            place = whose_turn(_RESTING_PLACES, self._host.stage, paint.now_ns, turn_s=60)
            return (place, *layout.OVERLAY[1:]), True
        if match and not match.paused:
            board.draw(paint, snapshot)
            return layout.OVERLAY, match.is_a_demo or not (match.view.playing or match.moments)
        if snapshot.ending:
            self._podium.draw(paint, snapshot)
            return podium.OVERLAY, True
        if match:
            lobby.draw_pause(paint, self._host, snapshot, match)
            return lobby.OVERLAY, bool(snapshot.invitations)
        self._lobby.draw(paint, snapshot)
        return lobby.OVERLAY, False

    def _draw_way_back(self, paint: Painter) -> None:
        """For a kiosk that was taken for a television, and turns out to have a touch panel."""
        equipment = self._host.services.equipment
        if equipment and equipment.can_be_touched:
            spot, enter = CENTRE.at(-860, 456), self._set_up
            paint.button("setup", spot, (84, 84), "", enter, colour=theme.GOLD, icon="tools")

    def _set_up(self) -> None:
        assert self._host.services.equipment
        self._host.open(SetupPage(self._host, self._host.services.equipment))
