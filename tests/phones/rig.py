"""The real table, threads, store and server on loopback, with no window."""

import contextlib
import socket
import time
from random import Random

from kiosk.games import GAMES, RULEBOOKS
from kiosk.loop import Loop
from kiosk.phones import Announcers, Phones, PhoneServices
from kiosk.settings import PhoneSettings, Settings
from kiosk.store import open_store
from kiosk.table import inputs
from kiosk.table.preferences import recall
from kiosk.table.table import Table
from tests.phones.client import Phone, wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Home(contextlib.ExitStack):
    def __init__(
        self,
        data,
        entries=None,
        *,
        speed=1,
        shows_cards=True,
        tv=False,
        resumes=True,
        announce=None,
        **settings,
    ):
        super().__init__()
        self.snapshot, self.shows_cards, self.speed = None, shows_cards, speed
        self.store = open_store(data)
        self.callback(self.store.close)
        self.loop = Loop(
            Table(GAMES, recall({}, Settings("en"), RULEBOOKS), Random(3), speed, is_on_tv=tv)
        )
        self.send = self.loop.send
        chosen = PhoneSettings(**{"address": "127.0.0.1", "port": 0, **settings})
        self.addresses, self.stops = [], []
        services = PhoneServices(
            GAMES, self.send, self.store, lambda: self.stops.append(True), speed=speed
        )
        announcers = Announcers(announce, self.addresses.append, announce or (lambda words: None))
        self.phones = Phones(services, chosen, data, announcers)
        self.callback(self._close_phones)
        self.loop.journals["store"] = self.store
        # In this order, so that no phone is ever ahead of `snapshot`.
        self.loop.viewers += [self._show, self.phones.show]
        if entries:
            self.send(inputs.LoadRecord(entries))
        elif unfinished := self.store.unfinished():
            self.send(inputs.OfferToResume(unfinished), *[inputs.Resume()] * resumes)
        self.loop.start()
        self.callback(self.loop.stop)
        wait_for(lambda: self.snapshot and (self.match or not entries))

    @property
    def match(self):
        return self.snapshot.match

    def invite(self, seat):
        self.send(inputs.AskPhone(seat))

        def made():
            invitation = self.snapshot.invitations.get(seat)
            return invitation if invitation and (invitation.url or invitation.trouble) else None

        return wait_for(made)

    def dial(self, url, **options):
        phone = Phone(url, speed=self.speed, **options)
        self.callback(phone.close)
        return phone

    def scan(self, **options):
        """The television's code."""
        phone = self.dial(wait_for(lambda: self.snapshot.shared_invitation.url), **options)
        wait_for(lambda: phone.page)
        return phone

    def pair(self, seat, **options):
        phone = self.dial(self.invite(seat).url, **options)
        wait_for(lambda: phone.page and "layout" in phone.page and seat in self.snapshot.on_phone)
        return phone

    def _show(self, show):
        self.snapshot = show.snapshot
        if self.shows_cards and self.match and self.match.card_is_coming:
            self.send(inputs.Shown(self.match.race.number, time.monotonic_ns()))

    def _close_phones(self):
        self.phones.close()
        assert (self.phones.failure, self.loop.failure) == (None, None)
