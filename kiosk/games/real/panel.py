"""One seat's panel with real cards: who sits there, their race button, and what they may do."""

from kiosk.controls.names import points_of
from kiosk.controls.offer import LEAVE, PAUSE
from kiosk.games.real.controls import RealOffer
from kiosk.games.real.holds import draw_holds
from kiosk.games.real.keypad import draw_keypad
from kiosk.games.real.moments import steps_to
from kiosk.games.real.motion import LAST_MOVE
from kiosk.games.real.sheet import margin
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.real.view import RealView
from kiosk.screen import theme
from kiosk.screen.board import portrait
from kiosk.screen.board import seat as parts
from kiosk.screen.board.board import Board
from kiosk.screen.board.count import Counting
from kiosk.screen.board.news import draw_news
from kiosk.screen.large_print import enlarged
from kiosk.screen.painter import Painter
from kiosk.screen.places import Panel
from kiosk.screen.scene import Colour, Picture, Pose
from kiosk.table.photo_finish import photo_finish

_TOP, _MIDDLE, _BOTTOM = 98, 18, -88
_MARGIN, _EMBLEM, _COLUMN = 14, 124, 150
_ROW = 76


def emblem_spot(panel: Panel) -> Pose:
    return _middle(panel).at(_MARGIN + _COLUMN / 2 - panel.width / 2, 48)


def _middle(panel: Panel) -> Pose:
    """Of its contents, which keep clear of the seat's line, above them or below."""
    return panel.pose.at(0, 0 if panel.inward > 0 else 18)


class SeatPanel:
    def __init__(self, board: Board, view: RealView, seat: Seat) -> None:
        self._board, self._view, self._seat = board, view, seat
        self._panel = board.panels[seat]
        self._offer: RealOffer = board.offer(seat)
        self._choices = {choice.tap[0]: choice for choice in self._offer.choices}
        self._width = self._panel.width - 2 * _MARGIN - _COLUMN
        """Of the two rows beside the emblem."""
        self._row = _middle(self._panel).at(_COLUMN / 2, _MIDDLE)

    def draw(self, paint: Painter, story: Words, counting: Counting | None) -> None:
        board, view, seat, panel = self._board, self._view, self._seat, self._panel
        is_lit = seat in view.asks or (seat == view.served and not view.callers)
        parts.draw_ground(paint, seat, panel, lit=counting.is_lit(seat) if counting else is_lit)
        with enlarged(paint, board.host.stage, board.print_size(seat)):
            if self._offer.keypad:
                draw_keypad(paint, board, seat, self._offer)
            else:
                self._draw_player(paint)
                self._draw_tools(paint)
                self._draw_holds(paint)
                if not counting:
                    self._draw_middle(paint)
        if counting and not self._offer.keypad:
            spot = self._row.at(self._width / 2 - 210, 38)
            counting.draw_sum(paint, seat, steps_to(view.points[seat]), spot, 132)
        parts.draw_tab(paint, board, seat, self._offer.prompt or story)

    def _draw_holds(self, paint: Painter) -> None:
        board, seat = self._board, self._seat
        holds = [each for each in board.match.seats[seat].tools if each.tap == LEAVE]
        holds += [each for do, each in self._choices.items() if do != "undo"]
        draw_holds(
            paint, board, seat, holds, _middle(self._panel).at(0, _BOTTOM), self._width + _COLUMN
        )

    def _draw_player(self, paint: Painter) -> None:
        board, view, seat, pose = self._board, self._view, self._seat, emblem_spot(self._panel)
        portrait.draw_emblem(paint, board, seat, pose, _EMBLEM)
        if seat == view.blocker and not any(board.moments("block")):
            paint.add(Picture((seat, "blocker"), pose.at(52, -36), "prizes/padlock", 68))
        left = self._row.at(4 - self._width / 2, _TOP - _MIDDLE + 14)
        room = self._width - (280 if view.phase == "ended" else 150)
        if paint.can_write(name := board.names[seat]):
            paint.text((seat, "name"), left, name, 30, bold=True, align="left", width=room)
        points = points_of(board.match.standings[seat].total)
        below = left.at(0, -36)
        paint.text((seat, "points"), below, points, 22, theme.GOLD, align="left", width=room)

    def _draw_tools(self, paint: Painter) -> None:
        """They need a hold too."""
        board, seat = self._board, self._seat
        tools = {"pause": PAUSE} | ({"undo": ("undo",)} if "undo" in self._choices else {})
        for index, (name, tap) in enumerate(tools.items()):
            pose = self._row.at(self._width / 2 - 36 - 68 * index, _TOP - _MIDDLE)
            action = board.tapper(seat, tap)
            paint.button((seat, name), pose, (60, 60), "", action, icon=name, hold=True, group=seat)

    def _draw_middle(self, paint: Painter) -> None:
        view, seat, race = self._view, self._seat, self._board.match.race
        lanes = photo_finish(race) if race and view.callers else ()
        lane = next((each for each in lanes if each.seat == seat), None)
        has_tied = lane is not None and lane.won and len(lanes) > 1 and lanes[1].won
        if "load" in self._choices:
            words = say("Is the pack in the dealer?")
            paint.text((seat, "ask"), self._row, words, bold=True, width=self._width, lines=2)
        elif view.phase == "dealing" and view.hopper:
            got = view.hand - view.hopper.owed.count(seat)
            self._say(paint, say("{got} of {hand} cards", got=got, hand=view.hand))
        elif view.phase == "count":
            name = "moments/right" if seat in view.points else "moments/hourglass"
            paint.add(Picture((seat, "counted"), self._row, name, _ROW + 10))
        elif seat in view.callers:
            won = say("You won the tie!") if has_tied else say("You were first!")
            self._say(paint, say("A tie!") if len(view.callers) > 1 else won)
        elif lane:
            self._say(
                paint, say("You lost the tie") if has_tied else margin(lane, lanes), theme.MIST
            )
        else:
            self._draw_race(paint)

    def _draw_race(self, paint: Painter) -> None:
        """The button cannot wait for a hold, so it is kept small."""
        board, seat, half = self._board, self._seat, min(240, self._width / 2 - 6)
        label, size = say("I want it!") if self._view.levels else "GRINGO!", (half, _ROW)
        offset = (self._width - half) / 2
        parts.draw_race_button(paint, board, seat, self._row.at(-offset, 0), size, label)
        draw_news(paint, board, seat, LAST_MOVE.news(board), self._row.at(offset, 0), size)

    def _say(self, paint: Painter, words: Words, colour: Colour | None = None) -> None:
        colour, key = colour or paint.colour_of(self._seat), (self._seat, "big")
        paint.text(key, self._row, words, 44, colour, bold=True, width=self._width)
