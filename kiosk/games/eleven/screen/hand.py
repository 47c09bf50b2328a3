"""An open hand. Its cards, and every word and button that depends on them, lie in its cover."""

from functools import partial

from kiosk.controls.offer import ANYWAY, NEXT, PILE, STAY, STOCK, UNDO, WITHOUT_THEM, Choice, Tap
from kiosk.games.eleven.controls.offer import DISCARD, Draft, ElevenOffer, Held
from kiosk.games.eleven.screen import choices
from kiosk.games.eleven.screen.layout import LARGE_PAGE, PAGE, Layout, cells, tile
from kiosk.locale import Words
from kiosk.rules.actions import Seat
from kiosk.screen import theme
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Colour, Icon, Key, Style, Zone
from kiosk.table.inputs import open_to_play

BESIDE_THE_HAND = (STOCK, PILE, DISCARD, NEXT, STAY, UNDO, WITHOUT_THEM)
"""These taps have their buttons on the open panel."""

_NEW = theme.rgb(0x2F9BFF)
_DRAFTS = theme.GOLD, theme.SEAT[3], theme.SEAT[6]


class HandOnPanel:
    """One seat's. It remembers which page is showing, and which words have been read."""

    def __init__(self, board: Board, seat: Seat) -> None:
        self._board, self._seat = board, seat
        self._touched: set[Key] = set()
        self._page = 0
        self._row_page: tuple[tuple[Choice, ...], int] = (), 0
        self._read: tuple[object, ...] = ()
        self._asked: ElevenOffer | None = None
        """The offer whose prompt the player has asked to read."""

    def keep_open(self, at_ns: int = 0) -> None:
        board, seat = self._board, self._seat
        board.host.send(open_to_play(seat, shielded=board.match.seats[seat].shielded))

    def draw(self, paint: Painter, layout: Layout) -> None:
        seat, (pose, width, height) = self._seat, layout.cover
        offer: ElevenOffer = self._board.offer(seat)
        row = tuple(each for each in offer.choices if each.tap not in BESIDE_THE_HAND)
        paint.add(Box((seat, "cover"), pose, width + 8, height + 8, theme.WELL, 16))
        paint.zone(Zone((seat, "hand"), *layout.cover, group=seat, discreet=True))
        foot = choices.height_of(self._board, seat) + choices.GAP if row else 0
        if not layout.is_alone and (note := self._note(offer)):
            self._draw_note(paint, (pose.at(0, foot / 2), width, height - foot), note)
        else:
            self._draw_cards(paint, layout.cover, offer, foot)
        if row:
            self._draw_row(paint, layout, offer, row)

    # Words and choices

    def _note(self, offer: ElevenOffer) -> Words | None:
        """Words that take the cards' place until they are touched."""
        match = self._board.match
        hand = match.hand(self._seat)
        if hand.remark and hand.remark not in self._read:
            return hand.remark.words
        if offer == self._asked or _asks_if_sure(offer):
            return offer.prompt
        return None if (hand.hint, match.prompts[self._seat]) in self._read else hand.hint

    def _draw_note(self, paint: Painter, spot: Spot, words: Words) -> None:
        (pose, width, height), key = spot, (self._seat, "whisper")
        paint.add(Box((key, "box"), *spot, theme.PAPER, 14))
        lines, size = int(height // 28), 24 * self._board.print_size(self._seat)
        paint.text(key, pose, words, size, theme.INK, bold=True, width=width - 20, lines=lines)
        paint.zone(Zone(key, *spot, tap=self._put_away, group=self._seat))

    def _put_away(self) -> None:
        """One touch brings the cards back, even if a hint lay under a refusal."""
        match = self._board.match
        hand = match.hand(self._seat)
        self._read = hand.remark, (hand.hint, match.prompts[self._seat])
        self._asked = None

    def _ask(self, offer: ElevenOffer) -> None:
        self._asked = None if offer == self._asked else offer

    def _draw_row(
        self, paint: Painter, layout: Layout, offer: ElevenOffer, row: tuple[Choice, ...]
    ) -> None:
        seat, (pose, width, height) = self._seat, layout.cover
        size, step = (
            (choices.SIDE, choices.height_of(self._board, seat)),
            choices.SIDE + choices.GAP,
        )
        middle = pose.at(0, (size[1] - height) / 2)
        if offer.prompt and not layout.is_alone and not _asks_if_sure(offer):
            why, letter = middle.at((choices.SIDE - width) / 2, 0), size[1] * 0.54
            colour, ask = theme.ALARM if offer.warns else None, partial(self._ask, offer)
            paint.button(
                (seat, "why"), why, size, "?", ask, colour=colour, group=seat, text_size=letter
            )
            middle, width = middle.at(step / 2, 0), width - step
        page = self._row_page[1] if self._row_page[0] == row else 0
        turn = partial(self._turn_row, row, page + 1)
        choices.draw_row(paint, self._board, seat, row, (middle, width), page, turn)

    def _turn_row(self, row: tuple[Choice, ...], page: int) -> None:
        self._row_page = row, page

    # Cards

    @property
    def _has_large_print(self) -> bool:
        return self._board.helps(self._seat).large_print

    def _draw_cards(self, paint: Painter, cover: Spot, offer: ElevenOffer, foot: float) -> None:
        cards: list[tuple[Held, Draft | None]] = [
            *((held, draft) for draft in offer.drafts for held in draft.cards),
            *((held, None) for held in offer.hand),
        ]
        page = max(1, min(len(cards), LARGE_PAGE if self._has_large_print else PAGE))
        room = cells(cover, page, foot)
        if len(cards) > page:
            starts = range(0, len(cards), page - 1)
            cards = cards[starts[self._page % len(starts)] :][: page - 1]
            (pose, *size), key = room[-1], (self._seat, "page")
            paint.add(Icon(key, pose, "next", min(size), theme.GOLD))
            paint.zone(Zone(key, *room[-1], tap=self._turn_page, group=self._seat))
        # The picked ones come last, so that no neighbour hides their frame.
        for (held, draft), cell in sorted(zip(cards, room, strict=False), key=_is_picked):
            if draft:
                self._draw_drafted(paint, held, cell, draft, offer.drafts.index(draft))
            else:
                self._draw_loose(paint, held, cell)

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_drafted(
        self, paint: Painter, held: Held, cell: Spot, draft: Draft, number: int
    ) -> None:
        """On a tray. A touch takes the whole draft back."""
        seat, index = self._seat, draft.cards.index(held)
        key = (seat, "draft", draft.tap, *[index][:index])
        paint.add(Box((key, "tray"), *cell, _DRAFTS[number], 4))
        self._draw_face(paint, held, _on_a_tray(cell))
        paint.zone(Zone(key, *cell, tap=self._board.tapper(seat, draft.tap), group=seat))

    def _draw_loose(self, paint: Painter, held: Held, cell: Spot) -> None:
        board, seat = self._board, self._seat
        key = face_key(seat, held)
        # It is a back that follows the finger, or dragging would show the card to everybody.
        dragged = key if board.match.alone == seat else (key, "back")
        if dragged != key and key in self._touched:
            paint.add(CardItem(dragged, *tile(cell)))
        if held.picked:
            paint.add(Box((key, "picked"), *cell, theme.GOLD, 8))
        self._draw_face(paint, held, tile(cell))
        if held.picked:
            _draw_sign(paint, (key, "tick"), cell, "check", theme.INK)
        elif held.fits and not held.dim:
            _draw_sign(paint, (key, "fits"), cell, "plus", theme.GREEN)
        paint.zone(
            Zone(
                key,
                *cell,
                tap=board.tapper(seat, held.tap),
                press=partial(self._press, key),
                release=partial(self._touched.discard, key),
                drags=dragged,
                drop=partial(self._drop, board.match.prompts[seat], held),
                group=seat,
            )
        )

    def _draw_face(self, paint: Painter, held: Held, spot: Spot) -> None:
        key = face_key(self._seat, held)
        mark = theme.GOLD if held.picked else _NEW if held.new and not held.dim else None
        tweens = self._board.flights.get(key, ())
        style: Style = "large tile" if self._has_large_print else "tile"
        paint.add(
            CardItem(key, *spot, held.card, style, mark, held.dim, four_colours=True, tweens=tweens)
        )

    def _press(self, key: Key, at_ns: int) -> None:
        self._touched.add(key)
        self.keep_open()

    def _drop(self, prompt: int, held: Held, onto: Key | None) -> None:
        card: Tap = held.card, held.copy
        answer = partial(self._board.answer, self._seat, prompt)
        match onto:
            case "pile":
                answer(("drop", *card, *PILE))
            case ("meld", int(number)):
                answer(("drop", *card, "meld", number))
            case ("meld", int(number), str(end)):
                answer(("drop", *card, "meld", number, end))
            case (self._seat, "card", str(other), int(copy)):
                # A finger that slid, but stayed on its card, meant to tap.
                answer(held.tap if (other, copy) == card else ("move", *card, other, copy))


def face_key(seat: Seat, held: Held) -> Key:
    return seat, "card", held.card, held.copy


def _is_picked(placed: tuple[tuple[Held, Draft | None], Spot]) -> bool:
    return placed[0][0].picked


def _on_a_tray(cell: Spot) -> Spot:
    """It keeps its width, and the tray shows above and below it."""
    pose, width, height = tile(cell)
    return pose, width, height - 8


def _draw_sign(paint: Painter, key: Key, cell: Spot, icon: str, fill: Colour) -> None:
    corner = cell[0].at(cell[1] / 2 - 12, 12 - cell[2] / 2)
    paint.add(
        Box((key, "disc"), corner, 24, 24, fill, 12), Icon(key, corner, icon, 20, theme.PAPER)
    )


def _asks_if_sure(offer: ElevenOffer) -> bool:
    return any(choice.tap == ANYWAY for choice in offer.choices)
