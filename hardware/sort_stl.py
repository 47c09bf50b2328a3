"""Sorts a binary STL's facets. OpenSCAD writes them in a new order each time."""

import struct
import sys
from pathlib import Path

HEADER_BYTES = 84
FACET = struct.Struct("<12x12s12s12s2x")
"""Three corners. The normal is left as zero, which tells a reader to go by their order."""


def sort_facets(path: Path) -> None:
    data = path.read_bytes()
    corners = FACET.iter_unpack(data[HEADER_BYTES:])
    facets = sorted(min((a, b, c), (b, c, a), (c, a, b)) for a, b, c in corners)
    path.write_bytes(data[:HEADER_BYTES] + b"".join(FACET.pack(*facet) for facet in facets))


if __name__ == "__main__":
    sort_facets(Path(sys.argv[1]))
