"""Which slots to outline or turn up, so that every move can be followed."""

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card, rank
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import Place
from kiosk.rules.words import signed
from kiosk.table.snapshot import MatchState


def marked(events: tuple[Event, ...]) -> dict[Place, Seat]:
    """The slots that were touched lately, and by whom. They stay marked until the next discard."""
    marks: dict[Place, Seat] = {}
    for event in reversed(events):
        match event:
            case ev.Traded(seat, slot, owner, owner_slot):
                marks |= {Place(seat, slot): seat, Place(owner, owner_slot): seat}
            case ev.Looked(seat, owner, slot):
                marks[Place(owner, slot)] = seat
            case ev.Swapped(s, n) | ev.Kept(s, n) | ev.Penalised(s, n) | ev.Miscalled(s, n):
                marks[Place(s, n)] = s
        if isinstance(event, ev.Discarded | ev.Swapped | ev.Kept):
            break
    return marks


def miscalled(match: MatchState) -> dict[Place, Card]:
    """The card of a wrong call lies face up for as long as its moment lasts, unless it is moved."""
    for event in reversed(match.events):
        if isinstance(event, ev.Traded | ev.Swapped):
            break
        if isinstance(event, ev.Miscalled) and any(event is each.event for each in match.moments):
            return {Place(event.seat, event.slot): event.card}
    return {}


def badge(card: Card) -> str:
    """A picture card says what it is worth."""
    return signed(POINTS[card]) if rank(card) in ("J", "Q", "K") else ""
