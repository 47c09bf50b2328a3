"""Phones that scan the table's codes, play, talk nonsense, drop off and come back."""

from contextlib import suppress

from kiosk.games import RULEBOOKS
from kiosk.table.inputs import AskPhone, OnPhone
from tests.phones.client import Phone
from tests.soak.purpose import to_tap

_NONSENSE = ("", "{", "[]", "null", '{"say":"hello"}', '{"say":"tap"}', "[" * 900, "x" * 5000)
_WORDS = (
    *("slot", "player", "throw", "card", "drop", "move", "meld", "make", "back", "redeem", "sort"),
    *("pile", "stock", "lay", "confirm", "next", "hint", "low", "AS", "rock", ""),
)


class Guests:
    def __init__(self, rng, tally):
        self._rng, self._tally = rng, tally
        self._phones = {}
        self._scanned = {}

    def start_the_server(self, family):
        def ask():
            """Again and again: an idle table's demo may end meanwhile, and the invitation too."""
            family.app.loop.send(AskPhone(1))
            return getattr(family.snapshot.invitations.get(1), "url", "")

        Phone(family.until(ask), hello=False).close()
        family.app.loop.send(OnPhone(1, False))

    def fidget(self, snapshot):
        for seat, invitation in snapshot.invitations.items():
            if invitation.url and self._scanned.get(seat) != invitation.url:
                self._scanned[seat] = invitation.url
                if self._rng.random() < 0.8:
                    self._dial(seat, invitation.url)
        for seat, phone in list(self._phones.items()):
            if phone.dismissed:
                self._phones.pop(seat).close()
            elif self._rng.random() < 0.05:
                with suppress(ConnectionError):  # The table hangs up on too much of it.
                    self._misbehave(seat, phone)

    def play(self, snapshot):
        """Returns the seats that are wanted, and whose phone has gone."""
        match, lost = snapshot.match, []
        if not RULEBOOKS[match.header.game].on_screen:
            return lost
        for seat in snapshot.on_phone.intersection(match.view.asks):
            phone = self._phones.get(seat)
            if not phone or phone.is_closed or not phone.page:
                lost.append(seat)
            elif taps := phone.taps():
                with suppress(ConnectionError):
                    phone.tap(*self._rng.choices(taps, map(to_tap, taps))[0])
                    self._tally["phones' taps"] += 1
        return lost

    def describe(self):
        return {
            seat: (phone.is_closed, phone.refusals[-3:], phone.received[-1:])
            for seat, phone in self._phones.items()
        }

    def go_home(self):
        while self._phones:
            self._phones.popitem()[1].close()

    def _dial(self, seat, url, token=""):
        if old := self._phones.get(seat):
            old.close()
        self._phones[seat] = Phone(url, token=token, language=self._rng.choice(["pt", "en"]))
        self._tally["phones' connections"] += 1

    def _misbehave(self, seat, phone):
        rng, roll = self._rng, self._rng.random()
        self._tally["phones' tricks"] += 1
        if roll < 0.04:
            self._phones.pop(seat).close()
        elif roll < 0.12 or phone.is_closed:
            self._dial(seat, phone.home, phone.token)
        elif roll < 0.3:
            phone.send(rng.choice(_NONSENSE))
        elif phone.page:
            parts = rng.choices([*_WORDS, *range(-1, 8), *range(1, 5), 10**18], k=rng.randrange(5))
            phone.tap(rng.choice(_WORDS), *parts)
