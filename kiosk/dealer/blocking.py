"""A link whose calls wait for the dealer's answer, for the commands."""

import time
from queue import Empty, SimpleQueue
from typing import Self

from kiosk.dealer import ports, states
from kiosk.dealer.conversation import GREETING_WAIT_S, SILENCE_S
from kiosk.dealer.link import REOPEN_S, open_dealer
from kiosk.dealer.protocol import Sensors
from kiosk.settings import DealerSettings
from kiosk.table.dealing import Aim, DealerState, Outcome, Report, ThrowCard, Thrown

_PATIENCE_PER_PORT_S = GREETING_WAIT_S + SILENCE_S + REOPEN_S


class BlockingDealer:
    """On entering, waits until the dealer is ready or it is plain why not: see `state`."""

    def __init__(self, settings: DealerSettings) -> None:
        self.state = states.not_found()
        self._untried = set(ports.plausible_ports()) if settings.port == "auto" else set()
        self._reports: SimpleQueue[Report] = SimpleQueue()
        self._link = open_dealer(settings, self._reports.put)

    def __enter__(self) -> Self:
        until_s = time.monotonic() + _PATIENCE_PER_PORT_S * max(1, len(self._untried))
        try:
            while not self._is_settled(self._next(max(0, until_s - time.monotonic()))):
                pass
        except Empty:
            if self.state.status == "connecting" and self.state.port:
                self.state = states.lost(self.state.port)
        except BaseException:
            self._link.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._link.close()

    @property
    def sensors(self) -> Sensors | None:
        return self._link.sensors

    def ask(self, order: ThrowCard | Aim) -> Outcome:
        self._link.send(order)
        while not isinstance(report := self._next(), Thrown):
            pass
        return report.outcome

    def _next(self, timeout_s: float | None = None) -> Report:
        report = self._reports.get(timeout=timeout_s)
        if isinstance(report, DealerState):
            self.state = report
        return report

    def _is_settled(self, report: Report) -> bool:
        if not isinstance(report, DealerState) or report.status == "connecting":
            return False
        self._untried -= {report.port}
        is_stranger = report.port is not None and report == states.silent(report.port)
        return not (is_stranger and self._untried)
