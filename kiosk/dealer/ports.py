"""Finds and opens serial ports. Opening one resets the board behind it, so few are ever opened."""

import termios
from contextlib import suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from kiosk.dealer.protocol import BAUD

PORT_ERRORS = (OSError, termios.error, ValueError)
"""All that pyserial lets through. `termios.error` is not an `OSError`."""

_DEVICES = Path("/dev")
_BOARDS = {
    (0x2341, 0x0001),  # Arduino Uno
    (0x2341, 0x0043),  # Arduino Uno R3
    (0x2341, 0x0243),
    (0x2A03, 0x0043),
    (0x0403, 0x6001),  # FT232R, on the Arduino Nano
    (0x1A86, 0x7523),  # CH340, on most copies of either
}


def plausible_ports() -> list[str]:
    """Those whose USB chip is one that an Uno or a Nano carries."""
    # Asking pyserial reads sysfs for every port; a table with no dealer should not pay for that.
    if not any(_DEVICES.glob("tty[UA][SC][BM]*")):
        return []
    try:
        found = list_ports.comports()
    except (OSError, TypeError, ValueError):  # unplugged while it was being read
        return []
    return sorted(port.device for port in found if (port.vid, port.pid) in _BOARDS)


def plug_id(path: str) -> int | None:
    """Changes when the device is plugged in again."""
    try:
        return Path(path).stat().st_ino
    except OSError:
        return None


def open_port(path: str) -> serial.Serial:
    return serial.Serial(path, BAUD, timeout=0, write_timeout=1, exclusive=True)


def close_port(port: serial.Serial) -> None:
    # Bytes left unsent would make closing wait, and might reach the dealer after we gave up.
    with suppress(*PORT_ERRORS):
        if port.out_waiting:
            port.reset_output_buffer()
    with suppress(*PORT_ERRORS):
        port.close()
