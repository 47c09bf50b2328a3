"""Which of Gringo's slots to outline, so that every move can be followed."""

from kiosk.rules.actions import Seat
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.view import Place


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
