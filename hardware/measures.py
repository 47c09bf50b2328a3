"""Asks OpenSCAD for the drawings' measures, and keeps them where no OpenSCAD is needed."""

import json
import subprocess
from pathlib import Path
from typing import Any

Measures = dict[str, Any]

HERE = Path(__file__).parent
TABLES, DEALER, BOX = (HERE / folder / "measures.json" for folder in ("table", "dealer", "box"))
SIZES = (21, 21.5, 22, 23, 23.8, 24, 25, 26, 27)


def measure(source: Path, *changes: str) -> Measures:
    options = [f"-D{change}" for change in ('part="measures"', *changes)]
    command = ["openscad", "--export-format=echo", "-o-", *options, str(source)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    if not printed.startswith("ECHO: "):
        raise SystemExit(printed)
    return dict(json.loads(printed.removeprefix("ECHO: ")))


def main() -> None:
    """The table is written as drawn, and then at each usual size, one to a line."""
    top = HERE / "table/top.scad"
    tables = [measure(top), *(measure(top, f"inches={inches}") for inches in SIZES)]
    TABLES.write_text("[\n" + ",\n".join(map(json.dumps, tables)) + "\n]\n", encoding="utf-8")
    for file, source in (DEALER, "dealer.scad"), (BOX, "box.scad"):
        file.write_text(json.dumps(measure(file.with_name(source))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
