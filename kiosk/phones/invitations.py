"""Keeps the server listening where it should, and the right codes on the screen."""

import time
from collections.abc import Callable

from kiosk.locale import Problem, Words
from kiosk.phones import network
from kiosk.phones.announcers import Announcers
from kiosk.phones.pairings import CODE_LIFE_S, Pairings
from kiosk.phones.server import Server
from kiosk.rules.actions import SEATS, Seat
from kiosk.settings import PhoneSettings
from kiosk.table.inputs import Invite, InviteAll, Notify, OnPhone
from kiosk.table.snapshot import Invitation, Snapshot


class Invitations:
    def __init__(
        self,
        settings: PhoneSettings,
        pairings: Pairings,
        send: Callable[..., None],
        announcers: Announcers,
        server: Server,
    ) -> None:
        self._server, self._settings, self._pairings = server, settings, pairings
        self._send, self._announcers = send, announcers
        self._seats_are_due = announcers.seats is not None
        self._trouble: Words | None = None
        self._invited_s: dict[Seat, float] = {}
        self._shared_code = self._shared_url = ""
        self._was_empty = True

    async def follow(self, snapshot: Snapshot, *, has_phones: bool) -> None:
        self._follow_shared(snapshot)
        for seat in self._invited_s.keys() - snapshot.invitations.keys():
            del self._invited_s[seat]
            self._pairings.withdraw_code(seat)
        for seat in snapshot.invitations.keys() - self._invited_s.keys():
            try:
                if not has_phones:
                    await self._listen()
                self._show_code(seat)
            except Problem as problem:
                self._invited_s[seat] = time.monotonic()
                self._send(Invite(seat, Invitation(trouble=problem.words)))

    async def keep_listening(self, *, has_phones: bool) -> None:
        for seat, at_s in self._invited_s.items():
            if time.monotonic() > at_s + CODE_LIFE_S:
                self._send(OnPhone(seat, seat in self._pairings.seats))
        is_wanted = self._seats_are_due or self._shared_code or self._pairings.seats
        try:
            # A phone knows one address only, so moving would cut off for good those that are here.
            if (is_wanted or self._settings.hotspot_name) and not has_phones:
                await self._listen()
            self._report(None)
        except Problem as problem:
            self._report(problem.words)
        self._show_shared_code()

    def _follow_shared(self, snapshot: Snapshot) -> None:
        """The television's code lasts until the last person has got up."""
        has_people = any(player.is_a_persons for player in snapshot.lobby.values())
        is_empty = not (has_people or snapshot.family_match)
        if not snapshot.is_on_tv:
            self._shared_code = ""
        elif not self._shared_code or (is_empty and not self._was_empty):
            self._shared_code = self._pairings.new_shared_code()
        self._was_empty = is_empty

    async def _listen(self) -> None:
        """At the address that is now the best."""
        before = self._server.host
        await self._server.listen(network.address(self._settings), self._settings.port)
        if self._server.host != before:
            for seat in self._invited_s:
                self._show_code(seat)
        if self._seats_are_due and self._announcers.seats:
            self._seats_are_due = False
            unpaired = (seat for seat in SEATS if seat not in self._pairings.seats)
            self._announcers.seats({seat: self._url_for(seat) for seat in unpaired})

    def _show_code(self, seat: Seat) -> None:
        self._invited_s[seat] = time.monotonic()
        self._send(Invite(seat, network.invitation(self._settings, self._url_for(seat))))

    def _show_shared_code(self) -> None:
        is_up = self._shared_code and self._server.host and not self._trouble
        url = self._url(self._shared_code) if is_up else ""
        if url and url != self._shared_url:
            self._send(InviteAll(network.invitation(self._settings, url)))
            self._announcers.shared(url)
        self._shared_url = url

    def _report(self, trouble: Words | None) -> None:
        if trouble == self._trouble:
            return
        self._trouble = trouble
        self._send(Notify("phones", trouble))
        if trouble and self._shared_code:
            self._send(InviteAll(Invitation(trouble=trouble)))
        if trouble and (self._seats_are_due or self._shared_code):
            self._announcers.trouble(trouble)

    def _url_for(self, seat: Seat) -> str:
        return self._url(self._pairings.new_code(seat, time.monotonic()))

    def _url(self, code: str) -> str:
        """The code comes after "#", so no browser ever sends it in a request or a referrer."""
        return f"http://{self._server.host}/#{code}"
