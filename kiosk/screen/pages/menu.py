"""The lobby's less used pages, each behind a picture."""

from collections.abc import Callable
from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.history import HistoryPage
from kiosk.screen.host import Door, Host, Page
from kiosk.screen.pages.calibration import DealerPage
from kiosk.screen.pages.options import OptionsPage
from kiosk.screen.pages.rules import rules_page
from kiosk.screen.pages.sheet import Heading, open_sheet
from kiosk.screen.pages.switches import draw_language, draw_leave
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, Picture, Zone
from kiosk.screen.service import ServicePage
from kiosk.screen.setup import SetupPage
from kiosk.table.snapshot import Snapshot

_SIZE, _TILE, _BUTTON = (940, 500), (205, 250), (426, 80)
_HEADING = Heading("menu", say("More"), "pages/house")
_DEALER: Door = "dealer", say("Calibrate the dealer"), "dealer", DealerPage
_DOORS: tuple[Door, ...] = (
    ("rules", say("Rules"), "pages/book", rules_page),
    ("history", say("Family"), "prizes/trophy", HistoryPage),
    ("options", say("Options"), "pages/cog", OptionsPage),
    ("service", say("Buttons and lamps"), "moments/button", partial(ServicePage, doors=[_DEALER])),
)


class MenuPage:
    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        host = self._host
        pose = open_sheet(paint, host, self._seat, _SIZE, _HEADING)
        for index, (key, label, picture, page) in enumerate(_DOORS):
            tile = pose.at((index - 1.5) * 221, 12)
            paint.add(Box((key, "tile"), tile, *_TILE, theme.PAPER, 32, shadow=6))
            paint.add(Picture((key, "picture"), tile.at(0, 36), picture, 150))
            paint.text(key, tile.at(0, -80), label, colour=theme.INK, bold=True, width=170, lines=2)
            paint.zone(Zone(key, tile, *_TILE, tap=partial(self._enter, page)))
        left = pose.at(-221, -178)
        if equipment := host.services.equipment:  # Its first step is the language.
            setup = partial(self._enter, lambda host, _: SetupPage(host, equipment))
            paint.button("setup", left, _BUTTON, say("Set up"), setup, icon="tools")
        else:
            draw_language(paint, host, snapshot.preferences, "language", left, _BUTTON)
        draw_leave(paint, host, pose.at(221, -178), _BUTTON)

    def _enter(self, page: Callable[[Host, Seat], Page]) -> None:
        self._host.open(page(self._host, self._seat))
