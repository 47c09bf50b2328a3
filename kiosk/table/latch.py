"""Decides who pressed first, from timestamps alone. docs/fairness.md gives the reasons.

The caller reads the clock, *then* feeds every event that is waiting, and then calls `advance` with
the time that it read. However late that happens, the result is the same.
"""

from collections.abc import Iterable, Mapping

from kiosk.rules.actions import SEATS, Seat
from kiosk.table.inputs import ButtonInput, Plugged, Press, Release, Unplugged
from kiosk.table.presses import GPIO, IN_FLIGHT_NS, SCREEN, Down, Source, Up
from kiosk.table.ranking import Ranking
from kiosk.table.signals import Decided, LosingPress, Mashed, Signal, Spoiled, Stuck, TooEarly
from kiosk.table.sources import Sources
from kiosk.table.switches import Switches
from kiosk.table.taps import Taps
from kiosk.table.timing import soonest
from kiosk.table.wire import Edge, Overflow, Wired, WireLost, WireMessage

__all__ = ["IN_FLIGHT_NS", "Decided", "Down", "Latch", "LosingPress", "Signal", "Spoiled", "Up"]


class Latch:
    def __init__(self, tie_ns: int) -> None:
        self.tie_ns = tie_ns
        self.sources = Sources()
        self._switches = Switches()
        self._taps = Taps()
        self._lost_ns: int | None = None
        self._race: Ranking | None = None
        self._bars_mashing = False
        self._winners: tuple[Seat, ...] | None = None
        self._told: set[Seat] = set()

    def feed(self, message: WireMessage | ButtonInput, now_ns: int) -> None:
        """Anything that an adapter says about buttons."""
        match message:
            case Edge(seat, at_ns, closed):
                self.edge(seat, at_ns, closed)
            case Wired(closed, at_ns):
                self.wired(closed, at_ns)
            case Overflow(at_ns):
                self.overflowed(at_ns)
            case WireLost():
                self.wired({}, now_ns)
            case Press(seat, at_ns, held, source):
                self._switches.press(Down(seat, at_ns, source, held))
            case Release(seat, at_ns, kind):
                self._switches.release(seat, at_ns, kind)
            case Plugged(seat, source):
                self.sources.plug(seat, source)
            case Unplugged(seat, kind, is_missed):
                self.sources.unplug(seat, kind, is_missed=is_missed)
                self._switches.release(seat, now_ns, kind)

    def wired(self, closed: Mapping[Seat, bool], at_ns: int) -> None:
        """The level of every GPIO button."""
        self._switches.levels(closed, at_ns)
        self.sources.wire(closed, at_ns)

    def edge(self, seat: Seat, at_ns: int, closed: bool) -> None:
        """A raw edge, which may be out of order or mislabelled."""
        self._switches.edge(seat, at_ns, closed)

    def overflowed(self, at_ns: int) -> None:
        """Events from before `at_ns` were lost. That spoils an undecided race that was open."""
        self._lost_ns = max(at_ns, self._lost_ns or at_ns)

    def tap(self, seat: Seat, at_ns: int, source: Source = SCREEN) -> None:
        """A clean press with no release. A bot's lies in the future."""
        self._switches.press(Down(seat, at_ns, source))

    def arm(
        self,
        entitled: frozenset[Seat],
        bots: frozenset[Seat] = frozenset(),
        head_starts_ns: Mapping[Seat, int] | None = None,
        *,
        bars_mashing: bool = False,
    ) -> None:
        """A card is on its way. This ends the last race, as `cancel` does."""
        self.cancel()
        self._race = Ranking(entitled, bots, self.tie_ns, head_starts_ns or {})
        self._bars_mashing = bars_mashing

    def open(self, at_ns: int, closes_ns: int | None, carried: Iterable[Down] = ()) -> None:
        """Open the armed race. Presses since `at_ns` count, even if they were fed before this.

        So do the `carried` ones, from a race whose winner has withdrawn.
        """
        if self._race:
            self._race.opened_ns, self._race.closes_ns = at_ns, closes_ns
            self._race.carried = sorted(carried, key=lambda press: press.at_ns)

    def close_at(self, closes_ns: int) -> None:
        """Set or move the race's closing time. Presses stamped before it still count."""
        if self._race:
            self._race.closes_ns = closes_ns

    def cancel(self) -> None:
        """No race. The presses that bots had yet to make are forgotten."""
        if self._race:
            self._taps.excuse(self._race.counted())
        self._race, self._winners, self._told = None, None, set()
        self._switches.forget_bots()

    @property
    def stuck(self) -> frozenset[Seat]:
        return self.sources.stuck

    @property
    def lit(self) -> frozenset[Seat]:
        """The first press and its ties, as soon as no better press can still be confirmed."""
        race = self._race
        if race is None or self._is_spoiled(race):
            return frozenset()
        is_open = self._winners is None
        return frozenset(race.leaders(self._unconfirmed(race)) if is_open else self._winners or ())

    @property
    def leading(self) -> tuple[Seat, ...]:
        """Who would win if nobody else pressed."""
        return self._race.leaders() if self._race else ()

    @property
    def pressed_ns(self) -> dict[Seat, int]:
        """When each seat made the press that counts in this race."""
        return {press.seat: press.at_ns for press in self._race.counted()} if self._race else {}

    @property
    def due_ns(self) -> int | None:
        """When to call `advance` next, if nothing else is fed. It may have passed already."""
        times = [self._switches.due_ns, self.sources.due_ns]
        if race := self._race:
            times.append(self._lost_ns if self._is_spoiled(race) else self._decision_ns(race))
            times.append(race.opened_ns if self._new_mashers(race) else None)
        return soonest(*times)

    def advance(self, now_ns: int) -> list[Signal]:
        signals: list[Signal] = []
        race = self._race
        for change in self._switches.advance(now_ns):
            self.sources.hear(change)
            self._taps.hear(change)
            signals.append(change)
            if race:
                signals += self._enter(race, change)
        signals += map(Stuck, self.sources.newly_stuck(now_ns))
        return [*signals, *self._judge(race, now_ns)] if race else signals

    def _enter(self, race: Ranking, change: Down | Up) -> list[Signal]:
        if mashed := self._put_out_mashers(race):
            return [*mashed, *self._enter(race, change)]
        if isinstance(change, Up) or not race.takes(change):
            return []
        if change.seat in race.out:
            return [Mashed(change.seat)]
        if change.seat in self._told or self._winners == ():
            return []
        race.presses.append(change)
        return [TooEarly(change.seat)] if race.is_early(change) else []

    def _new_mashers(self, race: Ranking) -> set[Seat]:
        if not self._bars_mashing or race.opened_ns is None:
            return set()
        return self._taps.mashers(race.opened_ns) & race.people

    def _put_out_mashers(self, race: Ranking) -> list[Mashed]:
        mashers = self._new_mashers(race)
        race.out |= mashers
        return [Mashed(seat) for seat in sorted(mashers)]

    def _judge(self, race: Ranking, now_ns: int) -> list[Signal]:
        if self._is_spoiled(race):
            self.cancel()
            return [Spoiled()]
        signals: list[Signal] = [*self._put_out_mashers(race)]
        decision_ns = self._decision_ns(race)
        if decision_ns is not None and decision_ns <= now_ns:
            signals.append(self._decide(race))
        return [*signals, *self._newly_behind(race)]

    def _is_spoiled(self, race: Ranking) -> bool:
        if self._winners is not None or race.opened_ns is None or self._lost_ns is None:
            return False
        return race.opened_ns <= self._lost_ns

    def _decision_ns(self, race: Ranking) -> int | None:
        """None while a press that could change the result is neither confirmed nor dismissed."""
        if race.opened_ns is None or self._winners is not None:
            return None
        awaited = [(seat, GPIO) for seat in race.entitled - race.out or SEATS]
        awaited += [(s, each) for s in race.people for each in self.sources.in_use(s)]
        last_ns = race.last_chances_ns(awaited)
        if not last_ns or any(p.at_ns <= last_ns[p.seat, GPIO] for p in self._unconfirmed(race)):
            return None
        return max(
            min(at_ns + source.delay_ns, max(at_ns + IN_FLIGHT_NS, race.waits_until_ns(seat)))
            for (seat, source), at_ns in last_ns.items()
        )

    def _unconfirmed(self, race: Ranking) -> list[Down]:
        return [press for press in self._switches.unconfirmed if press.seat in race.people]

    def _decide(self, race: Ranking) -> Decided:
        assert race.opened_ns is not None
        self._winners = race.leaders()
        self._told.update(self._winners)
        counted = race.counted() if self._winners else []
        return Decided(
            self._winners,
            {press.seat: press.at_ns - race.opened_ns for press in counted},
            {press.seat: press.source.off_ns for press in counted if press.source.off_ns},
        )

    def _newly_behind(self, race: Ranking) -> list[LosingPress]:
        if not self._winners or race.opened_ns is None:
            return []
        losers = [press for press in race.counted() if press.seat not in self._told]
        self._told.update(press.seat for press in losers)
        return [LosingPress(p.seat, p.at_ns - race.opened_ns, p.source.off_ns) for p in losers]
