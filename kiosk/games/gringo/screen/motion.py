"""Shows each move: its cards travel, a sound is made, and it is told in pictures."""

from kiosk.games.gringo.screen.spots import Spots
from kiosk.rules.cards import Card
from kiosk.rules.game import Event
from kiosk.rules.gringo import events as ev
from kiosk.rules.gringo.view import Place
from kiosk.rules.stock import Dealt, Drew, Shuffled, Took
from kiosk.screen.board.board import Board
from kiosk.screen.board.news import LastMove, News, Sign, Somebody, What, of_a_draw

PENALTY_S = 0.5
"""A penalty card sets off so long before the end of its moment."""


def animate(board: Board, spots: Spots, event: Event) -> None:
    if isinstance(event, Dealt):
        places = [Place(owner, number) for number in (1, 2, 3, 4) for owner in board.panels]
        for index, place in enumerate(places):
            board.fly(place, spots.stock, spots.slot(*place), index * 0.06, turns_up=False)
            board.flights[place] += board.now.appear(index * 0.06)
    elif isinstance(event, Shuffled):
        board.fly("stock", spots.pile, spots.stock, turns_up=False)
    elif not _move(board, spots, event):
        return
    board.host.sound("deal" if isinstance(event, Dealt | Shuffled) else "card")


def _move(board: Board, spots: Spots, event: Event) -> bool:
    match event:
        case Drew(seat) | Took(seat):
            start = spots.pile if isinstance(event, Took) else spots.stock
            board.fly((seat, "held"), start, spots.layouts[seat].held, turns_up=start != spots.pile)
        case ev.Discarded(seat):
            board.fly("pile", spots.layouts[seat].held, spots.pile)
        case ev.Swapped(seat, number) | ev.Kept(seat, number):
            slot = spots.slot(seat, number)
            board.fly(Place(seat, number), spots.layouts[seat].held, slot, turns_up=False)
            if isinstance(event, ev.Swapped):
                board.fly("pile", slot, spots.pile, 0.2)
        case ev.Shed(seat, number):
            board.fly("pile", spots.slot(seat, number), spots.pile, turns_up=False, seconds=0.3)
            board.flights["pile"] += board.now.pulse(0, 0.28, 1.5)
        case ev.Penalised(seat, number):
            ends_ns = max((each.span_ns[1] for each, _ in board.moments("wrong")), default=0)
            delay_s = max(0, (ends_ns - board.now_ns) / 1e9 / board.now.tempo - PENALTY_S)
            place = Place(seat, number)
            board.fly(place, spots.stock, spots.slot(*place), delay_s, turns_up=False)
            board.flights[place] += board.now.appear(delay_s)
            return False
        case ev.Traded(seat, number, owner, owner_number):
            one, other = Place(seat, number), Place(owner, owner_number)
            for source, place in (one, other), (other, one):
                ends = spots.slot(*source), spots.slot(*place)
                board.fly(place, *ends, 0.15, turns_up=False, seconds=0.85)
        case _:
            return False
    return True


def pictures(event: Event) -> News:
    match event:
        case ev.Discarded(seat, card):
            return Somebody(seat), Sign("next"), What(card)
        case ev.Swapped(seat, slot, card):
            return Somebody(seat, slot), Sign("swap"), What(card)
        case ev.Kept(seat, slot):
            return Somebody(seat, slot), Sign("keep")
        case ev.Looked(seat, owner, slot):
            return Somebody(seat), Sign("moments/eye"), Somebody(owner, slot)
        case ev.Traded(seat, slot, owner, owner_slot):
            return Somebody(seat, slot), Sign("moments/exchange"), Somebody(owner, owner_slot)
    return of_a_draw(event) or _of_a_call(event)


def _of_a_call(event: Event) -> News:
    match event:
        case ev.Raced((seat,)) | ev.ThrowsShown(left=(seat,)):
            return Somebody(seat), Sign("prizes/bolt")
        case ev.Raced((one, other, *_)):
            return Somebody(one), Sign("moments/clash"), Somebody(other)
        case ev.Shed(seat, slot, card) | ev.Miscalled(seat, slot, card):
            verdict = "right" if isinstance(event, ev.Shed) else "wrong"
            return Somebody(seat, slot), What(card), Sign(f"moments/{verdict}")
        case ev.GaveUp(seat):
            return Somebody(seat), Sign("moments/wrong")
        case ev.Blocked(seat):
            return Somebody(seat), Sign("prizes/padlock")
    return ()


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


LAST_MOVE = LastMove(pictures, lasting=ev.Traded)
