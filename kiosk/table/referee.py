"""Runs the game's races on the latch: when each opens, when it closes, and who has won."""

from msgspec.structs import replace

from kiosk.rules.actions import Race, Seat
from kiosk.rules.game import RaceTerms
from kiosk.table import notes
from kiosk.table.latch import Latch
from kiosk.table.match import Match
from kiosk.table.presses import BOT, MS, SCREEN, Down
from kiosk.table.race_log import with_loser
from kiosk.table.robots import Robots
from kiosk.table.signals import Decided, LosingPress, Mashed, Spoiled
from kiosk.table.snapshot import RaceState
from kiosk.table.timing import SECOND_NS, Timing

COUNTDOWN_S = 3
_UNSHOWN_S = 5
"""If the screen never reports a card, its race opens after this long all the same."""
_SHORT_RACE_S = 1.2
"""A race that nobody can press in lasts only long enough to see the card."""
_RESULT_SHOWN_S = 1.5
"""After a race, for this long the winner's lamp stays lit and a press is taken for a late one."""


class Referee:
    def __init__(self, match: Match, latch: Latch, robots: Robots, timing: Timing) -> None:
        self._match, self._latch, self._robots, self._timing = match, latch, robots, timing
        self.race: RaceState | None = None
        self.due_ns: int | None = None
        self._terms: RaceTerms | None = None
        self._reactions_ns: dict[Seat, int] = {}
        self._opened_ns = 0
        self._zero_ns = 0
        """With real cards the opening means nothing, so presses are timed from the first."""
        self._first_press_ns: int | None = None
        self._closing = False
        self._carried: list[Down] = []
        self._lit: set[Seat] = set()

    @property
    def is_waiting_to_open(self) -> bool:
        return self.race is not None and self.race.phase in ("coming", "countdown")

    @property
    def takes_presses(self) -> bool:
        """While it does, a button is for racing and opens no hand."""
        return self._terms is not None or self.due_ns is not None

    def lit_after_a_race(self) -> frozenset[Seat]:
        """The last race's winners, for a moment, unless they have moved since."""
        return frozenset(self._lit if self.due_ns else ())

    def has_missed(self, seat: Seat) -> bool:
        """Whether a press of that seat's now is for a race that has just closed with no winner."""
        race = self.race
        is_over = race is not None and race.phase == "closed" and self.due_ns is not None
        return bool(race and is_over and not race.first and seat in race.entitled - race.out)

    def moved(self, seat: Seat) -> None:
        self._lit.discard(seat)

    def advance(self, now_ns: int) -> bool:
        """Keep up with the game and the clock. True if that closed a race."""
        terms = self._match.game.race()
        if self._terms and (terms is None or terms.number != self._terms.number):
            self._drop(now_ns)
        if terms and self._terms is None:
            self._begin(terms, now_ns)
        self._terms = terms
        if self.due_ns is not None and self.due_ns <= now_ns:
            self.due_ns = None
            if self.is_waiting_to_open:
                self._open(now_ns)
            elif self._match.description.rules.on_screen:
                self._latch.cancel()  # The late presses are in: a press is now a look, not a loser.
        if terms is None or self.race is None:
            return False
        self._update(waiting_on=terms.waiting_on)
        if self.race.phase == "open" and self.race.head_start_ms:
            self._update(leading=self._latch.leading)
        if terms.waiting_on is None and self.race.phase == "open" and not self._closing:
            self._set_closing(terms, now_ns)
        if terms.waiting_on is None and self.race.phase == "latched":
            self._close(self.race, now_ns)
            return True
        return False

    def shown(self, number: int, at_ns: int) -> None:
        if self.race and (self.race.number, self.race.phase) == (number, "coming"):
            self._open(at_ns)

    def hear(self, signal: Decided | LosingPress | Mashed | Spoiled, now_ns: int) -> None:
        if self.race is None:
            return
        match signal:
            case Decided(seats, after_ns, off_ns):
                is_timed = self._terms is None or self._terms.on_screen
                self._zero_ns = 0 if is_timed else min(after_ns.values())
                self._first_press_ns = self._opened_ns + self._zero_ns
                self._update(
                    phase="latched",
                    first=seats,
                    after_ms={seat: _ms(ns - self._zero_ns) for seat, ns in after_ns.items()},
                    off_ms={seat: _ms(ns) for seat, ns in off_ns.items()},
                    leading=(),
                    spoiled=False,
                )
            case LosingPress(seat, after_ns, off_ns) if self.race.first:
                loser = notes.Behind(seat, _ms(after_ns - self._zero_ns), _ms(off_ns) or None)
                self.race = with_loser(self.race, loser)
                if self.race.phase == "closed":
                    self._match.note(loser)
            case Mashed(seat):
                self._update(out=self.race.out | {seat})
            case Spoiled():
                self._update(spoiled=True)
                self.run_again(now_ns)

    def suspend(self) -> None:
        """No press counts and no time runs, until `run_again`. A latched press stands."""
        self._latch.cancel()
        self.due_ns = None
        if self.race and self.race.phase in ("coming", "open", "countdown"):
            self._update(phase="countdown", leading=(), span_ns=None)

    def run_again(self, now_ns: int) -> None:
        """Give an undecided race its whole time again, after a countdown."""
        terms = self._match.game.race()
        if terms is None or (self._terms and self.race and self.race.phase == "latched"):
            return
        if self._terms is None:
            self._begin(terms, now_ns)
            self._terms = terms
        self._arm(terms)
        if terms.on_screen or (self.race and self.race.spoiled):
            self.due_ns = now_ns + self._timing.ns(COUNTDOWN_S)
            self._update(phase="countdown", span_ns=(now_ns, self.due_ns))
        else:
            self._open(now_ns)

    def forget(self) -> None:
        self.race = self.due_ns = self._terms = None
        self._latch.cancel()

    def _begin(self, terms: RaceTerms, now_ns: int) -> None:
        self.race = RaceState(
            number=terms.number,
            phase="coming",
            entitled=terms.entitled,
            waiting_on=terms.waiting_on,
            span_ns=None,
        )
        self._carried = self._still_standing(terms.withdrawn, now_ns)
        self._arm(terms)
        self.due_ns = now_ns + (_UNSHOWN_S * SECOND_NS if terms.on_screen else 0)

    def _arm(self, terms: RaceTerms) -> None:
        in_force = self._match.head_starts.items()
        head_start_ms = {s: each.ms for s, each in in_force if each.ms and s in terms.entitled}
        self._update(head_start_ms=head_start_ms, leading=(), out=frozenset())
        self._latch.arm(
            terms.entitled,
            bots=terms.entitled - self._match.people,
            head_starts_ns={seat: ms * MS for seat, ms in head_start_ms.items()},
            # Real cards have no moment of showing, and a lesson would wait for ever.
            bars_mashing=terms.on_screen and terms.timed,
        )

    def _still_standing(self, withdrawn: frozenset[Seat], now_ns: int) -> list[Down]:
        """The other presses of the last race, once its winners have withdrawn theirs."""
        last = self._match.races.last
        if not withdrawn or not withdrawn.issubset(last.first):
            return []
        # A restart loses the moment of the first press, so the last is then taken to be now.
        zero_ns = now_ns - round(max(last.after_ms.values(), default=0) * MS)
        zero_ns = min(zero_ns, self._first_press_ns or zero_ns)
        off_ns = {seat: round(ms * MS) for seat, ms in last.off_ms.items()}
        return [
            Down(seat, zero_ns + round(ms * MS), replace(SCREEN, late_ns=off_ns.get(seat, 0)))
            for seat, ms in last.after_ms.items()
            if seat in self._match.people - withdrawn
        ]

    def _open(self, at_ns: int) -> None:
        assert self._terms is not None
        self._opened_ns, self._closing, self.due_ns = at_ns, False, None
        ends_ns = at_ns + self._timing.ns(self._match.race_rules.seconds)
        is_timed = self._terms.on_screen and self._terms.timed
        self._update(phase="open", span_ns=(at_ns, ends_ns) if is_timed else None)
        self._latch.open(at_ns, None, self._carried)
        self._reactions_ns = self._robots.reactions_ns(self._terms.entitled)
        for seat, after_ns in self._reactions_ns.items():
            self._latch.tap(seat, at_ns + after_ns, BOT)

    def _set_closing(self, terms: RaceTerms, now_ns: int) -> None:
        self._closing = True
        if self.race is None or self.race.span_ns is None:
            return
        closes_ns = self.race.span_ns[1]
        if not self._reactions_ns and not terms.entitled & self._match.people:
            closes_ns = min(closes_ns, self._opened_ns + self._timing.paced_ns(_SHORT_RACE_S))
        self._latch.close_at(max(closes_ns, now_ns))

    def _close(self, race: RaceState, now_ns: int) -> None:
        self._match.play(Race(race.first), **notes.race_keys(race))
        self._finish(now_ns)

    def _drop(self, now_ns: int) -> None:
        """The game has moved on without this race, as when the next player takes the card."""
        self._latch.cancel()
        self._update(first=(), after_ms={}, off_ms={})
        self._finish(now_ns)

    def _finish(self, now_ns: int) -> None:
        self._update(phase="closed", leading=(), waiting_on=None, span_ns=None)
        self._lit = set(self.race.first if self.race else ())
        self._terms, self.due_ns = None, now_ns + self._timing.ns(_RESULT_SHOWN_S)

    def _update(self, **changes: object) -> None:
        if self.race:
            self.race = replace(self.race, **changes)


def _ms(ns: int) -> float:
    return round(ns / 1e6, 2)
