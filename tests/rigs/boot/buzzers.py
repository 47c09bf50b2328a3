"""Runs in the guest: plugs in Buzz! buzzers, and keeps the numbers of those that are lit in a file.

SIGUSR1 presses the second handset's red button.
"""

import signal
import sys
from pathlib import Path

# Last, so that the package kiosk is the installed one.
sys.path.append(str(Path(__file__).parents[3]))

from tests.rigs.kernel.gadgets import Buzz

signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
with Buzz("usb-3/input0") as buzz:
    while True:
        Path("/run/buzzers").write_text(f"lit: {sorted(buzz.lit())}")
        if signal.sigtimedwait([signal.SIGUSR1], 1):
            buzz.tap(Buzz.RED[1])
