"""Codes, which let one phone in once, and the tokens with which it comes back."""

import hashlib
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
        self._stored = _Stored()
        with suppress(Problem, msgspec.DecodeError, RecursionError):
            if path:
                self._stored = msgspec.json.decode(files.read(path, 4096), type=_Stored)
        found = self._stored.digests.items()
        self._stored.digests = {seat: digest for seat, digest in found if _DIGEST.fullmatch(digest)}
        self._from_before = set(self.seats)

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in SEATS if seat in self._stored.digests]

    def new_code(self, seat: Seat, now_s: float) -> str:
        code = secrets.token_urlsafe(16)
        self._codes[seat] = _digest(code), now_s + CODE_LIFE_S
        return code

    def withdraw_code(self, seat: Seat) -> None:
        self._codes.pop(seat, None)

    def redeem(self, code: str, now_s: float) -> tuple[Seat, str] | None:
        """The seat and its new token, in place of any that it had."""
        for seat, (digest, expires_s) in self._codes.items():
            if secrets.compare_digest(digest, _digest(code)) and now_s < expires_s:
                del self._codes[seat]
                token = secrets.token_urlsafe(32)
                self._stored.digests[seat] = _digest(token)
                self._from_before.discard(seat)
                self._save()
                return seat, token
        return None

    def seat_of(self, token: str) -> Seat | None:
        digests, wanted = self._stored.digests, _digest(token)
        return next((s for s in self.seats if secrets.compare_digest(digests[s], wanted)), None)

    def revoke(self, seat: Seat) -> None:
        self._from_before.discard(seat)
        if self._stored.digests.pop(seat, None):
            self._save()

    def enter(self, match: str) -> set[Seat]:
        """A match is being played. Returns the seats whose tokens were from another one."""
        is_same = match == self._stored.match
        strangers, self._from_before = set() if is_same else self._from_before, set()
        if not is_same:
            self._stored = _Stored(1, match, {**self._stored.digests})
            for seat in strangers:
                del self._stored.digests[seat]
            if strangers or self.seats:
                self._save()
        return strangers

    def _save(self) -> None:
        # With a full disk a phone must scan again after a restart; the store reports the disk.
        with suppress(OSError):
            if self._path:
                files.replace(self._path, msgspec.json.encode(self._stored))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
