"""One race's presses: which of them count, and which lead."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from kiosk.rules.actions import Seat
from kiosk.table.presses import GPIO, LONGEST_WAIT_NS, MS, Down, Source, is_beaten, ties_until_ns

SHUT_NS = 300 * MS
"""How long an early press shuts its button."""


class Ranking:
    """Keeps every press, because the opening may be dated back."""

    def __init__(
        self,
        entitled: frozenset[Seat],
        bots: frozenset[Seat],
        tie_ns: int,
        head_starts_ns: Mapping[Seat, int],
    ) -> None:
        self.entitled, self.bots = entitled, bots
        self.opened_ns: int | None = None
        self.closes_ns: int | None = None
        self.out: set[Seat] = set()
        self.presses: list[Down] = []
        self.carried: list[Down] = []
        """From the race before. They count, though they came before the opening."""
        self._tie_ns, self._head_starts_ns = tie_ns, head_starts_ns

    @property
    def people(self) -> frozenset[Seat]:
        """Those who are still in the race."""
        return self.entitled - self.bots - self.out

    def takes(self, press: Down) -> bool:
        """Nobody can call for a bot with the button at its seat."""
        is_a_bots = press.source.kind == "bot"
        return press.seat in self.entitled and (press.seat in self.bots) == is_a_bots

    def is_early(self, press: Down) -> bool:
        return self.opened_ns is None or press.at_ns < self.opened_ns

    def counted(self) -> list[Down]:
        """Each seat's first press since the opening with its button not shut, earliest first."""
        counted = {press.seat: press for press in self.carried}
        shut_until_ns: dict[Seat, int] = {}
        for press in sorted(self.presses, key=lambda press: press.at_ns):
            if self.is_early(press):
                shut_until_ns[press.seat] = press.at_ns + SHUT_NS
            elif press.at_ns >= shut_until_ns.get(press.seat, press.at_ns):
                counted.setdefault(press.seat, press)
        return [press for seat, press in counted.items() if seat not in self.out]

    def leaders(self, unconfirmed: Iterable[Down] = ()) -> tuple[Seat, ...]:
        """Those whom nobody beats, nor would if the `unconfirmed` presses turn out to be real."""
        running = self._running()
        rivals = [*running, *map(self._with_head_start, unconfirmed)]
        return tuple(press.seat for press in running if not is_beaten(press, rivals, self._tie_ns))

    def last_chances_ns(
        self, buttons: Iterable[tuple[Seat, Source]]
    ) -> dict[tuple[Seat, Source], int]:
        """For each button, the last stamp that could change the result. Empty if any could."""
        if running := self._running():
            return {button: self._last_chance_ns(running, *button) for button in buttons}
        if self.closes_ns is None:
            return {}
        return {(seat, source): self.closes_ns + source.late_ns for seat, source in buttons}

    def waits_until_ns(self, seat: Seat) -> int:
        """However slow the seat's button. Only for a race that has `last_chances_ns`."""
        first_ns = next((press.at_ns for press in self._running()), self.closes_ns)
        assert first_ns is not None
        return first_ns + self._head_starts_ns.get(seat, 0) + LONGEST_WAIT_NS

    def _last_chance_ns(self, running: list[Down], seat: Seat, source: Source) -> int:
        """A seat that has pressed can better its own press, but gains nothing by a tie with it."""
        last_ns = min(
            ties_until_ns(press, GPIO if press.seat == seat else source, self._tie_ns)
            for press in running
        )
        return last_ns + self._head_starts_ns.get(seat, 0)

    def _running(self) -> list[Down]:
        """The counted presses less their head starts, provided that one may have been in time."""
        counted, closes_ns = self.counted(), self.closes_ns
        if closes_ns is not None and all(p.at_ns - p.source.late_ns > closes_ns for p in counted):
            return []
        return sorted(map(self._with_head_start, counted), key=lambda press: press.at_ns)

    def _with_head_start(self, press: Down) -> Down:
        head_start_ns = self._head_starts_ns.get(press.seat)
        return replace(press, at_ns=press.at_ns - head_start_ns) if head_start_ns else press
