"""Phones that scan the table's codes, play, talk nonsense, drop off and come back."""

from collections import deque
from contextlib import suppress

from kiosk.games import RULEBOOKS
from kiosk.table.inputs import AskPhone, OnPhone
from tests.phones.client import Phone
from tests.soak import purpose
from tests.soak.mischief import NAMES

_NONSENSE = ("", "{", "[]", "null", '{"say":"hello"}', '{"say":"tap"}', "[" * 900, "x" * 5000)
_WORDS = (
    *("slot", "player", "throw", "card", "drop", "move", "meld", "make", "back", "redeem", "sort"),
    *("pile", "stock", "lay", "confirm", "next", "hint", "low", "AS", "rock", ""),
)


class Guests:
    def __init__(self, rng, tally, speed):
        self._rng, self._tally, self._speed = rng, tally, speed
        self._phones = []
        self._scanned = {}

    def start_the_server(self, family):
        def ask():
            """Again and again: an idle table's demo may end meanwhile, and the invitation too."""
            family.app.loop.send(AskPhone(1))
            return getattr(family.snapshot.invitations.get(1), "url", "")

        Phone(family.until(ask), hello=False).close()
        family.app.loop.send(OnPhone(1, False))

    def fidget(self, snapshot):
        self._scan(snapshot, 0.8)
        for phone in self._present():
            if self._rng.random() < 0.05:
                self._misbehave(phone)

    def play(self, snapshot):
        """Returns the seats that are wanted, and whose phone has gone."""
        match, lost = snapshot.match, []
        if not RULEBOOKS[match.header.game].on_screen:
            return lost
        phones = {phone.page.get("seat"): phone for phone in self._present() if phone.page}
        wanted = match.people if match.view.over else [*match.view.asks, *match.awaited]
        for seat in snapshot.on_phone & {*match.people} & {*wanted}:
            if (phone := phones.get(seat)) and not phone.is_closed:
                self._tap(phone, purpose.to_tap)
            elif not match.players[seat].bot:  # A stand-in has no cards to take back.
                lost.append(seat)
        return lost

    def use_the_television(self, snapshot, plan):
        """Towards the plan, or with none back to the lobby. Nobody can touch the screen."""
        self._scan(snapshot, 1)
        match, url = snapshot.family_match, snapshot.shared_invitation.url
        if url and len(self._present()) < (len(plan.people) if plan else 1):
            self._dial(url)
        is_unwanted = match and not (plan and plan.is_for(match))
        has_lost_one = (
            match and not is_unwanted and {*self.play(snapshot)} - {*snapshot.invitations}
        )
        for phone in self._present():
            if phone.is_closed:
                self._redial(phone)
            elif phone.menu:
                urges = purpose.in_menus(snapshot, plan, phone.menu)
                self._tap(phone, lambda tap, urges=urges: purpose.to_choose(tap, urges))
            elif phone.page and (is_unwanted or has_lost_one):
                phone.tap("pause")

    def describe(self):
        return [(each.is_closed, each.refusals[-3:], each.page) for each in self._phones]

    def go_home(self):
        while self._phones:
            self._phones.pop().close()

    def _present(self):
        for phone in [each for each in self._phones if each.dismissed]:
            self._drop(phone)
        return [*self._phones]

    def _scan(self, snapshot, chance):
        for seat, invitation in snapshot.invitations.items():
            if invitation.url not in ("", self._scanned.get(seat)) and self._rng.random() < chance:
                self._scanned[seat] = invitation.url
                self._dial(invitation.url)

    def _dial(self, url, token=""):
        language = self._rng.choice(["pt", "en"])
        phone = Phone(url, token=token, language=language, speed=self._speed)
        phone.received = deque(maxlen=0)  # Megabytes of old pages would count as the program's.
        self._phones.append(phone)
        self._tally["phones' connections"] += 1

    def _redial(self, phone):
        self._drop(phone)
        self._dial(phone.home, phone.token)

    def _drop(self, phone):
        self._phones.remove(phone)
        phone.close()

    def _tap(self, phone, urge):
        items = phone.items().values()
        taps = [*phone.taps(), *(each["tap"] for each in items if "tap" in each)]
        taps += [["typed", self._rng.choice(NAMES)]] * (phone.menu == "name")
        taps = [tap for tap in taps if tap[0] != purpose.QUIT]
        if self._rng.random() < sum(urges := list(map(urge, taps))):
            with suppress(ConnectionError):  # The table hangs up on too much of it.
                phone.tap(*self._rng.choices(taps, urges)[0])
                self._tally["phones' taps"] += 1

    def _misbehave(self, phone):
        rng, roll = self._rng, self._rng.random()
        self._tally["phones' tricks"] += 1
        if roll < 0.04:
            self._drop(phone)
        elif roll < 0.12 or phone.is_closed:
            self._redial(phone)
        elif roll < 0.3:
            with suppress(ConnectionError):
                phone.send(rng.choice(_NONSENSE))
        elif phone.menu:
            self._tap(phone, lambda tap: purpose.to_choose(tap, {}))
        elif phone.page:
            parts = rng.choices([*_WORDS, *range(-1, 8), *range(1, 5), 10**18], k=rng.randrange(5))
            with suppress(ConnectionError):
                phone.tap(rng.choice(_WORDS), *parts)
