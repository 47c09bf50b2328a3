"""One phone, for as long as it is connected: its seat if it has one, its page and its taps."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from kiosk.phones.button import RaceButton
from kiosk.phones.connection import Connection, SaidTap
from kiosk.phones.drawing import page_for
from kiosk.phones.menus import Holder, Menus
from kiosk.phones.services import PhoneServices
from kiosk.rules.actions import Seat
from kiosk.rules.game import Refused
from kiosk.table import inputs
from kiosk.table.effects import ShowSnapshot


class Visit:
    def __init__(
        self, phone: Connection, services: PhoneServices, holder: Callable[["Visit"], Holder]
    ) -> None:
        self.phone, self._services, self._holder = phone, services, holder
        self.button = RaceButton(services.games, services.send, phone)
        self.seat: Seat = 0
        self.asking: inputs.TakeSeat | None = None
        """The table has yet to answer it."""
        self.may_sit = False
        self._menus = Menus(services)

    def update(self, show: ShowSnapshot) -> None:
        put, now_ns = self.phone.translate, time.monotonic_ns()
        menu = self._menus.show(show.snapshot, self._holder(self), put, now_ns)
        page = page_for(self._services.games, show, self.seat, put)
        self.phone.tell(page=replace(page, menu=menu) if menu else page)
        self.phone.tell(awake=bool(self.seat and show.snapshot.family_match))
        self.button.follow(self.seat, show.snapshot)

    def tap(self, said: SaidTap, show: ShowSnapshot) -> None:
        put, now_ns = self.phone.translate, time.monotonic_ns()
        if not self._menus.show(show.snapshot, self._holder(self), put, now_ns):
            self._services.send(inputs.Tapped(self.seat, said.taps, said.prompt, by_phone=True))
            return
        self._services.send(inputs.PhoneUsed())
        try:
            self._menus.tap(said.taps[0])
        except Refused as refusal:
            self.phone.refuse(refusal.words)
        self.update(show)
