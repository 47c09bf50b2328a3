"""Decides who pressed first, from timestamps alone. docs/fairness.md gives the reasons.

The caller reads the clock, *then* feeds every edge that is waiting, and then calls `advance` with
the time that it read. However late that happens, the result is the same.
"""

from collections.abc import Mapping
from typing import TypeAlias

import msgspec

from kiosk.rules.actions import Seat
from kiosk.table.contacts import MS, Contact, Down, Up

__all__ = ["Behind", "Decided", "Down", "Latch", "Signal", "Spoiled", "TooEarly", "Up"]

SHUT_NS = 300 * MS
"""How long an early press shuts its button."""
IN_FLIGHT_NS = 3 * MS
"""How long after its timestamp an edge may still be on its way out of the kernel."""


class TooEarly(msgspec.Struct, frozen=True):
    seat: Seat


class Decided(msgspec.Struct, frozen=True):
    """Once for each race."""

    seats: tuple[Seat, ...]
    """The first press and its ties, earliest first; nobody, if the time ran out."""
    after_ns: dict[Seat, int]
    """Each seat's first press so far, counted from the opening, earliest first."""


class Behind(msgspec.Struct, frozen=True):
    """The first press of a seat that lost. It always comes after `Decided`."""

    seat: Seat
    after_ns: int


class Spoiled(msgspec.Struct, frozen=True):
    """Edges were lost, so the race has no result and must be run again."""


Signal: TypeAlias = Down | Up | TooEarly | Decided | Behind | Spoiled


class Latch:
    def __init__(self, tie_ns: int) -> None:
        self.tie_ns = tie_ns
        self._contacts: dict[Seat, Contact] = {}
        self._taps: list[Down] = []
        self._lost_ns: int | None = None
        self._race: _Race | None = None

    def wired(self, closed: Mapping[Seat, bool], at_ns: int) -> None:
        """The buttons' levels. One that is closed the first time that it is named is stuck."""
        for seat, level in closed.items():
            if seat in self._contacts:
                self._contacts[seat].resume(level, at_ns)
            else:
                self._contacts[seat] = Contact(seat, level, at_ns)

    def edge(self, seat: Seat, at_ns: int, closed: bool) -> None:
        """A raw edge, which may be out of order or mislabelled."""
        if seat not in self._contacts:
            self._contacts[seat] = Contact(seat, closed=False, at_ns=0)
        self._contacts[seat].edge(at_ns, closed)

    def overflowed(self, at_ns: int) -> None:
        """Edges from before `at_ns` were lost. That spoils an undecided race that was open."""
        self._lost_ns = at_ns

    def tap(self, seat: Seat, at_ns: int) -> None:
        """A clean press: a key, an on-screen button, or a bot's, which may lie in the future."""
        self._taps.append(Down(seat, at_ns, wired=False))

    def arm(self, entitled: frozenset[Seat], bots: frozenset[Seat] = frozenset()) -> None:
        """A card is on its way. This ends the last race, as `cancel` does.

        The seats of `bots` race only by `tap`, so that nobody can call for one with its button.
        """
        self.cancel()
        self._race = _Race(entitled, by_wire=entitled - bots)

    def open(self, at_ns: int, closes_ns: int | None) -> None:
        """Open the armed race. Presses since `at_ns` count, even if they were fed before this."""
        if self._race:
            self._race.opened_ns, self._race.closes_ns = at_ns, closes_ns

    def close_at(self, closes_ns: int) -> None:
        """Set or move the race's closing time. Presses stamped before it still count."""
        if self._race:
            self._race.closes_ns = closes_ns

    def cancel(self) -> None:
        """No race. Taps that `advance` has not reached are forgotten."""
        self._race = None
        self._taps.clear()

    @property
    def stuck(self) -> frozenset[Seat]:
        return frozenset(seat for seat, contact in self._contacts.items() if contact.is_stuck)

    @property
    def lit(self) -> frozenset[Seat]:
        """The first press and its ties, as soon as no earlier press can still be confirmed."""
        race = self._race
        if race is None or self._is_spoiled(race):
            return frozenset()
        if race.winners is not None:
            return frozenset(race.winners)
        first_ns = race.first_ns()
        if first_ns is None or self._is_pending(race, first_ns - self.tie_ns - 1):
            return frozenset()
        return frozenset(race.leaders(self.tie_ns))

    @property
    def due_ns(self) -> int | None:
        """When to call `advance` next, if nothing else is fed. It may have passed already."""
        times = [contact.due_ns for contact in self._contacts.values()]
        times += [tap.at_ns for tap in self._taps]
        if race := self._race:
            times.append(self._lost_ns if self._is_spoiled(race) else self._decision_ns(race))
        return min((time for time in times if time is not None), default=None)

    def advance(self, now_ns: int) -> list[Signal]:
        signals: list[Signal] = []
        race = self._race
        for change in self._changes(now_ns):
            signals.append(change)
            if race and isinstance(change, Down):
                signals += race.press(change)
        if race is None:
            return signals
        if self._is_spoiled(race):
            self.cancel()
            return [*signals, Spoiled()]
        decision_ns = self._decision_ns(race)
        if decision_ns is not None and decision_ns <= now_ns:
            signals.append(race.decide(self.tie_ns))
        return [*signals, *race.newly_behind()]

    def _changes(self, now_ns: int) -> list[Down | Up]:
        changes = [each for contact in self._contacts.values() for each in contact.advance(now_ns)]
        changes += [tap for tap in self._taps if tap.at_ns <= now_ns]
        self._taps = [tap for tap in self._taps if tap.at_ns > now_ns]
        return sorted(changes, key=lambda change: change.at_ns)

    def _is_spoiled(self, race: "_Race") -> bool:
        if race.winners is not None or race.opened_ns is None or self._lost_ns is None:
            return False
        return race.opened_ns <= self._lost_ns

    def _decision_ns(self, race: "_Race") -> int | None:
        """None while a press that could change the result is neither confirmed nor dismissed."""
        if race.opened_ns is None or race.winners is not None:
            return None
        first_ns = race.first_ns()
        last_ns = race.closes_ns if first_ns is None else first_ns + self.tie_ns
        if last_ns is None or self._is_pending(race, last_ns):
            return None
        return last_ns + IN_FLIGHT_NS

    def _is_pending(self, race: "_Race", until_ns: int) -> bool:
        times = (c.pending_ns for seat, c in self._contacts.items() if seat in race.by_wire)
        return any(time is not None and time <= until_ns for time in times)


