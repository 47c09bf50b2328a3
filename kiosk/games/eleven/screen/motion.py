"""Shows each event: cards travel, and a sound is made."""

from collections.abc import Mapping, Sequence

from kiosk.games.eleven.screen.hand import back_key, face_key
from kiosk.games.eleven.screen.layout import Layout
from kiosk.games.eleven.screen.melds import card_key
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven import events as ev
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event
from kiosk.rules.stock import Dealt, Drew, Shuffled, Took
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.centre import PILE_SPOT, STOCK_SPOT
from kiosk.screen.scene import Key

_SOUNDS: dict[type[Event], str] = {
    Dealt: "deal",
    Shuffled: "deal",
    Drew: "card",
    Took: "card",
    ev.Claimed: "card",
    ev.Discarded: "card",
    ev.Added: "card",
    ev.Redeemed: "card",
    ev.Laid: "right",
    ev.Scored: "end",
}


def animate(
    board: Board,
    view: ElevenView,
    layouts: Mapping[Seat, Layout],
    melds: Mapping[int, Sequence[Spot]],
    event: Event,
) -> None:
    match event:
        case Dealt():
            for order, (seat, count) in enumerate(view.counts.items()):
                for index, key in enumerate(_newest(board, view, seat, count)):
                    board.fly(key, STOCK_SPOT, index * 0.09 + order * 0.015)
        case Drew(seat):
            _receive(board, view, seat, STOCK_SPOT)
        case Took(seat) | ev.Claimed(seat):
            has_penalty = isinstance(event, ev.Claimed) and event.penalty
            _receive(board, view, seat, PILE_SPOT, *[STOCK_SPOT] * has_penalty)
        case ev.Discarded(seat):
            board.fly("pile", layouts[seat].hand_card)
        case ev.Laid() | ev.Added() | ev.Redeemed():
            for index, key in enumerate(_laid_by(view, event)):
                board.fly(key, layouts[event.seat].hand_card, index * 0.05, face_down=False)
            if isinstance(event, ev.Redeemed):
                _receive(board, view, event.seat, melds[event.meld][0])
        case Shuffled():
            board.fly("stock", PILE_SPOT)
    if sound := _SOUNDS.get(type(event)):
        board.host.sound(sound)


def marked(view: ElevenView, events: Sequence[Event]) -> dict[Key, Seat]:
    """The cards that were added in the latest turn, and by whom. They stay marked until a draw."""
    marks: dict[Key, Seat] = {}
    later: list[ev.Added] = []
    for event in reversed(events):
        if isinstance(event, Drew | Took):
            break
        if isinstance(event, ev.Added | ev.Redeemed):
            marks |= dict.fromkeys(_laid_by(view, event, later), event.seat)
        if isinstance(event, ev.Added):
            later.append(event)
    return marks


def under_the_top(events: Sequence[Event]) -> Card | None:
    pile: list[Card] = []
    for event in events:
        match event:
            case ev.Discarded(card=card):
                pile.append(card)
            case Took() | ev.Claimed():
                del pile[-1:]
            case Shuffled():
                del pile[:-1]
    return pile[-2] if len(pile) > 1 else None


def _laid_by(
    view: ElevenView, event: ev.Laid | ev.Added | ev.Redeemed, later: Sequence[ev.Added] = ()
) -> list[Key]:
    """The keys of the cards that the event put on the table. `later` are the adds since."""
    if isinstance(event, ev.Laid):
        own = [(n, meld) for n, meld in enumerate(view.melds, 1) if meld.owner == event.seat]
        return [card_key(n, meld, index) for n, meld in own for index in range(len(meld.cards))]
    meld = view.melds[event.meld - 1]
    if isinstance(event, ev.Redeemed):
        return [card_key(event.meld, meld, meld.cards.index(event.card))]
    beyond = sum((add.meld, add.end) == (event.meld, event.end) for add in later)
    return [
        card_key(event.meld, meld, beyond if event.end == "low" else len(meld.cards) - 1 - beyond)
    ]


def _receive(board: Board, view: ElevenView, seat: Seat, *starts: Spot) -> None:
    keys = _newest(board, view, seat, len(starts))
    for index, (key, start) in enumerate(zip(keys, starts, strict=False)):
        board.fly(key, start, index * 0.25)


def _newest(board: Board, view: ElevenView, seat: Seat, count: int) -> list[Key]:
    """The keys of the cards that came last to a hand, as it is drawn now."""
    own = board.match.hand(seat).view
    assert isinstance(own, ElevenView)
    indices = range(view.counts[seat])[-count:]
    if own.seat != seat:
        return [back_key(seat, index) for index in indices]
    return [face_key(seat, own.hand[i], own.hand[:i].count(own.hand[i])) for i in indices]
