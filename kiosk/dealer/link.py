"""The thread that finds the dealer, talks to it, and finds it again."""

import math
import os
import select
import threading
import time
from collections import deque
from collections.abc import Callable

import serial

from kiosk.dealer import ports, states
from kiosk.dealer.conversation import Conversation, Job
from kiosk.dealer.protocol import STRENGTH_MAX, Sensors
from kiosk.settings import DealerSettings
from kiosk.table.dealing import Aim, DealerOrder, DealerState, Report, SetAngles, ThrowCard, Thrown

SEARCH_S = 2.0
REOPEN_S = 0.5


def open_dealer(settings: DealerSettings, send: Callable[[Report], None]) -> "Link":
    """Returns at once. `send` may be called from any thread, and should only enqueue."""
    return Link(settings, send)


class Link:
    """See `kiosk.table.dealing`. An order given while the dealer is not ready is "absent"."""

    def __init__(self, settings: DealerSettings, send: Callable[[Report], None]) -> None:
        self._port = settings.port
        self._angles = dict(enumerate(settings.angles, start=1))
        self._strengths = dict(enumerate(settings.strengths, start=1))
        self._send = send
        self._state: DealerState | None = None
        self._conversation: Conversation | None = None
        self._strangers: dict[str, int | None] = {}
        self._jobs: deque[Job] = deque()
        self._lock = threading.Lock()
        self._is_closed = settings.port == "none"
        if self._is_closed:
            send(states.switched_off())
            return
        self._wake_up = os.eventfd(0, os.EFD_CLOEXEC)
        self._thread = threading.Thread(target=self._run, name="dealer", daemon=True)
        self._thread.start()

    @property
    def sensors(self) -> Sensors | None:
        """As last heard, while the dealer is ready."""
        conversation = self._conversation
        return conversation.sensors if conversation else None

    def send(self, order: DealerOrder) -> None:
        """Never waits."""
        match order:
            case SetAngles(angles, strengths):
                self._angles = dict(enumerate(angles, start=1))
                self._strengths.update(enumerate(strengths, start=1))
            case Aim(ticket, angle):
                self._enqueue(Job(ticket, angle, strength=0))
            case ThrowCard(ticket, seat, own_angle, own_strength):
                angle = self._angles[seat] if own_angle is None else own_angle
                strength = self._strengths[seat] if own_strength is None else own_strength
                self._enqueue(Job(ticket, angle, min(max(1, round(strength)), STRENGTH_MAX)))

    def close(self) -> None:
        """Answers the open orders and lets go of the port. The dealer then stops by itself."""
        with self._lock:
            if self._is_closed:
                return
            self._is_closed = True
            os.eventfd_write(self._wake_up, 1)
        self._thread.join(timeout=5)

    def _enqueue(self, job: Job) -> None:
        if not math.isfinite(job.angle):
            raise ValueError(f"not an angle: {job.angle}")
        with self._lock:
            if not self._is_closed:
                self._jobs.append(job)
                os.eventfd_write(self._wake_up, 1)
                return
        self._send(Thrown(job.ticket, "absent"))

    def _report(self, report: Report) -> None:
        if isinstance(report, DealerState):
            if report == self._state:
                return
            self._state = report
        self._send(report)

    def _run(self) -> None:
        try:
            while not self._is_closed:
                self._rest(REOPEN_S if self._search() else SEARCH_S)
        finally:
            with self._lock:
                self._is_closed = True
                os.close(self._wake_up)
            self._refuse_jobs()

    def _search(self) -> bool:
        """Tries each port that may be the dealer's. True if one is worth trying again soon."""
        trouble = None
        for path in self._candidates():
            try:
                port = ports.open_port(path)
            except ports.PORT_ERRORS as error:
                trouble = states.unopened(path, error)
                continue
            self._converse(path, port)
            return True
        strangers = (states.silent(path) for path in self._strangers)
        self._report(trouble or next(strangers, states.not_found()))
        return False

    def _candidates(self) -> list[str]:
        if self._port != "auto":
            return [self._port]
        # Opening a port resets its board, so one that is no dealer is opened only once.
        plugs = {path: ports.plug_id(path) for path in ports.plausible_ports()}
        self._strangers = dict(self._strangers.items() & plugs.items())
        return [path for path in plugs if path not in self._strangers]

    def _converse(self, path: str, port: serial.Serial) -> None:
        conversation = self._conversation = Conversation(path, time.monotonic(), self._report)
        try:
            while not (self._is_closed or conversation.is_lost):
                if conversation.is_stranger and self._port == "auto":
                    self._strangers[path] = ports.plug_id(path)
                    return
                self._exchange(conversation, port)
        except ports.PORT_ERRORS:
            conversation.is_lost = True
        finally:
            ports.close_port(port)
            if conversation.is_lost:
                self._report(states.lost(path))
            conversation.hang_up()

    def _exchange(self, conversation: Conversation, port: serial.Serial) -> None:
        due_s = conversation.due_s
        if self._wait(None if due_s is None else due_s - time.monotonic(), port):
            conversation.hear(port.read(4096), time.monotonic())
        while self._jobs:
            conversation.order(self._jobs.popleft())
        if not self._is_closed and (data := conversation.speak(time.monotonic())):
            port.write(data)

    def _rest(self, seconds: float) -> None:
        until_s = time.monotonic() + seconds
        while not self._is_closed and (left_s := until_s - time.monotonic()) > 0:
            self._wait(left_s)
            self._refuse_jobs()

    def _refuse_jobs(self) -> None:
        while self._jobs:
            self._send(Thrown(self._jobs.popleft().ticket, "absent"))

    def _wait(self, seconds: float | None, port: serial.Serial | None = None) -> bool:
        """Sleeps until it is woken, the time is up or the port has data. True if it has."""
        watched = [self._wake_up] if port is None else [self._wake_up, port.fileno()]
        ready, _, _ = select.select(watched, [], [], None if seconds is None else max(0, seconds))
        if self._wake_up in ready:
            os.eventfd_read(self._wake_up)
            ready.remove(self._wake_up)
        return bool(ready)
