"""Shows each event: cards travel, slots are marked, and a sound is made."""

from kiosk.games.gringo.screen.layout import Layout
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.stock import Dealt, Drew, Shuffled, Took
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.centre import PILE_SPOT, STOCK_SPOT


def animate(board: Board, view: GringoView, event: Event) -> None:
    if isinstance(event, Dealt):
        places = [Place(owner, number) for number in (1, 2, 3, 4) for owner in view.slots]
        for index, place in enumerate(places):
            board.fly(place, STOCK_SPOT, index * 0.06)
    elif isinstance(event, Shuffled):
        board.fly("stock", PILE_SPOT)
    else:
        _move(board, view, event)
    if sound := _SOUNDS.get(type(event)):
        board.host.sound(sound)


def _move(board: Board, view: GringoView, event: Event) -> None:
    def slot(owner: Seat, number: int) -> Spot:
        return Layout(board.panels[owner]).slots(len(view.slots[owner]))[number - 1]

    def held(seat: Seat) -> Spot:
        return Layout(board.panels[seat]).held

    match event:
        case Drew(seat) | Took(seat):
            taken = isinstance(event, Took)
            board.fly((seat, "held"), PILE_SPOT if taken else STOCK_SPOT, face_down=not taken)
        case ev.Discarded(seat):
            board.fly("pile", held(seat))
        case ev.Swapped(seat, number):
            board.fly(Place(seat, number), held(seat))
            board.fly("pile", slot(seat, number), 0.2)
        case ev.Kept(seat, number):
            board.fly(Place(seat, number), held(seat))
        case ev.Shed(seat, number):
            board.fly("pile", slot(seat, number), face_down=False)
        case ev.Penalised(seat, number):
            board.fly(Place(seat, number), STOCK_SPOT, 0.8)
        case ev.Traded(seat, number, owner, owner_number):
            board.fly(Place(seat, number), slot(owner, owner_number), slow=True)
            board.fly(Place(owner, owner_number), slot(seat, number), slow=True)


_SOUNDS: dict[type[Event], str] = {
    Dealt: "deal",
    Shuffled: "deal",
    Drew: "card",
    Took: "card",
    ev.Discarded: "card",
    ev.Swapped: "card",
    ev.Kept: "card",
    ev.Traded: "card",
    ev.TurnBegan: "turn",
    ev.Shed: "right",
    ev.Miscalled: "wrong",
    ev.GaveUp: "wrong",
    ev.Blocked: "block",
    ev.Ended: "end",
}


def under_the_top(events: tuple[Event, ...]) -> Card | None:
    pile: list[Card] = []
    for event in events:
        match event:
            case ev.Discarded(card=card) | ev.Swapped(card=card) | ev.Shed(card=card):
                pile.append(card)
            case Took():
                pile.pop()
            case Shuffled():
                del pile[:-1]
    return pile[-2] if len(pile) > 1 else None
