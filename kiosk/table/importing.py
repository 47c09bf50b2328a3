"""A record from elsewhere becomes a journal: any line of it may carry any extra key."""

from collections.abc import Sequence
from itertools import chain

import msgspec

from kiosk.table import notes
from kiosk.table.journal import Entry, PackedEntries
from kiosk.table.match import Match


def imported(entries: Sequence[Entry], match: Match) -> Sequence[Entry]:
    """Our own extra keys say what `match` made of them, so a restart and history agree with it."""
    head_starts = notes.head_start_keys(notes.head_starts(entries[0], match.players))
    header = entries[0] | {"race": msgspec.to_builtins(match.race_rules) | head_starts}
    if "bots" in header:
        bots = match.players.keys() - match.owners
        header["bots"] = {str(seat): match.players[seat].bot for seat in sorted(bots)}
    return PackedEntries.of(map(_storable, chain([header], map(_with_sound_times, entries[1:]))))


def _with_sound_times(entry: Entry) -> Entry:
    if entry.get("do") != "race" or "ms" not in entry:
        return entry
    return entry | {"ms": {str(seat): ms for seat, ms in notes.press_times(entry).items()}}


def _storable(entry: Entry) -> Entry:
    if _reads_back(entry):
        return entry
    return {key: value for key, value in entry.items() if _reads_back(value)}


def _reads_back(value: object) -> bool:
    """A number can be too long for the store's reader, though not for the record's."""
    try:
        msgspec.json.decode(msgspec.json.encode(value))
    except (msgspec.DecodeError, ValueError):
        return False
    return True
