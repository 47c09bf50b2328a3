"""Shows each move: its cards travel, and a sound is made."""

from collections.abc import Sequence

from kiosk.games.eleven.screen.fan import backs
from kiosk.games.eleven.screen.hand import face_key
from kiosk.games.eleven.screen.layout import cells, tile
from kiosk.games.eleven.screen.melds import card_key
from kiosk.games.eleven.screen.spots import Spots
from kiosk.rules.actions import Seat
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven import events as ev
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event
from kiosk.rules.stock import Dealt, Drew, Shuffled, Took
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CardItem, Key

_AFTER_A_CLAIM_S = 0.6
_ROUND_S, _DEALT_S = 0.11, 0.28
"""A card to each seat in turn; and one card's flight, short so that few are in the air at once."""


class Motion:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._passing: list[tuple[int, CardItem]] = []
        """Cards on their way to a hand, and when each is gone. None shows where it will lie."""

    def show(self, view: ElevenView, spots: Spots, event: Event) -> None:
        board = self._board
        later = _AFTER_A_CLAIM_S * any(board.moments("claim"))
        match event:
            case Dealt():
                for order, seat in enumerate(view.counts):
                    self._deal(spots, seat, view.counts[seat], order * _ROUND_S / len(view.counts))
            case Shuffled():
                board.fly("stock", spots.pile, spots.stock, turns_up=False)
            case Drew(seat) | ev.Claimed(seat, penalty=True):
                self._send(spots.stock, spots.layouts[seat].hand_card, None, later)
            case Took(seat, card):
                self._send(spots.pile, spots.layouts[seat].hand_card, card)
            case ev.Discarded(seat):
                board.fly("pile", spots.layouts[seat].hand_card, spots.pile)
            case ev.Laid(seat):
                self._fan_out(view, spots, seat)
            case ev.Added() | ev.Redeemed():
                self._add(view, spots, event)
            case _:
                return
        board.host.sound("deal" if isinstance(event, Dealt | Shuffled) else "card")

    def draw(self, paint: Painter) -> None:
        self._passing = [each for each in self._passing if each[0] > paint.now_ns]
        paint.add(*(card for _, card in self._passing))

    def _send(self, start: Spot, end: Spot, face: Card | None, at: float = 0) -> None:
        now, lands = self._board.now, at + theme.FLIGHT_S
        tweens = now.fly(start[0], end[0], at) + now.during(at, lands)
        tweens += now.tween("scale", 1, end[1] / start[1], at, theme.FLIGHT_S, "in_quad")
        key = "passing", now.start_ns, len(self._passing)
        card = CardItem(key, end[0], start[1], start[2], face, tweens=tweens)
        self._passing.append((now.ns(lands), card))

    def _deal(self, spots: Spots, seat: Seat, count: int, at: float) -> None:
        board, layout = self._board, spots.layouts[seat]
        places = backs(seat, layout, count)
        if layout.is_alone:
            cards = zip(board.offer(seat).hand, cells(layout.cover, count), strict=False)
            places = {face_key(seat, held): tile(cell) for held, cell in cards}
        for index, (key, spot) in enumerate(places.items()):
            leaves = at + index * _ROUND_S
            board.fly(key, spots.stock, spot, leaves, turns_up=layout.is_alone, seconds=_DEALT_S)
            board.flights[key] += board.now.appear(leaves)

    def _fan_out(self, view: ElevenView, spots: Spots, seat: Seat) -> None:
        """Each meld lands as one packet, and then spreads."""
        board, now, hand = self._board, self._board.now, spots.layouts[seat].hand_card
        for order, number in enumerate(spots.numbers(seat)):
            cards, at = spots.laid(number), order * 0.16
            packet = cards[0][0]
            board.flights["tray", number] = now.appear(at + 0.45, 0.3)
            for index, (pose, width, _) in enumerate(cards):
                tweens = now.appear(at) + now.fly(hand[0], packet, at, 0.4, hand[1] / width)
                tweens += now.move(packet, pose, at + 0.4, 0.4, "out_back")
                tweens += now.pulse(at + 0.5 + index * 0.3 / len(cards), 0.25, 1.25)
                board.flights[card_key(number, view.melds[number - 1], index)] = tweens

    def _add(self, view: ElevenView, spots: Spots, event: ev.Added | ev.Redeemed) -> None:
        meld, hand = view.melds[event.meld - 1], spots.layouts[event.seat].hand_card
        index = _index(view, event)
        spot = spots.laid(event.meld)[index]
        self._board.fly(card_key(event.meld, meld, index), hand, spot, turns_up=False)
        if isinstance(event, ev.Redeemed):
            self._send(spot, hand, JOKER, 0.3)


def marked(view: ElevenView, events: Sequence[Event]) -> dict[Key, Seat]:
    """The cards that were added in the latest turn, and by whom. They stay marked until a draw."""
    marks: dict[Key, Seat] = {}
    later: list[ev.Added] = []
    for event in reversed(events):
        if isinstance(event, Drew | Took):
            break
        if isinstance(event, ev.Added | ev.Redeemed):
            index = _index(view, event, later)
            marks[card_key(event.meld, view.melds[event.meld - 1], index)] = event.seat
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


def _index(view: ElevenView, event: ev.Added | ev.Redeemed, later: Sequence[ev.Added] = ()) -> int:
    """Where in its meld the event's card lies. `later` are the cards added since."""
    cards = view.melds[event.meld - 1].cards
    if isinstance(event, ev.Redeemed):
        return cards.index(event.card)
    beyond = sum((add.meld, add.end) == (event.meld, event.end) for add in later)
    return beyond if event.end == "low" else len(cards) - 1 - beyond
