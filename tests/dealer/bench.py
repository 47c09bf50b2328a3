"""A dealer and its host in lockstep, on a fake clock."""

from kiosk.dealer.conversation import Conversation, Job
from kiosk.dealer.protocol import MoveOrder, MoveResult, Parser, Poll, encode
from kiosk.dealer.simulator import Machine, Mechanism
from kiosk.dealer.simulator.mechanism import Motors
from kiosk.table.dealing import DealerState

OFF = Motors()
SLICE_MS = 10


class Wire:
    """The test is the host, and sends what it likes."""

    def __init__(self, chip):
        self.mechanism = Mechanism()
        self.machine = Machine(chip, self.mechanism)
        self._parser = Parser()

    def wait(self, ms, data=b""):
        return self._parser.take(self.machine.run(ms, data))

    def ask(self, message):
        *_, answer = self.wait(20, encode(message))
        return answer

    def finish(self, number=1, tenths=900, strength=60, boot=0):
        for _ in range(1000):
            status = self.ask(MoveOrder(boot, number, tenths, strength))
            if status.result is not MoveResult.BUSY:
                return status.result
        raise AssertionError("still busy after 20 s")

    def watch(self, ms):
        """Keeps polling, and returns what the motors did in each millisecond."""
        seen = []
        for elapsed in range(ms):
            self.wait(1, b"" if elapsed % 200 else encode(Poll()))
            seen.append(self.machine.motors)
        return seen

    def until_feeding(self):
        for _ in range(500):
            if self.watch(10)[-1].feed > 0:
                return
        raise AssertionError("no feed in 5 s")


class Bench:
    """The product's conversation is the host. `outward` and `inward` may spoil the line."""

    def __init__(self, chip, mechanism=None):
        self.mechanism = mechanism or Mechanism()
        self.machine = Machine(chip, self.mechanism)
        self.outward = self.inward = bytes
        self.now_ms = 0
        self.written = 0
        self.state = None
        self.answers = {}
        self._tickets = 0
        self.conversation = Conversation("bench", 0, self._note)

    def _note(self, report):
        if isinstance(report, DealerState):
            self.state = report
        else:
            assert report.ticket not in self.answers
            self.answers[report.ticket] = report.outcome

    def wait(self, ms, is_host_stalled=False):
        for start in range(0, ms, SLICE_MS):
            spoken = b"" if is_host_stalled else self.conversation.speak(self.now_ms / 1000)
            self.written += len(spoken)
            length_ms = min(SLICE_MS, ms - start)
            heard = self.machine.run(length_ms, self.outward(spoken))
            self.now_ms += length_ms
            self.conversation.hear(self.inward(heard), self.now_ms / 1000)
            if self.conversation.is_lost:
                self.reopen()

    def reopen(self):
        """With no reset, which is the harder case: the dealer keeps its boot and its number."""
        self.conversation.hang_up()
        self.conversation = Conversation("bench", self.now_ms / 1000, self._note)

    def until(self, is_so):
        for _ in range(60_000 // SLICE_MS):
            if is_so():
                return
            self.wait(SLICE_MS)
        raise AssertionError("waited a minute")

    def connected(self):
        self.until(lambda: self.state.status == "ready")
        return self

    def order(self, angle=90, strength=60):
        self._tickets += 1
        self.conversation.order(Job(self._tickets, angle, strength))
        return self._tickets

    def outcome(self, ticket):
        self.until(lambda: ticket in self.answers)
        return self.answers[ticket]

    def throw(self, angle=90, strength=60):
        return self.outcome(self.order(angle, strength))


class Noise:
    """Drops, flips or repeats a share of the bytes."""

    def __init__(self, random, share):
        self._random, self._share = random, share
        self.bytes = self.spoilt = 0

    def __call__(self, data):
        passed = bytearray()
        for byte in data:
            self.bytes += 1
            if self._random.random() >= self._share:
                passed.append(byte)
                continue
            self.spoilt += 1
            passed.extend(
                self._random.choice([[], [byte ^ 1 << self._random.randrange(8)], [byte] * 2])
            )
        return bytes(passed)
