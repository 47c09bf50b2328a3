"""Stands by a simulated dealer as a person would: tells what it does, and refills it."""

from queue import SimpleQueue

from kiosk.dealer.protocol import MoveResult
from kiosk.dealer.simulator.mechanism import Mechanism, Motors
from kiosk.dealer.simulator.terminal import Simulator
from kiosk.dealer.simulator.twin import Twin


class Attendant(Twin):
    def __init__(self, cards: int, jam_every: int | None) -> None:
        super().__init__()
        self.news: SimpleQueue[str] = SimpleQueue()
        self._refill = cards
        self._jam_every = jam_every
        self._count = 0
        self._last_result = self.result
        self._mechanism = Mechanism(cards)
        self.simulator = Simulator(self._mechanism, chip=self)

    def tick(self, sensors: int) -> Motors:
        if self._mechanism.thrown:
            self._see_card(self._mechanism.thrown.pop())
        if self.result is not self._last_result:
            self._last_result = self.result
            self._see_result()
        return super().tick(sensors)

    def _see_card(self, angle: float) -> None:
        self._count += 1
        self.news.put(f"Card {self._count}: {angle:.0f} degrees, {self._mechanism.strength}%")
        if self._jam_every and self._count % self._jam_every == 0:
            self._mechanism.snags = 2

    def _see_result(self) -> None:
        if self.result is MoveResult.JAM:
            self.news.put("Jammed. The next try will work.")
        elif self.result is MoveResult.EMPTY:
            self._mechanism.cards = self._refill
            self.news.put(f"The hopper was empty. It now holds {self._refill}.")
