"""One seat's panel in Eleven."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from msgspec.structs import replace

from kiosk.controls.names import points_of
from kiosk.controls.offer import SHIELD
from kiosk.games.eleven.controls import turn
from kiosk.games.eleven.controls.offer import ElevenOffer
from kiosk.games.eleven.screen.choices import GAP, Choices, fit_in
from kiosk.games.eleven.screen.hand import Hands
from kiosk.games.eleven.screen.layout import BUTTON_HEIGHT, Layout
from kiosk.locale import Words, counted, say
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board import seat as parts
from kiosk.screen.board.board import Board
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Colour, Pose
from kiosk.table.inputs import CloseHand

_STEP = parts.TOOL + 6
_TOOLS = 3
_SORT = 102
_RACE = 140
_SHIELD = 166
_NARROWEST_WHISPER = 250
_ROOM_FOR_POINTS = 240


@dataclass(frozen=True)
class Shared:
    """What the panels keep from scene to scene."""

    board: Board
    hands: Hands
    choices: Choices


class SeatPanel:
    def __init__(self, shared: Shared, view: ElevenView, seat: Seat, layout: Layout) -> None:
        self._shared, self._board, self._view = shared, shared.board, view
        self._seat, self._layout = seat, layout
        self._is_open = shared.board.match.hand(seat).view.seat == seat
        self.offer: ElevenOffer = shared.board.offer(seat)

    def draw(self, paint: Painter) -> None:
        board, view, seat, layout = self._board, self._view, self._seat, self._layout
        first_zone = len(paint.scene.zones)
        is_lit, prompt = seat == view.turn or seat in view.winners, self._prompt()
        whisper = self._whispered(prompt)
        ground = layout.ground(with_tab=bool(whisper) and not self._has_room_beside)
        parts.draw_ground(paint, seat, ground, lit=is_lit)
        self._draw_name_row(paint)
        if layout.is_person:
            self._draw_button_row(paint)
        if whisper:
            self._draw_whisper(paint, *whisper)
        elif layout.is_person:
            parts.draw_tab(paint, board, seat, prompt, layout.tab)
        if self._is_open:
            self._shared.hands.draw_open(paint, seat, layout, self.offer)
            self._keep_open(paint, first_zone)
        else:
            self._shared.hands.draw_closed(paint, seat, layout)

    def _draw_name_row(self, paint: Painter) -> None:
        board, seat, layout = self._board, self._seat, self._layout
        right = layout.name.at(layout.width / 2, 0)
        parts.draw_tools(paint, board, seat, right.at(-parts.TOOL / 2, 0), -_STEP)
        used = _STEP * (_TOOLS if layout.is_person else 1)
        for sort in reversed(self.offer.sorts if self._view.playing else ()):
            key, pose = (seat, "choice", sort.tap), right.at(-used - _SORT / 2, 0)
            tap, size = board.tapper(seat, sort.tap), (_SORT, parts.TOOL)
            paint.button(key, pose, size, sort.label, tap, group=seat, text_size=17)
            used += _SORT + 6
        left = layout.name.at(-layout.width / 2, 0)
        room = layout.width - used - 4
        parts.draw_nameplate(paint, board, seat, left, room, self._status(room))

    def _status(self, room: float) -> Words:
        cards = counted("{n} card", "{n} cards", self._layout.cards)
        if room < _ROOM_FOR_POINTS:
            return cards
        points = points_of(self._view.totals[self._seat])
        return say("{cards} · {points}", cards=cards, points=points)

    def _draw_button_row(self, paint: Painter) -> None:
        """From the inner end: the race button, the choices or a note, and the hand's own tools."""
        seat, layout, side = self._seat, self._layout, self._layout.inner
        inner, outer = (layout.buttons.at(way * layout.width / 2, 0) for way in (side, -side))
        used = self._draw_race_button(paint, inner)
        inner, room = inner.at(-side * used, 0), layout.width - used
        choices = self.offer.choices
        if len(choices) <= fit_in(room - 2 * _STEP):
            room -= self._draw_hand_tools(paint, outer, parts.TOOL if choices else _SHIELD)
        if choices:
            self._shared.choices.draw(paint, seat, choices, inner, side, room)
            return
        key, pose, note = (seat, "note"), inner.at(side * (4 - room), 0), self._note()
        align: Literal["left", "right"] = "left" if side > 0 else "right"
        paint.text(key, pose, note, 19, theme.MIST, align=align, width=room - 8, lines=2)

    def _draw_race_button(self, paint: Painter, inner: Pose) -> float:
        """Returns the width used, as does the one below."""
        if not self._view.playing or self._view.turn == self._seat or self._layout.is_down:
            return 0
        size, pose = (_RACE, BUTTON_HEIGHT), inner.at(-self._layout.inner * _RACE / 2, 0)
        parts.draw_race_button(paint, self._board, self._seat, pose, size, say("I want it!"))
        return _RACE + GAP

    def _draw_hand_tools(self, paint: Painter, outer: Pose, shield_width: float) -> float:
        seat, board, side = self._seat, self._board, self._layout.inner
        if not self._is_open or self._board.match.alone == seat:
            return 0
        first, close = outer.at(side * parts.TOOL / 2, 0), partial(board.host.send, CloseHand(seat))
        size = parts.TOOL, parts.TOOL
        paint.button((seat, "close"), first, size, "", close, icon="close", group=seat)
        is_on = board.match.seats[seat].shielded
        label = say("Stays open") if is_on else say("Keep open")
        paint.button(
            (seat, "shield"),
            outer.at(side * (_STEP + shield_width / 2), 0),
            (shield_width, parts.TOOL),
            label if shield_width > parts.TOOL else "",
            board.tapper(seat, SHIELD),
            colour=theme.SEAT[seat] if is_on else None,
            icon="shield",
            group=seat,
            text_size=18,
        )
        return _STEP + shield_width + 6

    def _note(self) -> Words:
        view, seat = self._view, self._seat
        if not view.playing:
            cost = view.sheet[-1].points[seat] if view.sheet else 0
            return say("This level: {points}", points=points_of(str(cost)))
        if self._layout.is_down and view.turn == seat:
            return say("You are down: a + marks any card that fits.")
        if self._layout.is_down:
            return say("Your button is dark: once down, you pick up no discards.")
        return self.offer.needs

    def _prompt(self) -> Words:
        """Only a seat that has something to do is told, so that the turn stands out."""
        race, seat = self._board.match.race, self._seat
        has_pressed = race is not None and race.phase == "latched" and seat in race.first
        is_told = seat == self._view.turn or self.offer.choices or has_pressed
        return self.offer.prompt if is_told else ""

    def _whispered(self, prompt: Words) -> tuple[Words, Colour] | None:
        """The line, if it tells of the hand: a warning, else a hint, else the prompt."""
        board, seat = self._board, self._seat
        hand = board.match.hand(seat)
        if not self._is_open or board.match.seats[seat].remark:
            return None
        if hand.remark:
            return hand.remark.words, theme.ALARM
        if prompt and self.offer.warns:
            return prompt, theme.ALARM
        if hand.hint:
            return hand.hint, theme.GOLD
        # Out of turn even a public line is whispered: it is there only if the hand has choices.
        public = turn.prompt(self._view, seat) if seat == self._view.turn else ""
        is_public = board.match.alone == seat or prompt in ("", public)
        return None if is_public else (prompt, theme.PAPER)

    @property
    def _has_room_beside(self) -> bool:
        return self._layout.beside[1] >= _NARROWEST_WHISPER

    def _draw_whisper(self, paint: Painter, words: Words, ink: Colour) -> None:
        """Small, and as near to the cards as there is room, so that one hand hides both."""
        layout, text = self._layout, paint.translate(words)
        if self._has_room_beside:
            (middle, room), side = layout.beside, layout.inner
            key, pose = (self._seat, "whisper"), middle.at(-side * room / 2, 0)
            align: Literal["left", "right"] = "left" if side > 0 else "right"
            lines, width = int(layout.hand[2] // 26), min(room, 340)
            paint.text(key, pose, text, 19, ink, align=align, width=width, lines=lines)
            return
        size = 21 if self._board.host.stage.measure(text, 21) <= layout.width else 17
        pose = layout.tab.at(0, -7 * layout.panel.inward)
        paint.text((self._seat, "whisper"), pose, text, size, ink, width=layout.width, lines=2)

    def _keep_open(self, paint: Painter, first_zone: int) -> None:
        touch, zones = partial(self._shared.hands.keep_open, self._seat), paint.scene.zones
        zones[first_zone:] = [replace(z, press=z.press or touch) for z in zones[first_zone:]]
