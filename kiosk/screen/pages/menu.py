"""The lobby's less used doors."""

from collections.abc import Callable
from functools import partial

from kiosk.locale import say
from kiosk.rules.actions import Seat
from kiosk.screen.history import HistoryPage
from kiosk.screen.host import Door, Host, Page
from kiosk.screen.pages.calibration import DealerPage
from kiosk.screen.pages.switches import draw_leave, draw_sound
from kiosk.screen.painter import Painter
from kiosk.screen.places import facing
from kiosk.screen.service import ServicePage
from kiosk.table.snapshot import Snapshot

_SIZE = 720, 330
_BUTTON = 312, 84
_DEALER: Door = "dealer", say("Calibrate the dealer"), "dealer", DealerPage


class MenuPage:
    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat

    def draw(self, paint: Painter, snapshot: Snapshot) -> None:
        host = self._host
        pose = facing(self._seat, host.upright, _SIZE[1])
        paint.sheet("menu", pose, _SIZE, say("More"), host.close)
        doors: tuple[Door, ...] = (
            ("history", say("History"), "history", HistoryPage),
            ("service", say("Buttons and lamps"), "tools", partial(ServicePage, doors=[_DEALER])),
        )
        for index, (key, label, icon, page) in enumerate(doors):
            enter = partial(self._enter, page)
            paint.button(key, pose.at(332 * index - 166, 16), _BUTTON, label, enter, icon=icon)
        draw_sound(paint, host, snapshot.preferences, pose.at(-166, -88), _BUTTON)
        draw_leave(paint, host, pose.at(166, -88), _BUTTON)

    def _enter(self, page: Callable[[Host, Seat], Page]) -> None:
        self._host.open(page(self._host, self._seat))
