"""The host's side of the protocol, over one opening of a port. Bytes and the time in, bytes out."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from kiosk.dealer import protocol, states
from kiosk.dealer.protocol import Greeting, MoveOrder, MoveResult, Poll, Sensors, Status
from kiosk.table.dealing import Outcome, Report, Thrown

GREETING_WAIT_S = 5.0
IDLE_POLL_S = 0.25
BUSY_POLL_S = 0.05
SILENCE_S = 2.5
ORDER_LIMIT_S = 30.0
"""Far beyond the dealer's own limits on a move."""

_OUTCOMES: dict[MoveResult, Outcome] = {
    MoveResult.DEALT: "dealt",
    MoveResult.AIMED: "aimed",
    MoveResult.EMPTY: "empty",
    MoveResult.JAM: "jam",
    MoveResult.NO_HOME: "no_home",
}


class Job(NamedTuple):
    ticket: int
    angle: float
    strength: int
    """0 to aim and throw nothing."""


class Conversation:
    """It writes nothing until the other end has greeted it as a dealer of the right version.

    Silence is counted in questions left unanswered, not by the clock, so that a stall of this
    program is never blamed on the dealer.
    """

    def __init__(self, port: str, now_s: float, report: Callable[[Report], None]) -> None:
        self.due_s: float | None = now_s + GREETING_WAIT_S
        """When `speak` must next be called, if nothing is heard or ordered before."""
        self.is_stranger = False
        """Nothing has greeted in all the time that a dealer needs."""
        self.is_lost = False
        """A dealer has stopped answering: hang up, and open the port afresh."""
        self.sensors: Sensors | None = None
        self._port = port
        self._report = report
        self._parser = protocol.Parser()
        self._has_greeted = False
        self._revision = protocol.REVISION
        self._boot: int | None = None
        self._number: int | None = None
        self._jobs: deque[Job] = deque()
        self._move: MoveOrder | None = None
        self._unanswered_s = 0.0
        self._job_s = 0.0
        report(states.connecting(port))

    def order(self, job: Job) -> None:
        if self._number is None:
            self._report(Thrown(job.ticket, "absent"))
            return
        self._jobs.append(job)
        if self._move is None:
            self.due_s = 0

    def hear(self, data: bytes, now_s: float) -> None:
        for message in self._parser.take(data):
            if isinstance(message, Greeting):
                self._hear_greeting(message, now_s)
            elif isinstance(message, Status) and self._boot is not None:
                self._hear_status(message, now_s)

    def speak(self, now_s: float) -> bytes:
        if self.due_s is None or now_s < self.due_s:
            return b""
        if self._boot is None:
            self._give_up_on_greeting()
            return b""
        if self._unanswered_s >= SILENCE_S or self._job_s >= ORDER_LIMIT_S:
            self.is_lost = True
            return b""
        if self._jobs and self._move is None and self._number is not None:
            job, number = self._jobs[0], protocol.after(self._number)
            self._move = MoveOrder(self._boot, number, protocol.tenths_of(job.angle), job.strength)
        pause_s = IDLE_POLL_S if self._move is None else BUSY_POLL_S
        self.due_s = now_s + pause_s
        self._unanswered_s += pause_s
        if self._move is None:
            return protocol.encode(Poll())
        # The order is its own poll: the dealer takes a number once, and answers it every time.
        self._job_s += pause_s
        return protocol.encode(self._move)

    def hang_up(self) -> None:
        """Answer every order that is still open."""
        self._boot = self._number = self.sensors = None
        if self._move is not None and self._move.strength:
            self._answer("unknown")
        while self._jobs:
            self._answer("absent")

    def _give_up_on_greeting(self) -> None:
        self.due_s = None
        if self._has_greeted:
            self.is_lost = True
        else:
            self.is_stranger = True
            self._report(states.silent(self._port))

    def _hear_greeting(self, greeting: Greeting, now_s: float) -> None:
        self._has_greeted, self.is_stranger = True, False
        if greeting.version != protocol.VERSION:
            self._report(states.wrong_firmware(self._port, greeting.version))
            self.hang_up()
            self.due_s = None
        elif greeting.boot != self._boot:
            self._start_over(now_s)
            self._boot, self._revision, self.due_s = greeting.boot, greeting.revision, now_s

    def _start_over(self, now_s: float) -> None:
        self._report(states.connecting(self._port))
        self.hang_up()
        self._unanswered_s = 0
        self.due_s = now_s + GREETING_WAIT_S

    def _hear_status(self, status: Status, now_s: float) -> None:
        if status.boot != self._boot:
            self._start_over(now_s)
            return
        self._unanswered_s = 0
        self.sensors = status.sensors
        was_ready, self._number = self._number is not None, status.number
        if not was_ready:
            self._report(states.ready(self._port, self._revision))
        if self._move is None or status.number != self._move.number:
            return
        if status.result is MoveResult.STOPPED:
            # It missed us for a second, and is sure that no card left. Order it under a new number.
            self._move, self.due_s = None, now_s
        elif status.result in _OUTCOMES:
            self._answer(_OUTCOMES[status.result])
            if self._jobs:
                self.due_s = now_s

    def _answer(self, outcome: Outcome) -> None:
        self._move, self._job_s = None, 0
        self._report(Thrown(self._jobs.popleft().ticket, outcome))
