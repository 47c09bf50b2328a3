"""The table as a systemd service: ready, the watchdog, the log, and switching off.

systemd/gringo.service is the other half. With no systemd listening, none of this is used.
"""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.service.log import LOG
from kiosk.service.watchdog import Sign, Watchdog

SWITCH_OFF_STATUS = 90
"""The table may not switch the computer off. It exits with this, and the unit does it."""
SELFTEST_REPORT = Path("/run/gringo-selftest.json")
"""Written at boot by systemd/gringo-selftest.service."""


def find_service() -> "Service | None":
    """None unless systemd started this program and waits to hear from it."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return None
    patience_us = os.environ.get("WATCHDOG_USEC", "")
    return Service(address, int(patience_us) / 1e6 if patience_us.isdecimal() else 0)


class Service:
    def __init__(self, address: str, patience_s: float) -> None:
        """`patience_s` is how long systemd waits for the watchdog to be fed; 0 is for ever."""
        self.signs: dict[str, Sign] = {}
        """By the name of the part that each shows to be alive."""
        self.exit_status = 0
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self.watchdog = Watchdog(self.signs, lambda: self._notify("WATCHDOG=1"), patience_s)
        self._is_ready = False

    def ready(self, renderer: str) -> None:
        """The table is on the display. Only the first call counts."""
        if not self._is_ready:
            self._is_ready = True
            LOG.info("The table is on the display, drawn by %s.", renderer)
            self._notify("READY=1")
            self.watchdog.start()

    def switch_off(self, stop: Callable[[], None]) -> None:
        LOG.info("Switching off, from the menu.")
        self.exit_status = SWITCH_OFF_STATUS
        stop()

    def close(self) -> None:
        self.watchdog.stop()
        self._notify("STOPPING=1")

    def _notify(self, state: str) -> None:
        """As sd_notify(3). If it is lost, systemd restarts the table, so nothing is raised."""
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
            link.sendto(state.encode(), socket.MSG_DONTWAIT, self._address)
