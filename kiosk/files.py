"""Reads text as people's editors save it, and writes files so that a pulled plug spoils none."""

import contextlib
import errno
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from functools import partial
from math import inf
from pathlib import Path

from kiosk.locale import Phrase, Problem, Words, say

KB = 1024
MB = 1024 * KB

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read(path: Path, most: int) -> str:
    """The file's text, with Unix line ends. No more than `most` bytes are ever read."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Problem(say("It cannot be read: {cause}.", cause=cause_of(error))) from error
    if len(data) > most:
        limit = f"{most // MB} MB" if most >= MB else f"{most // KB} kB"
        raise Problem(say("It is larger than the limit of {limit}.", limit=limit))
    # A byte that fits no encoding is kept as a mark, so that a parser can name its line.
    text = data.decode(_encoding_of(data[: 64 * KB]), "replace").lstrip("\ufeff")
    return re.sub(r"\r\r?\n|\r", "\n", text.rstrip("\x1a"))  # DOS ends a file with Ctrl-Z.


def _encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # A start that finds no file need not wait for it.

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    fitting = [reading.encoding for reading in readings]
    # The library rules out UTF-8 for one stray byte, which would garble every accent.
    accents = re.sub(r"[\0-~]", "", data.decode("utf_8", "replace"))
    if 2 * accents.count("\ufffd") <= len(accents) or "cp1252" not in fitting:
        fitting.insert(0, "utf_8")
    # Its own ranking is made for prose. Our files are symbols, and mostly ASCII.
    return max(fitting, key=partial(_share_of_ascii, data))


def _share_of_ascii(data: bytes, encoding: str) -> float:
    text = data.decode(encoding, "replace")
    return len(re.sub(r"[^ -~]", "", text)) / (len(text) or 1)


def filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    number, counted_to = 1, 0
    for found in re.finditer(r"[^\s\ufeff].*", text):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.end()
        yield number, found.group().rstrip()


def printable(text: object) -> str:
    """Safe for a terminal: a control character is spelled out, never obeyed."""
    return "".join(ascii(c)[1:-1] if _is_control(c) else c for c in str(text))


def _is_control(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def located(path: Path, line: int | None, cause: Words) -> Phrase:
    if line is None:
        return say("{file}: {cause}", file=printable(path), cause=cause)
    return say("{file}, line {line}: {cause}", file=printable(path), line=line, cause=cause)


def cause_of(error: OSError) -> Words:
    if error.errno in (errno.EEXIST, errno.ENOTDIR) and (file := _file_along(error.filename)):
        return say("{file} is a file, where a folder is needed", file=printable(file))
    match error.errno:
        case errno.ENOENT | errno.ENOTDIR:
            return say("there is no such file or folder")
        case errno.EISDIR:
            return say("it is a folder")
        case errno.EACCES | errno.EPERM:
            return say("this user has no permission")
        case errno.EROFS:
            return say("the disk is read-only")
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return say("the disk is full")
        case errno.EPIPE | errno.ENXIO | errno.EAGAIN:
            return say("no program is reading it")
    return printable(error.strerror or error)


def _file_along(name: object) -> Path | None:
    path = Path(str(name or ""))
    return next((part for part in (path, *path.parents) if part.is_file()), None)


def unwritable(path: Path, error: OSError) -> Problem:
    return Problem(
        located(path, None, say("It cannot be written: {cause}.", cause=cause_of(error)))
    )


def replace(path: Path, data: bytes) -> None:
    """Afterwards the file is wholly old or wholly new. It keeps its mode, and a link stays one."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)
                with contextlib.suppress(PermissionError):
                    os.fchown(file.fileno(), path.stat().st_uid, path.stat().st_gid)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """A new name is not safe from a power cut until its folder has been synced."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
