"""Turns one switch's raw edges into presses and releases, each at its true time.

A press is stamped with its first edge, whatever that edge's label, and believed only later, from
the edges that follow. So a switch that bounces is no slower than one that does not.
"""

from bisect import insort
from typing import NamedTuple

from kiosk.rules.actions import Seat
from kiosk.table.presses import GPIO, MS, Down, Up

CONFIRM_NS = 3 * MS
"""A press is believed no sooner than this after its first edge..."""
STEADY_NS = 1 * MS
"""...and only once the contact has been closed for this long without a break."""
GAP_NS = 6 * MS
"""An unconfirmed press that then stays open for this long was noise."""
LONGEST_BOUNCE_NS = 20 * MS
"""Edges that go on for longer are noise, and earn the press that follows no earlier stamp."""
RELEASE_NS = 12 * MS
"""A button is released once it has been open for this long without a break."""


class _Edge(NamedTuple):
    at_ns: int
    closed: bool


class _Verdict(NamedTuple):
    """What the first `edges` waiting edges come to, unless another arrives before `due_ns`."""

    due_ns: int
    edges: int
    closed: bool
    at_ns: int


class Contact:
    """One wired button."""

    def __init__(self, seat: Seat, closed: bool, at_ns: int) -> None:
        self.seat = seat
        self._closed = closed
        self._judged_ns = at_ns
        self._edges: list[_Edge] = []
        self._began_ns: int | None = None

    def edge(self, at_ns: int, closed: bool) -> None:
        if at_ns >= self._judged_ns:
            insort(self._edges, _Edge(at_ns, closed), key=lambda edge: edge.at_ns)

    def resume(self, closed: bool, at_ns: int) -> None:
        """Go on from a level that was read after edges were lost. It is never a press."""
        self._edges, self._began_ns, self._judged_ns = [], None, at_ns
        if closed and not self._closed:
            self._closed = True
        elif self._closed:
            self.edge(at_ns, closed)

    @property
    def pending_ns(self) -> int | None:
        """The time of a press that may yet be confirmed."""
        verdict = None if self._closed else self._verdict()
        return verdict.at_ns if verdict else None

    @property
    def due_ns(self) -> int | None:
        verdict = self._verdict()
        return verdict.due_ns if verdict else None

    def advance(self, now_ns: int) -> list[Down | Up]:
        changes: list[Down | Up] = []
        while (verdict := self._verdict()) and verdict.due_ns <= now_ns:
            self._forget(verdict.edges)
            self._began_ns = None
            if verdict.closed != self._closed:
                changes.append(self._change(verdict.closed, verdict.at_ns))
        # A line that never falls quiet must not pile up edges.
        while len(self._edges) > 1 and self._edges[1].at_ns < now_ns - CONFIRM_NS:
            self._began_ns = self._burst_ns()
            self._forget(1)
        return changes

    def _change(self, closed: bool, at_ns: int) -> Down | Up:
        self._closed = closed
        return Down(self.seat, at_ns, GPIO, held=True) if closed else Up(self.seat, at_ns, "gpio")

    def _forget(self, edges: int) -> None:
        self._judged_ns = self._edges[edges - 1].at_ns
        del self._edges[:edges]

    def _burst_ns(self) -> int:
        return self._edges[0].at_ns if self._began_ns is None else self._began_ns

    def _verdict(self) -> _Verdict | None:
        """The first level that lasts long enough to be believed."""
        for count, edge in enumerate(self._edges, start=1):
            due_ns, at_ns = self._believed(edge)
            if count == len(self._edges) or due_ns <= self._edges[count].at_ns:
                return _Verdict(due_ns, count, edge.closed, at_ns)
        return None

    def _believed(self, edge: _Edge) -> tuple[int, int]:
        """When the level after this edge is believed, and the time that it is then given."""
        if self._closed:
            return edge.at_ns + RELEASE_NS, edge.at_ns
        began_ns = self._burst_ns()
        if edge.at_ns - began_ns > LONGEST_BOUNCE_NS:
            began_ns = edge.at_ns
        if edge.closed:
            return max(began_ns + CONFIRM_NS, edge.at_ns + STEADY_NS), began_ns
        return edge.at_ns + GAP_NS, began_ns
