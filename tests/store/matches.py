"""Matches to store, made from the sample records."""

import json
from pathlib import Path

from kiosk.games import RULEBOOKS
from kiosk.rules.record import action_of, header_of
from kiosk.table.journal import Summary, is_note

SAMPLES = Path(__file__).parents[1] / "samples"
RECORDS = SAMPLES / "records"
NAMES = ("Inês", "Rui", "Avó", "Eva", "Tó", "Zé")


def sample(name="gringo-three-games", names=NAMES, **header):
    lines = (RECORDS / f"{name}.jsonl").read_text("utf-8").splitlines()
    first, *rest = map(json.loads, lines)
    return [first | {"seats": dict(zip(first["seats"], names, strict=False))} | header, *rest]


def summary(entries, ended=False):
    header = header_of(entries[0])
    game, best_ms = RULEBOOKS.start(header), {}
    for entry in entries[1:]:
        if not is_note(entry):
            game.apply(action_of(entry, RULEBOOKS[header.game]))
        for seat in entry["seats"] if "ms" in entry and "do" in entry else ():
            best_ms.setdefault(seat, entry["ms"][str(seat)])
    return Summary(len(game.position().deals), game.standings(), best_ms, ended)


def keep(store, entries, ended=True):
    store.begin(entries, summary(entries, ended))


def timed(entries):
    """Every race is won in 800 ms and a bit, and the first seat that did not win is just behind."""
    seats = list(entries[0]["seats"])

    def presses(number, winners):
        ms = {str(seat): 800.0 + number for seat in winners}
        return ms | {next(seat for seat in seats if seat not in ms): 843.0 + number}

    return [
        entry | {"ms": presses(number, entry["seats"])}
        if entry.get("do") == "race" and 0 < len(entry["seats"]) < len(seats)
        else entry
        for number, entry in enumerate(entries)
    ]


def real_cards(games):
    """Inês wins each game, by 50 points."""
    entries = [{"format": 1, "game": "gringo-real", "seats": {"1": "Inês", "3": "Rui"}, "first": 1}]
    for number in range(1, games + 1):
        entries += [{"do": "deal", "hands": {}, "stock": []}, {"seat": 1, "do": "count"}]
        entries += [{"seat": 1, "do": "score", "points": number % 50}]
        entries += [{"seat": 3, "do": "score", "points": number % 50 + 50}]
    return entries
