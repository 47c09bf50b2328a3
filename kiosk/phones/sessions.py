"""Which phone has which seat. A phone keeps its seat for as long as the table says so."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count

from kiosk.locale import Words, say
from kiosk.locale.catalog import Translator
from kiosk.phones.absences import Absences
from kiosk.phones.admission import admit, with_remedy
from kiosk.phones.connection import Connection, Hello, SaidSeen, SaidTap
from kiosk.phones.menus import Holder
from kiosk.phones.pairings import Pairings
from kiosk.phones.services import PhoneServices
from kiosk.phones.visit import Visit
from kiosk.rules.actions import Seat
from kiosk.table import inputs
from kiosk.table.effects import ShowSnapshot
from kiosk.table.people import Person

MOST_UNSEATED = 12
_TAKEN_BACK = say("Your cards are back on the table. For a new code, tap the phone icon there.")
_ELSEWHERE = say("Your cards were opened in another tab. Reload this page to have them here.")


class Sessions:
    _show: ShowSnapshot

    def __init__(self, services: PhoneServices, pairings: Pairings) -> None:
        self._services, self._send, self._pairings = services, services.send, pairings
        self._visits: list[Visit] = []
        """Those that have shown a good code or token, the earliest first."""
        self._on_phone: frozenset[Seat] = frozenset(pairings.seats)
        self._remarked: dict[Seat, int] = {}
        self._absences = Absences(services)
        self._shared_codes = 0
        self._tickets = count(1)

    @property
    def has_phones(self) -> bool:
        return bool(self._visits)

    def follow(self, show: ShowSnapshot) -> None:
        self._show, snapshot, match = show, show.snapshot, show.snapshot.match
        gone, self._on_phone = self._on_phone - snapshot.on_phone, snapshot.on_phone
        if match and match.key and (strangers := self._pairings.enter(match.key)):
            self._send(*(inputs.OnPhone(seat, False) for seat in strangers))
            for seat in strangers:
                self._unseat(seat, with_remedy(say("The table has begun another match."), snapshot))
        for seat in gone:
            self._pairings.revoke(seat)
            self._unseat(seat, _TAKEN_BACK)
        for visit in [*self._visits]:
            if visit.asking:
                self._settle(visit, visit.asking)
        self._update_all()

    def check(self) -> None:
        """After `follow`, and every few seconds."""
        seated = frozenset(visit.seat for visit in self._visits)
        for words in self._absences.follow(self._show.snapshot, seated, time.monotonic()):
            self._tell_all(words)
        if self._shared_codes != self._pairings.shared_codes:
            self._shared_codes = self._pairings.shared_codes
            words = with_remedy(say("Everybody has left the table."), self._show.snapshot)
            for visit in [each for each in self._visits if not each.seat]:
                self._dismiss(visit, words)

    async def talk(self, phone: Connection, trust: Callable[[], None]) -> None:
        visit = Visit(phone, self._services, self._holder)
        try:
            async for said in phone.said():
                if isinstance(said, Hello) and visit not in self._visits:
                    self._greet(visit, said)
                    trust()
                elif isinstance(said, Hello) or visit not in self._visits:
                    phone.refuse(say("Scan the code on the table first."))
                elif isinstance(said, SaidTap):
                    visit.tap(said, self._show)
                elif isinstance(said, SaidSeen):
                    self._send(inputs.LookSeen(visit.seat, said.prompt))
                else:
                    visit.button.hear(said)
        finally:
            visit.button.close()
            if visit in self._visits:
                self._visits.remove(visit)
                self._update_all()

    def _greet(self, visit: Visit, hello: Hello) -> None:
        phone, snapshot = visit.phone, self._show.snapshot
        phone.translate = Translator("pt" if hello.language.lower().startswith("pt") else "en")
        held, offered, visit.may_sit, objection = admit(
            hello, self._pairings, snapshot, time.monotonic()
        )
        if not (held or offered or visit.may_sit):
            phone.dismiss(objection)
            return
        visit.seat = held
        self._replace(visit, held, _ELSEWHERE)
        if offered:
            self._pair(visit, offered)
            self._send(inputs.Join(offered), inputs.OnPhone(offered, True))
            self._tell_of_the_code(offered)
        elif objection:
            phone.refuse(objection)
            phone.tell(token=hello.token)  # So that the page does not send that code again.
        self._visits.append(visit)
        for earliest in [each for each in self._visits if not each.seat][:-MOST_UNSEATED]:
            self._dismiss(earliest, with_remedy(say("Too many phones are waiting."), snapshot))
        self._send(inputs.PhoneUsed())
        self._update_all()

    def _tell_of_the_code(self, seat: Seat) -> None:
        match = self._show.snapshot.family_match
        if match and seat in match.players and self._show.snapshot.is_on_tv:
            self._tell_all(say("A phone has scanned the code for {name}.", name=match.names[seat]))

    def _holder(self, visit: Visit) -> Holder:
        taken = {each.seat for each in self._visits if each.seat}
        taken |= {each.asking.seat for each in self._visits if each.asking and each is not visit}
        is_from_before = self._pairings.is_from_before(visit.seat)
        if is_from_before:  # It may sit down again where it was.
            taken.discard(visit.seat)
        take = partial(self._take_seat, visit)
        return Holder(visit.seat, is_from_before, visit.may_sit, frozenset(taken), take)

    def _take_seat(self, visit: Visit, seat: Seat, person: Person) -> None:
        """The table decides, since cards may have been dealt since the last snapshot."""
        if not visit.asking:
            visit.asking = inputs.TakeSeat(seat, person, next(self._tickets))
            is_seated = visit.seat and not self._pairings.is_from_before(visit.seat)
            is_moving = is_seated and visit.seat != seat
            self._send(visit.asking, *[inputs.Leave(visit.seat)] * bool(is_moving))

    def _settle(self, visit: Visit, asking: inputs.TakeSeat) -> None:
        snapshot = self._show.snapshot
        ticket, is_granted = snapshot.seat_answers.get(asking.seat, (0, False))
        if ticket >= asking.ticket:
            visit.asking = None
            # In the same step a later ticket may have taken the seat, or a resumed match.
            if is_granted and ticket == asking.ticket and asking.seat in snapshot.on_phone:
                self._pair(visit, asking.seat)

    def _pair(self, visit: Visit, seat: Seat) -> None:
        if visit.seat not in (0, seat):
            self._pairings.revoke(visit.seat)
            self._send(inputs.OnPhone(visit.seat, False))
        self._replace(visit, seat, say("Your cards are on another phone now."))
        is_on_tv, match = self._show.snapshot.is_on_tv, self._show.snapshot.match
        visit.seat, visit.may_sit = seat, is_on_tv
        is_for_the_next = is_on_tv and not (match and match.key)
        visit.phone.tell(token=self._pairings.new_token(seat, is_for_the_next=is_for_the_next))

    def _replace(self, visit: Visit, seat: Seat, words: Words) -> None:
        for other in [each for each in self._visits if seat and each.seat == seat]:
            if other is not visit:
                self._dismiss(other, words)

    def _unseat(self, seat: Seat, words: Words) -> None:
        """With a television the phone stays, to sit down again."""
        for visit in [each for each in self._visits if each.seat == seat]:
            visit.seat = 0
            if not (visit.may_sit or visit.asking):
                self._dismiss(visit, words)

    def _update_all(self) -> None:
        show, match = self._show, self._show.snapshot.match
        for visit in self._visits:
            visit.update(show)
            seat = visit.seat
            told = (match.seats.get(seat), show.phones.get(seat)) if match else ()
            for remark in (each.remark for each in told if each and each.remark):
                if remark.serial > self._remarked.get(seat, 0):
                    self._remarked[seat] = remark.serial
                    visit.phone.refuse(remark.words)

    def _tell_all(self, words: Words) -> None:
        for visit in self._visits:
            visit.phone.refuse(words)

    def _dismiss(self, visit: Visit, words: Words) -> None:
        self._visits.remove(visit)
        visit.phone.dismiss(words)
