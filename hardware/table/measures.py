"""Asks OpenSCAD for the drawings' measures, and keeps them where no OpenSCAD is needed."""

import json
import subprocess
from pathlib import Path
from typing import Any

Measures = dict[str, Any]

FILE = Path(__file__).with_suffix(".json")
TOP = FILE.with_name("top.scad")
DEALER = FILE.parents[1] / "dealer/dealer.scad"
SIZES = (21, 21.5, 22, 23, 23.8, 24, 25, 26, 27)


def measure(source: Path, *changes: str) -> Measures:
    options = [f"-D{change}" for change in ('part="measures"', *changes)]
    command = ["openscad", "--export-format=echo", "-o-", *options, str(source)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    if not printed.startswith("ECHO: "):
        raise SystemExit(printed)
    return dict(json.loads(printed.removeprefix("ECHO: ")))


def main() -> None:
    """Writes the table as drawn and at each usual size, one to a line; and then the dealer."""
    tables = [measure(TOP), *(measure(TOP, f"inches={inches}") for inches in SIZES)]
    FILE.write_text("[\n" + ",\n".join(map(json.dumps, tables)) + "\n]\n", encoding="utf-8")
    DEALER.with_name(FILE.name).write_text(json.dumps(measure(DEALER)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