class _Race:
    """Keeps every press until it is decided, because the opening may be dated back."""

    def __init__(self, entitled: frozenset[Seat], by_wire: frozenset[Seat]) -> None:
        self.entitled = entitled
        self.by_wire = by_wire
        self.opened_ns: int | None = None
        self.closes_ns: int | None = None
        self.winners: tuple[Seat, ...] | None = None
        self._presses: list[Down] = []
        self._told: set[Seat] = set()

    def press(self, down: Down) -> list[TooEarly]:
        racing = self.by_wire if down.wired else self.entitled
        if down.seat not in racing or down.seat in self._told or self.winners == ():
            return []
        self._presses.append(down)
        is_early = self.opened_ns is None or down.at_ns < self.opened_ns
        return [TooEarly(down.seat)] if is_early else []

    def first_ns(self) -> int | None:
        """The time of the first press that counts, if it came before the race closed."""
        first_ns = min(self._counted().values(), default=None)
        if first_ns is None or (self.closes_ns is not None and first_ns > self.closes_ns):
            return None
        return first_ns

    def leaders(self, tie_ns: int) -> tuple[Seat, ...]:
        first_ns = self.first_ns()
        if first_ns is None:
            return ()
        return tuple(seat for seat, at_ns in self._counted().items() if at_ns - first_ns <= tie_ns)

    def decide(self, tie_ns: int) -> Decided:
        assert self.opened_ns is not None
        self.winners = self.leaders(tie_ns)
        if not self.winners:
            return Decided((), {})
        counted = self._counted()
        self._told.update(self.winners)
        return Decided(self.winners, {s: at_ns - self.opened_ns for s, at_ns in counted.items()})

    def newly_behind(self) -> list[Behind]:
        if not self.winners or self.opened_ns is None:
            return []
        losers = [
            Behind(seat, at_ns - self.opened_ns)
            for seat, at_ns in self._counted().items()
            if seat not in self._told
        ]
        self._told.update(loser.seat for loser in losers)
        return losers

    def _counted(self) -> dict[Seat, int]:
        """Each seat's first press since the opening with its button not shut, earliest first."""
        counted: dict[Seat, int] = {}
        shut_until_ns: dict[Seat, int] = {}
        for down in sorted(self._presses, key=lambda down: down.at_ns):
            if self.opened_ns is None or down.at_ns < self.opened_ns:
                shut_until_ns[down.seat] = down.at_ns + SHUT_NS
            elif down.at_ns >= shut_until_ns.get(down.seat, down.at_ns):
                counted.setdefault(down.seat, down.at_ns)
        return counted
