"""Stands where the table would, at the product's real link."""

from queue import SimpleQueue

from kiosk.dealer import open_dealer
from kiosk.settings import DealerSettings
from kiosk.table.dealing import DealerState, ThrowCard

ANGLES = (30, 60, 90, 120, 150, 180)
STRENGTHS = (100, 80, 60, 20, 40, 50)
PATIENCE_S = 60


class Listener:
    def __init__(self, port):
        self.reports = SimpleQueue()
        self.state = None
        self.link = open_dealer(DealerSettings(port, ANGLES, STRENGTHS), self.reports.put)

    def _next(self):
        report = self.reports.get(timeout=PATIENCE_S)
        if isinstance(report, DealerState):
            self.state = report
        return report

    def until(self, status, saying=""):
        while not (self.state and self.state.status == status and saying in str(self.state.words)):
            assert isinstance(self._next(), DealerState)
        return self

    def answer(self):
        while isinstance(report := self._next(), DealerState):
            pass
        return report

    def ask(self, order):
        self.link.send(order)
        answer = self.answer()
        assert answer.ticket == order.ticket
        return answer.outcome

    def throw(self, seat):
        return self.ask(ThrowCard(7, seat))
