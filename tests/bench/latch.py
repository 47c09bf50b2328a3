"""Counts the latch's mistakes on a real kernel, beside two plain uses of gpiozero.

It needs the packages of tests/rigs/kernel, and downloads lgpio for the baselines. The status is 1
if the latch made any mistake in a race that was played as planned. Ctrl-C reports what is done.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from tests.rigs.kernel.build import tool
from tests.rigs.kernel.guest import Guest
from tests.rigs.kernel.tools import with_tools

MISTAKES = {
    "wrong": "Wrong winners",
    "ties": "False ties",
    "reruns": "Reruns",
    "lost": "Lost presses",
    "phantom": "Phantom presses",
}
COLUMNS = {
    "races": "Races",
    **MISTAKES,
    "misplayed": "Misplayed",
    "misplayed_wrong": "Wrong in those",
}
BATCH = 250
# lgpio makes a pipe in its working folder, which must therefore be writable.
CONTEST = """cp -r /out/lgpio /tmp; export PYTHONPATH="$PWD:/tmp/lgpio"; cd /tmp
exec python -m tests.rigs.kernel.contest"""


def batches(races):
    """The four settings take turns, so that none has the host's quiet spells to itself."""
    for done in range(0, races, BATCH):
        count = min(BATCH, races - done)
        for gap_ms, tie_ms, share in ((3, 1, count), (1, 0, -(-count // 5))):
            for is_loaded in (False, True):
                yield {"races": share, "gap_ms": gap_ms, "tie_ms": tie_ms, "is_loaded": is_loaded}


def results(planned, counted_time, is_alone):
    console, left = [], len(planned)
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        (out / "batches.json").write_text(json.dumps(planned))
        tool(sys.executable, "-m", "pip", "install", "--target", out / "lgpio", "lgpio==0.2.2.0")
        command = ["sh", "-c", f"{CONTEST} --alone" if is_alone else CONTEST]
        processors = "-smp", "1" if counted_time else "2"
        guest = Guest(with_tools(command, out), out, processors, counted_time=counted_time)
        with guest.started() as qemu:
            for line in qemu.stdout:
                if line.startswith('{"terms"'):
                    left -= 1
                    print(f"{left} batches to go", file=sys.stderr)
                    yield json.loads(line)
                else:
                    console.append(line)
    if left:
        sys.exit(f"The guest stopped early:\n{''.join(console)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=5000, help="3 ms apart; a fifth at 1 ms")
    parser.add_argument("--real-time", action="store_true", help="two processors, the host's clock")
    parser.add_argument("--alone", action="store_true", help="no baselines, which is quicker")
    options = parser.parse_args()
    rows = defaultdict(Counter)
    with suppress(KeyboardInterrupt):
        for result in results(list(batches(options.races)), not options.real_time, options.alone):
            gap, is_loaded = f"{result['terms']['gap_ms']} ms", result["terms"]["is_loaded"]
            for method, tally in result["tallies"].items():
                rows[gap, "busy" if is_loaded else "idle", method].update(tally)
    print("| Gap | Python | Method |", " | ".join(COLUMNS.values()), "|")
    print("|---" * (3 + len(COLUMNS)) + "|")
    for names, tally in rows.items():
        print("|", " | ".join([*names, *(f"{tally[key]:,}" for key in COLUMNS)]), "|")
    ours = [tally for (*_, method), tally in rows.items() if method == "latch"]
    sys.exit(0 if ours and not any(tally[key] for tally in ours for key in MISTAKES) else 1)


if __name__ == "__main__":
    main()
