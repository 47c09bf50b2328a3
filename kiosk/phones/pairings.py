"""Codes, which let one phone in once, and the tokens with which it comes back."""

import hashlib
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from kiosk import files
from kiosk.locale import Problem
from kiosk.rules.actions import SEATS, Seat

CODE_LIFE_S = 300
_DIGEST = re.compile("[0-9a-f]{64}")


class _Stored(msgspec.Struct):
    format: Literal[1] = 1
    match: str = ""
    """The match in which the tokens were last good. After a restart they are good in no other."""
    digests: dict[Seat, str] = {}


class Pairings:
    """Only digests are kept, in memory and on disk, so neither gives away a token."""

    def __init__(self, path: Path | None) -> None:
        """With no path, as in a second copy of the program, nothing is read or written."""
        self._path = path
        self._codes: dict[Seat, tuple[str, float]] = {}
        self._shared = ""
        self.shared_codes = 0
        """How many there have been."""
        self._stored = _Stored()
        with suppress(Problem, msgspec.DecodeError, RecursionError):
            if path:
                self._stored = msgspec.json.decode(files.read(path, 4096), type=_Stored)
        found = self._stored.digests.items()
        self._stored.digests = {seat: digest for seat, digest in found if _DIGEST.fullmatch(digest)}
        self._from_before = set(self.seats)
        self._for_the_next: set[Seat] = set()

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in SEATS if seat in self._stored.digests]

    def new_code(self, seat: Seat, now_s: float) -> str:
        code = secrets.token_urlsafe(16)
        self._codes[seat] = _digest(code), now_s + CODE_LIFE_S
        return code

    def withdraw_code(self, seat: Seat) -> None:
        self._codes.pop(seat, None)

    def seat_for(self, code: str, now_s: float) -> Seat:
        """0 if it is used, too old or unknown."""
        live = {seat: digest for seat, (digest, until_s) in self._codes.items() if now_s < until_s}
        return _seat_with(code, live)

    def new_shared_code(self) -> str:
        """For everybody, in place of the last."""
        code = secrets.token_urlsafe(16)
        self._shared, self.shared_codes = _digest(code), self.shared_codes + 1
        return code

    def is_shared(self, code: str) -> bool:
        return secrets.compare_digest(self._shared, _digest(code))

    def new_token(self, seat: Seat, *, is_for_the_next: bool = False) -> str:
        """In place of any token or code that the seat had.

        One that `is_for_the_next` match is not stored until that begins. A restart would make it
        good for the unfinished one, in which that seat may be somebody else's.
        """
        token = secrets.token_urlsafe(32)
        self.withdraw_code(seat)
        self._stored.digests[seat] = _digest(token)
        self._from_before.discard(seat)
        self._for_the_next = self._for_the_next - {seat} | ({seat} if is_for_the_next else set())
        self._save()
        return token

    def seat_of(self, token: str) -> Seat:
        """0 if it has none."""
        return _seat_with(token, {seat: self._stored.digests[seat] for seat in self.seats})

    def is_from_before(self, seat: Seat) -> bool:
        """Its token is from before a restart, and no match has been played since."""
        return seat in self._from_before

    def revoke(self, seat: Seat) -> None:
        self._from_before.discard(seat)
        if self._stored.digests.pop(seat, None):
            self._save()

    def enter(self, match: str) -> set[Seat]:
        """At each step of a match. Returns the seats whose tokens were from another one."""
        is_same = match == self._stored.match
        strangers, self._from_before = set() if is_same else self._from_before, set()
        if not is_same:
            self._stored = _Stored(1, match, {**self._stored.digests})
            self._for_the_next.clear()
            for seat in strangers:
                del self._stored.digests[seat]
        is_lost = self._path is not None and not os.path.lexists(self._path)
        if strangers or (self.seats and (is_lost or not is_same)):
            self._save()
        return strangers

    def _save(self) -> None:
        digests = {
            s: each for s, each in self._stored.digests.items() if s not in self._for_the_next
        }
        # With a full disk a phone must scan again after a restart; the store reports the disk.
        with suppress(OSError):
            if self._path:
                files.replace(
                    self._path, msgspec.json.encode(_Stored(1, self._stored.match, digests))
                )


def _seat_with(secret: str, digests: dict[Seat, str]) -> Seat:
    wanted = _digest(secret)
    return next((s for s, each in digests.items() if secrets.compare_digest(each, wanted)), 0)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
