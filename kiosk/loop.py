"""The threads round the table.

One thread drives the table and lights the lamps. A second, the writer, writes what the table has
accepted and only then shows it, so a slow disk delays neither a lamp nor a frame. Every other
thread only calls `send`.
"""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import Protocol

from kiosk.locale import Problem, Words
from kiosk.rules.actions import Seat
from kiosk.table.dealing import DealerOrder
from kiosk.table.effects import Append, Begin, Remember, Reopen, ShowSnapshot, Write
from kiosk.table.inputs import Input, Notify
from kiosk.table.journal import Journal
from kiosk.table.table import Table

_LONGEST_DELAY_NS = 8_000_000
"""A report gives way to a press that is being confirmed, but not to a button that chatters."""


class Wires(Protocol):
    @property
    def alive(self) -> bool: ...

    def drain(self) -> None:
        """Send every edge that is waiting in the kernel, before returning."""

    def light(self, seats: frozenset[Seat]) -> None: ...


class _Signal(Enum):
    PING = auto()
    """It passes through both threads, to show that they are alive."""
    STOP = auto()


class Loop:
    def __init__(self, table: Table) -> None:
        self.wires: Wires | None = None
        self.journals: dict[str, Journal] = {}
        """By the topic under which the table reports that one's trouble."""
        self.viewers: list[Callable[[ShowSnapshot], None]] = []
        """Called on the writer's thread, so each must only enqueue."""
        self.dealer: Callable[[DealerOrder], None] = lambda order: None
        """Called on the writer's thread, so a card is in the journal before it is thrown."""
        self.when_failed: Callable[[], None] = lambda: None
        self.failure: BaseException | None = None
        self._table = table
        self._echo_ns = 0
        self._inbox: SimpleQueue[Sequence[Input] | _Signal] = SimpleQueue()
        self._outbox: SimpleQueue[Write | DealerOrder | ShowSnapshot | _Signal] = SimpleQueue()
        self._troubles: dict[str, Words | None] = {}
        self._threads = [
            self._thread("table", self._drive),
            self._thread("writer", self._write_and_show),
        ]

    def ping(self) -> int:
        """Sends one through both threads, and returns the time of the last that got through."""
        echo_ns = self._echo_ns
        self._inbox.put(_Signal.PING)
        return echo_ns

    def send(self, *messages: Input) -> None:
        """From any thread. Messages that are sent together are handled together."""
        self._inbox.put(messages)

    def start(self) -> None:
        for topic, journal in self.journals.items():
            self._report(topic, journal.trouble)
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Returns once all that was accepted has been written."""
        table, writer = self._threads
        self._inbox.put(_Signal.STOP)
        table.join()
        self._outbox.put(_Signal.STOP)
        writer.join()

    def _thread(self, name: str, work: Callable[[], None]) -> threading.Thread:
        def guarded() -> None:
            try:
                work()
            except BaseException as failure:
                self.failure = failure
                self.when_failed()

        return threading.Thread(target=guarded, name=name, daemon=True)

    def _drive(self) -> None:
        batches: list[Sequence[Input] | _Signal] = []
        report_ns = 0
        while True:
            # The time is read before the kernel is drained, so no earlier edge can be missing.
            now_ns = time.monotonic_ns()
            if self.wires:
                self.wires.drain()
            batches += [self._inbox.get() for _ in range(self._inbox.qsize())]
            messages = (m for batch in batches if not isinstance(batch, _Signal) for m in batch)
            for light in self._table.decide(messages, now_ns):
                if self.wires:
                    self.wires.light(light.seats)
            report_ns = report_ns or now_ns + _LONGEST_DELAY_NS
            is_urgent = now_ns >= report_ns or _Signal.PING in batches or _Signal.STOP in batches
            if is_urgent or not self._table.is_confirming_a_press(now_ns):
                report_ns = 0
                for effect in self._table.report(now_ns):
                    self._outbox.put(effect)
            if _Signal.PING in batches:
                self._outbox.put(_Signal.PING)
            if _Signal.STOP in batches:
                return
            batches = self._wait()

    def _wait(self) -> list[Sequence[Input] | _Signal]:
        due_ns = self._table.due_ns
        timeout = None if due_ns is None else max(0, due_ns - time.monotonic_ns()) / 1e9
        with suppress(Empty):
            return [self._inbox.get(timeout=timeout)]
        return []

    def _write_and_show(self) -> None:
        while (effect := self._outbox.get()) is not _Signal.STOP:
            if isinstance(effect, ShowSnapshot):
                for show in self.viewers:
                    show(effect)
            elif isinstance(effect, DealerOrder):
                self.dealer(effect)
            elif isinstance(effect, _Signal):
                self._echo_ns = time.monotonic_ns()
            else:
                for topic, journal in self.journals.items():
                    self._write(topic, journal, effect)

    def _write(self, topic: str, journal: Journal, write: Write) -> None:
        try:
            match write:
                case Begin(entries, summary):
                    journal.begin(entries, summary)
                case Reopen(match_id):
                    journal.reopen(match_id)
                case Append(entries, summary):
                    journal.append(entries, summary)
                case Remember(preferences):
                    journal.remember(preferences)
        except Problem as problem:
            self._report(topic, problem.words)
        else:
            self._report(topic, journal.trouble)

    def _report(self, topic: str, trouble: Words | None) -> None:
        if trouble != self._troubles.get(topic):
            self._troubles[topic] = trouble
            self.send(Notify(topic, trouble))
