"""The cards in front of each player, and what touching or dragging one does."""

from functools import partial

from kiosk.controls.offer import PILE, Tap
from kiosk.games.gringo.controls import CONFIRM, GringoOffer
from kiosk.games.gringo.marks import marked, miscalled
from kiosk.games.gringo.screen.layout import Layout
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.gringo.view import GringoView, Place, Seen
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Colour, Key, Tag, Zone


class Slots:
    def __init__(
        self,
        board: Board,
        view: GringoView,
        offers: dict[Seat, GringoOffer],
    ) -> None:
        self._board, self._view = board, view
        self._marks = marked(board.match.events) if view.playing else {}
        self._chooser = next((seat for seat, offer in offers.items() if offer.tappable), None)
        self._offer = offers[self._chooser] if self._chooser else GringoOffer()
        self._faces: dict[Place, Card] = {
            Place(owner, slot): card for owner, slot, card in self._in_the_open()
        } | miscalled(board.match)

    def draw(self, paint: Painter, owner: Seat) -> None:
        holds = self._view.slots[owner]
        spots = Layout(self._board.panels[owner]).slots(len(holds))
        for slot, (has_card, spot) in enumerate(zip(holds, spots, strict=True), 1):
            place = Place(owner, slot)
            if not has_card:
                paint.add(Box((place, "gap"), *spot, None, 8, theme.OUTLINE, 2, dashed=True))
                continue
            flight = self._board.flights.get(place)
            face, mark, tag = self._faces.get(place), self.mark(place), self.tag(place)
            paint.add(CardItem(place, *spot, face, "powers", mark, flight=flight, tag=tag))
            paint.zone(self._zone(place, spot))

    def mark(self, place: Place) -> Colour | None:
        if place in self._offer.picked:
            return theme.GOLD
        if self._offer.pointed:
            return theme.PAPER if place in self._offer.pointed else None
        return theme.SEAT[self._marks[place]] if place in self._marks else None

    def tag(self, place: Place) -> Tag:
        """A slot's number, as the story names it. It is lit while that card can be chosen."""
        if place in self._offer.picked:
            return Tag(place.slot, theme.GOLD, theme.INK)
        if place in self._offer.tappable:
            return Tag(place.slot, theme.PAPER, theme.INK)
        return Tag(place.slot, theme.INK, theme.MIST)

    def held_zone(self, seat: Seat, spot: Spot) -> Zone:
        drop = partial(self._drop, seat, self._board.match.prompts[seat], ())
        return Zone((seat, "held"), *spot, drags=(seat, "held"), drop=drop, group=seat)

    def _in_the_open(self) -> tuple[Seen, ...]:
        """One person among bots sees their looks where the cards lie; others, only on the pad."""
        alone = self._board.match.alone
        view = self._board.match.hand(alone).view if alone else self._view
        assert isinstance(view, GringoView)
        return view.seen

    def _zone(self, place: Place, spot: Spot) -> Zone:
        board, (pose, width, height) = self._board, spot
        aimed_at = self._view.phase in ("power", "look") and self._chooser
        seat = aimed_at or place.owner
        tap: Tap = ("slot", *place)
        draggable = place in self._offer.tappable and "look" not in self._view.asks.get(seat, ())
        return Zone(
            place,
            pose,
            max(theme.TOUCH, width + 4),
            max(theme.TOUCH, height + 4),
            tap=board.tapper(seat, tap) if self._view.playing else None,
            drags=place if draggable or place == self._view.looking_at else None,
            drop=partial(self._drop, seat, board.match.prompts[seat], (tap,)),
            group=place.owner,
        )

    def _drop(self, seat: Seat, prompt: int, lifted: tuple[Tap, ...], onto: Key | None) -> None:
        """A drag is its taps in one: pick up, put down and confirm."""
        view, answer = self._view, partial(self._board.answer, seat, prompt)
        if view.looking_at and lifted == (("slot", *view.looking_at),):
            lifted = ()
        if onto == "pile" and view.phase == "show":
            answer(*lifted)
        elif view.phase == "hold" and onto in ("pile", (seat, "held")):
            answer(*lifted, CONFIRM if lifted else PILE)
        elif isinstance(onto, Place) and self._crosses(lifted, onto):
            answer(*lifted, *([] if onto == view.looking_at else [("slot", *onto)]), CONFIRM)

    def _crosses(self, lifted: tuple[Tap, ...], onto: Place) -> bool:
        """Whether this drop is an exchange, and not a card that was let go in its own hand."""
        if not lifted:
            return self._view.phase in ("hold", "look") and onto != self._view.looking_at
        return self._view.phase in ("power", "look") and lifted[0][1] != onto.owner
