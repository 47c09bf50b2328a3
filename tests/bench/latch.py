"""Counts the latch's mistakes on a real kernel, beside two plain uses of gpiozero.

It needs the packages of tests/rigs/kernel, and downloads lgpio for the baselines. The status is 1
if the latch made any mistake in a race that was played as planned.
"""

import argparse
import json
import sys
import tempfile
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


def results(races, counted_time):
    terms = [
        {"races": count, "gap_ms": gap_ms, "tie_ms": tie_ms, "is_loaded": is_loaded}
        for count, gap_ms, tie_ms in ((races, 3, 1), (max(1, races // 5), 1, 0))
        for is_loaded in (False, True)
    ]
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        tool(sys.executable, "-m", "pip", "install", "--target", out / "lgpio", "lgpio==0.2.2.0")
        # lgpio makes a pipe in its working folder, which must therefore be writable.
        script = 'cp -r /out/lgpio /tmp; export PYTHONPATH="$PWD:/tmp/lgpio"; cd /tmp; exec "$@"'
        contest = ["python", "-m", "tests.rigs.kernel.contest", json.dumps(terms)]
        guest = Guest(
            with_tools(["sh", "-c", script, "sh", *contest], out), out, counted_time=counted_time
        )
        console = []
        with guest.started() as qemu:
            for line in qemu.stdout:
                console.append(line)
                if line.startswith('{"terms"'):
                    terms.pop()
                    yield json.loads(line)
        if terms:
            sys.exit(f"The guest stopped early:\n{''.join(console)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=5000, help="3 ms apart; a fifth at 1 ms")
    parser.add_argument("--real-time", action="store_true", help="two processors, the host's clock")
    options = parser.parse_args()
    print("| Gap | Load | Method |", " | ".join(COLUMNS.values()), "|")
    print("|---" * (3 + len(COLUMNS)) + "|")
    mistakes = 0
    for result in results(options.races, not options.real_time):
        terms, tallies = result["terms"], result["tallies"]
        for method, tally in tallies.items():
            cells = [f"{terms['gap_ms']} ms", "busy" if terms["is_loaded"] else "idle", method]
            cells += [f"{tally.get(key, 0):,}" for key in COLUMNS]
            print("|", " | ".join(cells), "|", flush=True)
        mistakes += sum(tallies["latch"].get(key, 0) for key in MISTAKES)
    sys.exit(1 if mistakes else 0)


if __name__ == "__main__":
    main()
