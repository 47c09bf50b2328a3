"""The cards in front of each player, and what touching or dragging one does."""

from functools import partial

from kiosk.controls.offer import PILE, Tap
from kiosk.games.gringo.controls import CONFIRM, GringoOffer
from kiosk.games.gringo.marks import marked, miscalled
from kiosk.games.gringo.screen.spots import Spots, printed
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.view import GringoView, Place, Seen
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.count import Counting
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Box, CardItem, Colour, Key, Tag, Tweens, Zone


class Slots:
    def __init__(
        self, board: Board, view: GringoView, spots: Spots, counting: Counting | None
    ) -> None:
        self._board, self._view, self._spots, self._counting = board, view, spots, counting
        self._marks = marked(board.match.events) if view.playing else {}
        self._chooser = next((seat for seat in board.panels if board.offer(seat).tappable), None)
        self._offer: GringoOffer = board.offer(self._chooser) if self._chooser else GringoOffer()
        self._miscalled = miscalled(board.match)
        seen = self._in_the_open() if not counting or counting.has_begun else ()
        self._faces = {Place(owner, slot): card for owner, slot, card in seen} | self._miscalled

    def draw(self, paint: Painter, owner: Seat) -> None:
        filled = self._view.filled(owner)
        for slot, spot in enumerate(self._spots.layouts[owner].slots, 1):
            place = Place(owner, slot)
            if slot not in filled:
                paint.add(Box((place, "gap"), *spot, None, 10, theme.OUTLINE, 3, dashed=True))
                continue
            tweens = self._board.flights.get(place, ())
            if place in self._miscalled:
                tweens = self._shown_to_all(spot)
            elif self._counting and self._counting.has_begun:
                tweens = self._counting.turn_up(owner, filled.index(slot))
            face, mark, tag = self._faces.get(place), self.mark(place), self.tag(place)
            card = CardItem(place, *spot, face, mark=mark, tag=tag, tweens=tweens)
            paint.add(printed(card, self._board.helps(self._board.match.alone or owner)))
            if self._view.playing:
                paint.zone(self._zone(place, spot))

    def _shown_to_all(self, spot: Spot) -> Tweens:
        """A wrong card rises out of its slot for long enough to remember, shakes, and goes back."""
        (_, line), pose = next(self._board.moments("wrong")), spot[0]
        x, y = pose.local(CENTRE.x, CENTRE.y)
        tweens = line.turn_up(0) + line.turn_down(2.25)
        for at, way in (0, 1), (1.75, -1):
            tweens += line.tween("scale", 1, 1.6**way, at, 0.3, "out_quad")
            tweens += line.tween("x", 0, way * x * 0.25, at, 0.3, "out_quad")
            tweens += line.tween("y", 0, way * y * 0.25, at, 0.3, "out_quad")
            tweens += line.tween("lift", 0, way, at, 0.3)
        return tweens + (() if self._board.is_calm else line.shake(0.45))

    def mark(self, place: Place) -> Colour | None:
        if place in self._offer.picked:
            return theme.GOLD
        if self._offer.pointed:
            return theme.PAPER if place in self._offer.pointed else None
        return (
            theme.SEAT[self._board.snapshot.colours[self._marks[place]]]
            if place in self._marks
            else None
        )

    def tag(self, place: Place) -> Tag:
        """A slot's number, as the story names it. It is lit while that card can be chosen."""
        if place in self._offer.picked:
            return Tag(place.slot, theme.GOLD, theme.INK)
        if place in self._offer.tappable:
            return Tag(place.slot, theme.PAPER, theme.INK)
        return Tag(place.slot, theme.INK, theme.PAPER)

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
            tap=board.tapper(seat, tap),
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
