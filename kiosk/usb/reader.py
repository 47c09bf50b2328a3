"""Keeps some input devices open, and reads whichever have events waiting."""

import select
from collections.abc import Collection, Iterator
from typing import NamedTuple

from kiosk.evdev import Device, Node, Packet
from kiosk.locale import Problem, Words
from kiosk.usb.switches import DeviceSwitches


class Heard(NamedTuple):
    """One packet, as switches."""

    node: Node
    packet: Packet
    changes: dict[str, bool]
    meant: str | None


class DeviceReader:
    """Opening and closing a device are slow, so one thread may do that while another reads."""

    def __init__(self) -> None:
        self.ready = select.epoll()
        """Its descriptor can be read whenever a device can."""
        self.troubles: dict[Node, Words] = {}
        """Why each of the wanted devices that is not open would not open."""
        self._open: dict[Node, tuple[Device, DeviceSwitches]] = {}
        self._failed: set[Node] = set()

    @property
    def working(self) -> set[Node]:
        return set(self._open) - self._failed

    def open(self, wanted: Collection[Node]) -> None:
        troubles = {}
        for node in set(wanted) - self._open.keys():
            try:
                device = node.open()
            except Problem as problem:
                troubles[node] = problem.words
            else:
                self._open = self._open | {node: (device, DeviceSwitches(device))}
                self.ready.register(device, select.EPOLLIN)
        self.troubles = troubles

    def let_go(self, wanted: Collection[Node]) -> list[Device]:
        """Stop reading all the others, and any that failed. The caller closes them."""
        kept = {node: self._open[node] for node in self.working.intersection(wanted)}
        for node in self.working - kept.keys():
            self.ready.unregister(self._open[node][0])
        others = [device for node, (device, _) in self._open.items() if node not in kept]
        self._open, self._failed = kept, set()
        return others

    def read(self) -> Iterator[Heard]:
        # Even an idle system call gives up the interpreter, which would delay a wired lamp.
        ready = dict(self.ready.poll(0)) if self._open else {}
        for node, (device, switches) in self._open.items():
            if device.fileno() not in ready:
                continue
            try:
                for packet in device.packets():
                    changes = switches.hear(packet)
                    yield Heard(node, packet, changes, switches.meant(changes))
            except OSError:
                self.ready.unregister(device)
                self._failed.add(node)
