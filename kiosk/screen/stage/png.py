"""Writes a PNG, so that a screenshot needs no imaging library."""

import struct
import zlib


def png(width: int, height: int, rgb: bytes) -> bytes:
    """The first row of `rgb` is the top."""
    stride = 3 * width
    rows = b"".join(b"\0" + rgb[at : at + stride] for at in range(0, len(rgb), stride))
    header = struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 3), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
