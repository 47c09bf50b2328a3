"""Runs in the guest, in place of SSH: a JSON line in on a serial port, and one out."""

import json
import os
import subprocess
import sys
import tty
from pathlib import Path

port = os.open(sys.argv[1], os.O_RDWR | os.O_NOCTTY)
tty.setraw(port)
Path("/dev/console").write_text("The agent is listening.\n")
with os.fdopen(port, "rb") as requests, os.fdopen(port, "wb", closefd=False) as replies:
    for line in requests:
        serial, command = json.loads(line)
        done = subprocess.run(
            ["bash", "-ec", command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        reply = serial, done.returncode, done.stdout.decode(errors="replace")
        replies.write(f"\n{json.dumps(reply)}\n".encode())
        replies.flush()
