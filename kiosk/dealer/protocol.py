"""The messages and frames of firmware/PROTOCOL.md."""

import struct
from binascii import crc_hqx
from enum import IntEnum, IntFlag
from typing import NamedTuple, TypeAlias

VERSION = 1
REVISION = 2
"""Of the firmware in this program. A dealer with an earlier one still understands the messages."""
BAUD = 38400
TENTHS_MAX = 3450
STRENGTH_MAX = 100

_FLAG, _ESCAPE, _FLIP = 0x7E, 0x7D, 0x20
_CONTENT_MAX = 16


class MoveResult(IntEnum):
    NONE = 0
    BUSY = 1
    DEALT = 2
    AIMED = 3
    EMPTY = 4
    JAM = 5
    NO_HOME = 6
    STOPPED = 7


class Sensors(IntFlag):
    AT_HOME = 1
    BARRIER_CUT = 2
    HAS_CARDS = 4


class Poll(NamedTuple):
    pass


class MoveOrder(NamedTuple):
    """A numbered order."""

    boot: int
    number: int
    tenths: int
    strength: int
    """The flywheel's, in per cent. With 0 it only aims."""


class Greeting(NamedTuple):
    version: int
    boot: int
    revision: int = REVISION


class Status(NamedTuple):
    boot: int
    number: int
    result: MoveResult
    sensors: Sensors


Message: TypeAlias = Poll | MoveOrder | Greeting | Status


def after(number: int) -> int:
    return (number + 1) % 0x10000


def tenths_of(angle: float) -> int:
    """The nearest direction that the turret can reach, in tenths of a degree."""
    tenths = round(angle % 360 * 10)
    return 0 if tenths > (TENTHS_MAX + 3600) / 2 else min(tenths, TENTHS_MAX)


def encode(message: Message) -> bytes:
    match message:
        case Poll():
            return frame(b"P")
        case MoveOrder():
            return frame(struct.pack(">cHHHB", b"M", *message))
        case Greeting():
            return frame(struct.pack(">cBHB", b"G", *message))
        case Status():
            return frame(struct.pack(">cHHBB", b"S", *message))


def frame(body: bytes) -> bytes:
    content = body + crc_hqx(body, 0xFFFF).to_bytes(2)
    return b"\x7e" + content.replace(b"\x7d", b"\x7d\x5d").replace(b"\x7e", b"\x7d\x5e") + b"\x7e"


def _decode(body: bytes) -> Message | None:
    match body[:1], len(body):
        case b"P", 1:
            return Poll()
        case b"M", 8:
            return MoveOrder(*struct.unpack_from(">HHHB", body, 1))
        case b"G", 4:  # the first firmware names no revision
            return Greeting(body[1], int.from_bytes(body[2:]), revision=1)
        case b"G", size if size > 4:  # a later version may say more
            return Greeting(*struct.unpack_from(">BHB", body, 1))
        case b"S", 7 if body[5] <= max(MoveResult):
            boot, number, result, sensors = struct.unpack_from(">HHBB", body, 1)
            return Status(boot, number, MoveResult(result), Sensors(sensors))
    return None


class Parser:
    """Picks the sound messages out of a stream, in bounded memory, and drops all else."""

    def __init__(self) -> None:
        self._content = bytearray()
        self._is_escaped = False

    def take(self, data: bytes) -> list[Message]:
        messages = []
        for byte in data:
            if byte == _FLAG:
                if (message := self._end_frame()) is not None:
                    messages.append(message)
            elif byte == _ESCAPE and not self._is_escaped:
                self._is_escaped = True
            else:
                if len(self._content) <= _CONTENT_MAX:
                    self._content.append(byte ^ _FLIP if self._is_escaped else byte)
                self._is_escaped = False
        return messages

    def clear(self) -> None:
        self._content.clear()
        self._is_escaped = False

    def _end_frame(self) -> Message | None:
        content, is_cut_short = bytes(self._content), self._is_escaped
        self.clear()
        if is_cut_short or len(content) > _CONTENT_MAX or crc_hqx(content, 0xFFFF) != 0:
            return None
        return _decode(content[:-2])
