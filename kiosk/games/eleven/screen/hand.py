"""A seat's cards: backs while its hand is closed, and faces to pick and drag while it is open."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from kiosk.controls.offer import PILE, Tap
from kiosk.games.eleven.controls.offer import Draft, ElevenOffer, Held
from kiosk.games.eleven.screen.layout import Layout, tile
from kiosk.locale import Words, say, say_in
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Key, Zone
from kiosk.table.inputs import open_to_play

_RAISED = 6
_DRAFT_INSET = 14
_NEW = theme.rgb(0x4DB8FF)
_TAG = 50
"""The width of the word on a new card. A narrower card has only its frame."""


def back_key(seat: Seat, index: int) -> Key:
    """By position alone, so that no movement of a closed hand says anything."""
    return seat, "back", index


def face_key(seat: Seat, card: Card, copy: int) -> Key:
    return seat, "card", card, copy


class Hands:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._touched: set[Key] = set()

    def keep_open(self, seat: Seat, at_ns: int = 0) -> None:
        self._board.host.send(open_to_play(seat, shielded=self._board.match.seats[seat].shielded))

    def draw_closed(self, paint: Painter, seat: Seat, layout: Layout) -> None:
        board = self._board
        for index, cell in enumerate(layout.cells):
            key = back_key(seat, index)
            paint.add(CardItem(key, *tile(cell), flight=board.flights.get(key)))
        if not board.is_person(seat) or not layout.cards:
            return
        if seat in board.match.on_phone:
            self._draw_caption(paint, seat, layout, "phone", say("on your phone"))
            return
        how = say("click to see") if board.host.upright else say("cover, and touch to see")
        self._draw_caption(paint, seat, layout, "eye", how)
        touch = partial(self.keep_open, seat)
        paint.zone(Zone((seat, "hand"), *layout.strip, press=touch, group=seat))

    def draw_open(self, paint: Painter, seat: Seat, layout: Layout, offer: ElevenOffer) -> None:
        paint.zone(Zone((seat, "hand"), *layout.strip, group=seat))
        rows = layout.rows
        for draft in offer.drafts:
            self._draw_draft(paint, seat, draft, _take_room(rows, len(draft.cards)))
        loose = list(zip(offer.hand, chain(*rows), strict=False))
        for held, cell in sorted(loose, key=lambda each: (each[0].picked, each[0].new)):
            self._draw_loose(paint, seat, held, cell)
        for held, cell in loose:
            if not held.dim:
                _draw_flags(paint, seat, held, _lying(held, cell))

    def _draw_caption(
        self, paint: Painter, seat: Seat, layout: Layout, icon: str, words: Words
    ) -> None:
        """Beside the backs, or over them if they leave no room."""
        width = self._board.host.stage.measure(paint.translate(words), theme.SMALL) + 62
        pose, room = layout.beside
        pose = pose.at(layout.inner * (width - room) / 2, 0) if width <= room else layout.hand[0]
        paint.add(Box((seat, "closed", "box"), pose, width, 32, theme.INK, 16))
        paint.add(Icon((seat, "closed", "icon"), pose.at(24 - width / 2, 0), icon, 24, theme.PAPER))
        paint.text((seat, "closed"), pose.at(15, 0), words, theme.SMALL)

    def _draw_draft(self, paint: Painter, seat: Seat, draft: Draft, cells: Sequence[Spot]) -> None:
        """On a tray. A touch takes it back."""
        (first, cell, height), key = cells[0], (seat, "draft", draft.tap)
        middle, width = first.at(cell * (len(cells) - 1) / 2, 0), cell * len(cells)
        paint.add(Box((key, "tray"), middle, width - 4, height - 2, theme.SEAT[seat], 8))
        step = (width - _DRAFT_INSET) / len(draft.cards)
        for index, held in enumerate(draft.cards):
            pose = middle.at((index - (len(draft.cards) - 1) / 2) * step, 0)
            self._draw_face(paint, seat, held, (pose, step - 1, height - 12))
        back = self._board.tapper(seat, draft.tap)
        paint.zone(Zone(key, middle, width, height, tap=back, group=seat))

    def _draw_loose(self, paint: Painter, seat: Seat, held: Held, cell: Spot) -> None:
        board, spot = self._board, _lying(held, cell)
        key = face_key(seat, held.card, held.copy)
        # It is a back that follows the finger, or dragging would show the card to everybody.
        dragged = key if board.match.alone == seat else (key, "back")
        if dragged != key and key in self._touched:
            paint.add(CardItem(dragged, *spot))
        self._draw_face(paint, seat, held, spot)
        if not board.match.view.playing:
            return
        paint.zone(
            Zone(
                key,
                *cell,
                tap=board.tapper(seat, held.tap),
                press=partial(self._press, seat, key),
                release=partial(self._touched.discard, key),
                drags=dragged,
                drop=partial(self._drop, seat, board.match.prompts[seat], held),
                group=seat,
            )
        )

    def _draw_face(self, paint: Painter, seat: Seat, held: Held, spot: Spot) -> None:
        key = face_key(seat, held.card, held.copy)
        is_dim, flight = held.dim, self._board.flights.get(key)
        frame = _NEW if held.new and not is_dim else None
        mark = theme.GOLD if held.picked or key in self._touched else frame
        paint.add(CardItem(key, *spot, held.card, "tile", mark, is_dim, flight))

    def _press(self, seat: Seat, key: Key, at_ns: int) -> None:
        self._touched.add(key)
        self.keep_open(seat)

    def _drop(self, seat: Seat, prompt: int, held: Held, onto: Key | None) -> None:
        card: Tap = held.card, held.copy
        answer = partial(self._board.answer, seat, prompt)
        match onto:
            case "pile":
                answer(("drop", *card, *PILE))
            case ("meld", int(number)):
                answer(("drop", *card, "meld", number))
            case ("meld", int(number), str(end)):
                answer(("drop", *card, "meld", number, end))
            case (owner, "card", str(other), int(copy)) if owner == seat:
                # A finger that slid, but stayed on its card, meant to tap.
                answer(held.tap if (other, copy) == card else ("move", *card, other, copy))


def _lying(held: Held, cell: Spot) -> Spot:
    pose, width, height = tile(cell)
    return pose.at(0, _RAISED if held.picked else 0), width, height


def _take_room(rows: list[list[Spot]], cards: int) -> list[Spot]:
    """Takes a draft's cells out of one row. If no row has enough, it is squeezed."""
    row = next((row for row in rows if len(row) >= cards), max(rows, key=len))
    cells, row[:] = row[:cards], row[cards:]
    return cells


def _draw_flags(paint: Painter, seat: Seat, held: Held, spot: Spot) -> None:
    (pose, width, height), key = spot, face_key(seat, held.card, held.copy)
    flag = pose.at(0, height / 2 + 4)
    if held.fits:
        paint.add(Box((key, "fits", "box"), flag, 26, 16, theme.GOLD, 8))
        paint.add(Icon((key, "fits"), flag, "plus", 18, theme.INK))
    elif held.new and not held.picked and width >= _TAG:
        paint.add(Box((key, "new", "box"), flag.at(0, 1), _TAG, 20, _NEW, 8))
        paint.text((key, "new"), flag.at(0, 3), say_in("card", "new"), 17, theme.INK, bold=True)
