"""The seats' USB buttons and their lamps, as they are plugged in and out."""

import os
import select
import threading
import time
from collections.abc import Callable, Collection, Mapping

from kiosk.evdev import Node, Nodes
from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.settings import UsbButton
from kiosk.table.inputs import Notify
from kiosk.usb.finder import Finder
from kiosk.usb.reader import DeviceReader
from kiosk.usb.seats import SeatButtons, Send

RESCAN_S = 0.25


class UsbButtons:
    """Only devices with a seat's button are read, except while somebody `listen`s.

    `send` is called from any thread, and must only enqueue.
    """

    def __init__(self, send: Send) -> None:
        self._send, self._nodes, self._reader = send, Nodes(), DeviceReader()
        self._learned: Mapping[Seat, UsbButton] = {}
        self._finder = Finder({})
        self._seats = SeatButtons(send)
        self._trouble: Words | None = None
        self._listener: Callable[[UsbButton], None] | None = None
        self._reading, self._scanning = threading.Lock(), threading.Lock()
        self._is_closed = False
        self._stop = os.eventfd(0)
        self._thread = threading.Thread(target=self._run, name="usb buttons", daemon=True)

    def start(self) -> None:
        """Read and scan from now on, without being asked."""
        self._thread.start()

    @property
    def alive(self) -> bool:
        return self._thread.is_alive()

    @property
    def is_reading(self) -> bool:
        return bool(self._reader.working)

    @property
    def troubles(self) -> list[Words]:
        """Why devices that are plugged in cannot be read, each with its remedy."""
        return list(dict.fromkeys(self._reader.troubles.values()))

    def has_switch(self, switch: str) -> bool:
        """Whether a key of this name is some seat's button now."""
        return switch in self._seats.switches

    def use(self, buttons: Mapping[Seat, UsbButton]) -> None:
        with self._scanning:
            self._learned, self._finder = buttons, Finder(buttons)
        self.scan()

    def listen(self, listener: Callable[[UsbButton], None] | None) -> None:
        """From the next scan it is given each press on any device, and must only enqueue."""
        self._listener = listener

    def drain(self) -> None:
        """Send every press that is waiting in the kernel, before returning."""
        with self._reading:
            if not self._is_closed:
                self._drain()

    def light(self, seats: Collection[Seat]) -> None:
        with self._reading:
            self._seats.light(seats)

    def scan(self) -> None:
        """Take up the devices that have come, and let go of those that are no longer wanted."""
        with self._scanning:
            nodes = self._nodes.scan() if self._learned or self._listener else []
            nodes = [node for node in nodes if not (node.is_touch_panel or node.is_motion_sensor)]
            found = self._finder.find(nodes)
            wanted = nodes if self._listener else found.values()
            troubled_before = self._reader.troubles.keys()
            self._reader.open(wanted)
            with self._reading:
                self._seats.connect(self._learned, found, self._reader.working)
                unwanted = self._reader.let_go(wanted)
            for device in unwanted:
                device.close()
            # A device is root's for an instant, until udev has seen it, so one failure is no news.
            self._tell_trouble([node for node in found.values() if node in troubled_before])

    def close(self) -> None:
        """Put out the lamps, and close every device."""
        if self._is_closed:
            return
        self.light(())
        with self._reading:
            self._is_closed = True
        if self.alive:
            os.eventfd_write(self._stop, 1)
            self._thread.join()
        for device in self._reader.let_go(()):
            device.close()
        self._reader.ready.close()
        os.close(self._stop)

    def _run(self) -> None:
        waiting, scan_at = select.poll(), 0.0
        for descriptor in (self._stop, self._reader.ready.fileno()):
            waiting.register(descriptor, select.POLLIN)
        while self._stop not in dict(waiting.poll(RESCAN_S * 1000)):
            self.drain()
            if time.monotonic() >= scan_at:
                scan_at = time.monotonic() + RESCAN_S
                self.scan()

    def _drain(self) -> None:
        for node, packet, changes, meant in self._reader.read():
            self._seats.hear(node, packet, changes)
            if meant and (listener := self._listener):
                listener(UsbButton(meant, node.model, node.port))
        self._seats.miss_all_but(self._reader.working)

    def _tell_trouble(self, nodes: list[Node]) -> None:
        trouble = next(filter(None, map(self._reader.troubles.get, nodes)), None)
        if trouble != self._trouble:
            self._trouble = trouble
            self._send(Notify("usb", trouble))
