"""Gives out codes, pairs each phone with its seat, and keeps it there while the table says so."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from kiosk.locale import Problem, Words, say
from kiosk.locale.catalog import Translator
from kiosk.phones import network
from kiosk.phones.button import RaceButton
from kiosk.phones.connection import Connection, Hello, SaidSeen, SaidTap
from kiosk.phones.drawing import NOT_PLAYING, page_for
from kiosk.phones.pairings import CODE_LIFE_S, Pairings
from kiosk.phones.server import Server
from kiosk.rules.actions import SEATS, Seat
from kiosk.settings import PhoneSettings
from kiosk.table import inputs
from kiosk.table.effects import Show
from kiosk.table.games import Games
from kiosk.table.inputs import Invite, Join, Notify, OnPhone
from kiosk.table.snapshot import Invitation, Snapshot

_NETWORK_CHECK_S = 3
"""How often to look at the networks, which at boot come up one by one, and after the table."""
_TAKEN_BACK = say("Your cards are back on the table. For a new code, tap the phone icon there.")
_CODE_REFUSED = say(
    "This code is used or too old. For a new one, tap the phone icon at your seat on the table. "
    "If it is lit, hold it first."
)


class Sessions:
    _show: Show

    def __init__(
        self,
        games: Games,
        settings: PhoneSettings,
        pairings: Pairings,
        send: Callable[..., None],
        announce: Callable[[dict[Seat, str] | Words], None] | None,
    ) -> None:
        self._games, self._settings, self._pairings = games, settings, pairings
        self._send, self._announce = send, announce
        self._runner = asyncio.Runner()
        self._loop = self._runner.get_loop()
        self._nudged = asyncio.Event()
        self._remarked: dict[Seat, int] = {}
        self._phones: dict[Seat, Connection] = {}
        self._buttons: dict[Connection, RaceButton] = {}
        self._trouble: Words | None = None
        self._invited_s: dict[Seat, float] = {}
        self._on_phone: frozenset[Seat] = frozenset(pairings.seats)

    def run(self, shows: SimpleQueue[Show | None]) -> None:
        """Until it is given None."""
        with self._runner:
            self._runner.run(self._serve(shows))

    def nudge(self) -> None:
        """From any thread, when there is something in the queue."""
        with suppress(RuntimeError):  # The loop has already closed.
            self._loop.call_soon_threadsafe(self._nudged.set)

    async def _serve(self, shows: SimpleQueue[Show | None]) -> None:
        server = Server(self._talk)
        try:
            while True:
                self._nudged.clear()
                while not shows.empty():
                    if (show := shows.get()) is None:
                        return
                    self._follow(show)
                    await self._invite(server, show.snapshot)
                await self._keep_listening(server)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._nudged.wait(), _NETWORK_CHECK_S)
        finally:
            await server.close()

    def _follow(self, show: Show) -> None:
        self._show, match = show, show.snapshot.match
        gone = set(self._on_phone - show.snapshot.on_phone)
        self._on_phone = show.snapshot.on_phone
        if match and match.key and (strangers := self._pairings.enter(match.key)):
            self._send(*(OnPhone(seat, False) for seat in strangers))
            gone |= strangers
        for seat in gone:
            self._pairings.revoke(seat)
            self._dismiss(seat, _TAKEN_BACK)
        for seat in self._phones:
            self._update(seat)

    async def _invite(self, server: Server, snapshot: Snapshot) -> None:
        for seat in self._invited_s.keys() - snapshot.invitations.keys():
            del self._invited_s[seat]
            self._pairings.withdraw_code(seat)
        for seat in snapshot.invitations.keys() - self._invited_s.keys():
            try:
                await self._listen(server)
                self._show_code(server, seat)
            except Problem as problem:
                self._invited_s[seat] = time.monotonic()
                self._send(Invite(seat, Invitation(trouble=problem.words)))

    def _show_code(self, server: Server, seat: Seat) -> None:
        self._invited_s[seat] = time.monotonic()
        self._send(Invite(seat, network.invitation(self._settings, self._url(server, seat))))

    async def _keep_listening(self, server: Server) -> None:
        expired = [s for s, at in self._invited_s.items() if time.monotonic() > at + CODE_LIFE_S]
        if expired:
            self._send(*(OnPhone(seat, False) for seat in expired))
        # A phone knows one address only, so moving would cut off for good those that are here.
        if self._phones or not (self._announce or self._pairings.seats):
            self._report(None)
            return
        try:
            await self._listen(server)
        except Problem as problem:
            self._report(problem.words)

    async def _listen(self, server: Server) -> None:
        """At the address that is now the best."""
        before = server.host
        await server.listen(network.address(self._settings), self._settings.port)
        self._report(None)
        if server.host != before:
            for seat in self._invited_s:
                self._show_code(server, seat)
        if announce := self._announce:
            self._announce = None
            announce({seat: self._url(server, seat) for seat in SEATS})

    def _report(self, trouble: Words | None) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._send(Notify("phones", trouble))
            if trouble and self._announce:
                self._announce(trouble)

    def _url(self, server: Server, seat: Seat) -> str:
        """The code comes after "#", so no browser ever sends it in a request or a referrer."""
        return f"http://{server.host}/#{self._pairings.new_code(seat, time.monotonic())}"

    async def _talk(self, phone: Connection, trust: Callable[[], None]) -> None:
        seat = None
        self._buttons[phone] = button = RaceButton(self._send, phone)
        try:
            async for said in phone.said():
                if isinstance(said, Hello) and seat is None:
                    if (seat := self._greet(phone, said)) is None:
                        break
                    trust()
                elif isinstance(said, Hello) or seat is None:
                    phone.refuse(say("Scan the code on the table first."))
                elif isinstance(said, SaidTap | SaidSeen):
                    self._pass_on(seat, phone, said)
                else:
                    button.hear(said)
        finally:
            if seat and self._phones.get(seat) is phone:
                del self._phones[seat]
            self._buttons.pop(phone).close()

    def _greet(self, phone: Connection, hello: Hello) -> Seat | None:
        phone.translate = Translator("pt" if hello.language.lower().startswith("pt") else "en")
        seat = self._pairings.seat_of(hello.token)
        if paired := self._pairings.redeem(hello.code, time.monotonic()):
            seat = paired[0]
            phone.tell(token=paired[1])
            self._send(Join(seat), OnPhone(seat, True))
        if seat is None:
            phone.dismiss(_CODE_REFUSED)
            return None
        self._dismiss(seat, say("Your cards are open in another tab, or on another phone."))
        self._phones[seat] = phone
        self._update(seat)
        return seat

    def _pass_on(self, seat: Seat, phone: Connection, said: SaidTap | SaidSeen) -> None:
        if isinstance(said, SaidSeen):
            self._send(inputs.Seen(seat, said.prompt))
        elif (match := self._show.snapshot.match) and seat in match.on_phone:
            self._send(inputs.Tapped(seat, said.taps, said.prompt, by_phone=True))
        else:
            phone.refuse(NOT_PLAYING)

    def _update(self, seat: Seat) -> None:
        phone, show, match = self._phones[seat], self._show, self._show.snapshot.match
        phone.tell(page=page_for(self._games, show, seat, phone.translate))
        self._buttons[phone].follow(seat, show)
        told = (match.seats.get(seat), show.phones.get(seat)) if match else ()
        for remark in (each.remark for each in told if each and each.remark):
            if remark.serial > self._remarked.get(seat, 0):
                self._remarked[seat] = remark.serial
                phone.refuse(remark.words)

    def _dismiss(self, seat: Seat, words: Words) -> None:
        if phone := self._phones.pop(seat, None):
            phone.dismiss(words)
