"""Records that end in the positions that the board's tests need."""

import json
from pathlib import Path

from kiosk.rules.record import entry_of
from tests.rules.eleven.rig import INES, Match, cards, stacked

SIX = (1, 2, 3, 4, 5, 6)
FULL_TABLE = {
    1: ("10S 10H 10D 10C", "JS JH JD JC", "3S 4S 5S 6S"),
    2: ("10S 10H 10D 10C", "JS JH JD JC", "3H 4H 5H JK 7H 8H 9H"),
    3: ("QS QH QD QC", "KS KH KD KC", "5D 6D 7D 8D"),
    4: ("QS QH QD QC", "KS KH KD KC", "3C 4C JK 6C 7C 8C"),
    5: ("AS AH AD", "2S 2H 2D", "5S 6S 7S 8S 9S"),
    6: ("AS AH AC", "2S 2H 2C", "4D 5D 6D JK 8D"),
}
SPARE = {1: "JK 7S 2D 9D", 2: "3D", 3: "9C", 4: "4H", 5: "6H", 6: "3C"}


def record(match, bots=()):
    header, *actions = (json.loads(json.dumps(entry_of(e))) for e in (match.header, *match.actions))
    return [{**header, "bots": {str(seat): "normal" for seat in bots}}, *actions]


def sample(name):
    """A game in which the screen once told too much, or too little."""
    path = Path(__file__).parents[3] / f"samples/faults/eleven-{name}.jsonl"
    return [json.loads(line) for line in path.read_text().splitlines()]


def hand_of(count, seats=SIX, **rules):
    """Inês has claimed her way to so many cards, the last of them drawn."""
    match = Match(seats, **rules).deal(ines="AS 5H 9S KH JK 7H 8H 5S 10S QH 5D")
    while match.view().counts[INES] < count - 1:
        match.idle_turn()
        if INES in match.view().racers:
            match.passes(match.view().turn)
            match.race(INES)
    match.reach(INES)
    return match


def full_table():
    """18 melds with 75 cards. Inês has drawn, and holds a joker that fits every run."""
    wanted = {seat: cards(" ".join((*FULL_TABLE[seat], SPARE[seat]))) for seat in SIX}
    due = [(seat, card) for seat in SIX for card in wanted[seat][11:]]
    spare, stock, claimers = iter(cards("3S 4S 8S 9S 3H 5H 6H 7H 8H 9H 3D 4D")), [], []
    while due or len(stock) % 6:
        busy = (len(stock) % 6 + 1, (len(stock) + 1) % 6 + 1)
        claim = next((claim for claim in due if claim[0] not in busy), None)
        due = [other for other in due if other is not claim]
        claimers.append(claim[:1] if claim else ())
        stock.append(claim[1] if claim else next(spare))
    match = Match(SIX, levels=[4, 5])
    match.do(stacked(SIX, {seat: " ".join(wanted[seat][:11]) for seat in SIX}, " ".join(stock)))
    for pressed in claimers:
        match.idle_turn()
        match.passes(match.view().turn)
        match.race(*pressed)
    for seat in SIX:
        match.goes_down(seat, *FULL_TABLE[seat])
        match.discard(seat)
    match.reach(INES)
    return match
