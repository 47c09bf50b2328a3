"""Opens the SQLite file, and tells its failures apart."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from kiosk import files
from kiosk.locale import Problem, Words, say
from kiosk.store import migration

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"GRNG")
_WRITER_WAITS_S, _READER_WAITS_S = 0.05, 0.25
"""For another program's lock. A move waits this long, and is then stored with a later one."""
_KEEP_FEW_PAGES = "PRAGMA cache_size = -256"
"""In kB. SQLite would keep 2 MB of old matches, which are not read again."""

_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # Our statements are fixed, so a table or a column has gone.
    sqlite3.SQLITE_CONSTRAINT,
)


class Damaged(Problem):
    def __init__(self, path: Path) -> None:
        super().__init__(say("The history is damaged: {file}", file=files.printable(path)))


class Newer(Problem):
    def __init__(self, path: Path) -> None:
        super().__init__(
            say(
                "The history is from a newer Gringo. Update this one to use it: {file}",
                file=files.printable(path),
            )
        )


class Unusable(Problem):
    """The disk's fault and not the file's, so a later try may work."""

    def __init__(self, path: Path, cause: Words) -> None:
        super().__init__(
            say(
                "The history cannot be used, as {cause}: {file}",
                file=files.printable(path),
                cause=cause,
            )
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Whatever goes wrong inside becomes `Damaged` or `Unusable`."""
    try:
        yield
    except OSError as error:
        raise Unusable(path, files.cause_of(error)) from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Damaged(path) from error
    except sqlite3.Error as error:
        # Text that is not UTF-8 gives an error with no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise Damaged(path) from error
        raise Unusable(path, _cause(code, path)) from error


def _cause(code: int, path: Path) -> Words:
    """SQLite reports most of these as an I/O error, so the disk is asked."""
    try:
        disk = os.statvfs(path.parent)
    except OSError as error:
        return files.cause_of(error)
    if disk.f_flag & os.ST_RDONLY:
        return say("the disk is read-only")
    if code == sqlite3.SQLITE_FULL or disk.f_bavail * disk.f_frsize < 64 * files.KB:
        return say("the disk is full")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return say("this user has no permission")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return say("another program has locked it")
    return say("the disk is full or failing")


@contextmanager
def reading(path: Path, oldest: int = 1) -> Iterator[sqlite3.Connection]:
    """One snapshot, which changes nothing and never waits for the writer's sync.

    A store that does not exist yet reads as an empty one. Only a writer migrates, so a reader
    may meet any format from the `oldest` that it can use.

    Closing a descriptor would drop the writer's lock, so SQLite keeps a reader's for the next one.
    As many stay open as there have been readers at one time.
    """
    with explained(path), closing(_reader(path)) as connection:
        connection.execute("BEGIN")
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT and application == APPLICATION_ID:
            raise Newer(path)
        if application != APPLICATION_ID or version < 1:
            raise Damaged(path)
        if version < oldest:
            raise Unusable(path, say("it could not be brought up to date"))
        connection.execute(_KEEP_FEW_PAGES)
        yield connection


def _reader(path: Path) -> sqlite3.Connection:
    if not path.exists():
        return _filled(sqlite3.connect(":memory:", isolation_level=None))
    # With no log there is no writer. SQLite would make one, which a full disk does not allow.
    has_log = _beside(path, "-wal").exists() and _beside(path, "-wal").stat().st_size > 0
    address = f"{path.absolute().as_uri()}?mode=ro&immutable={int(not has_log)}"
    return sqlite3.connect(address, timeout=_READER_WAITS_S, uri=True, isolation_level=None)


def writer(path: Path) -> sqlite3.Connection:
    """Each commit is synced. It has made one, so a disk that cannot take any is known at once."""
    if not path.exists():
        _create(path)
    connection = sqlite3.connect(path, timeout=_WRITER_WAITS_S, check_same_thread=False)
    try:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        )
        connection.execute(_KEEP_FEW_PAGES)
        if connection.execute("PRAGMA user_version").fetchone() == (1,):
            migration.to_format_2(connection)
        connection.execute(f"PRAGMA user_version = {FORMAT}")
    except BaseException:
        connection.close()
        raise
    return connection


def scrub(connection: sqlite3.Connection) -> None:
    """Until the log is folded into the file and emptied, both hold what has been overwritten."""
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    # A reader takes an empty log to mean that there is no writer.
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _create(path: Path) -> None:
    """The file appears whole, so one that is empty or half made is always a damaged one."""
    with closing(_filled(sqlite3.connect(":memory:"))) as connection:
        image = bytearray(connection.serialize())
    # Bytes 18 and 19 choose WAL. Switching later would need a journal that a reader cannot undo.
    image[18:20] = b"\x02\x02"
    files.replace(path, bytes(image))


class Inodes(NamedTuple):
    """Which files have the store's names. SQLite goes on writing to one that has been deleted."""

    file: int | None
    log: int | None
    log_index: int | None

    @classmethod
    def at(cls, path: Path) -> "Inodes":
        paths = (_beside(path, suffix) for suffix in ("", "-wal", "-shm"))
        return cls(*(each.stat().st_ino if each.exists() else None for each in paths))


def is_orphaned(path: Path) -> bool:
    """The file was removed but its log was not, and would spoil a new file of that name."""
    return not path.exists() and _beside(path, "-wal").exists()


def _filled(connection: sqlite3.Connection) -> sqlite3.Connection:
    schema = migration.script("schema") + migration.script("sums")
    connection.executescript(
        f"{schema} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
    )
    return connection


@lru_cache(maxsize=16)
def _beside(path: Path, suffix: str) -> Path:
    """Every move asks. pathlib interns each new name, and Python's table of those would double."""
    return path.with_name(path.name + suffix)
