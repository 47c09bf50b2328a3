"""One seat's panel with real cards: its name, its race button, and what it may do now."""

from kiosk.controls.names import points_of
from kiosk.controls.offer import PAUSE, Choice
from kiosk.games.real.controls import RealOffer
from kiosk.games.real.holds import draw_holds
from kiosk.games.real.keypad import draw_keypad
from kiosk.games.real.sheet import margin
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.real.view import RealView
from kiosk.rules.words import signed
from kiosk.screen import theme
from kiosk.screen.board import seat as parts
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.painter import Painter
from kiosk.screen.places import Panel
from kiosk.screen.scene import Colour, Icon, Pose

_TOP, _MIDDLE, _BOTTOM = 112, 22, -90
_ASIDE, _HOLD_HEIGHT = 190, 98
_TOOL = 150, 60
_RACE_BUTTON = 240, 80
"""It cannot wait for a hold, so it is kept small."""


def card_spot(panel: Panel) -> Spot:
    """Where the card that the dealer sent is shown to land."""
    return panel.pose.at(panel.width / 2 - 350, _TOP), 40, 40 * theme.CARD_SHAPE


class SeatPanel:
    def __init__(self, board: Board, view: RealView, seat: Seat) -> None:
        self._board, self._view, self._seat = board, view, seat
        self._panel = board.panels[seat]
        self._width = self._panel.width - 28
        self._offer: RealOffer = board.offer(seat)
        self._choices = {choice.tap[0]: choice for choice in self._offer.choices}

    def draw(self, paint: Painter) -> None:
        board, view, seat = self._board, self._view, self._seat
        has_won = view.phase == "ended" and seat in view.winners[-1]
        is_next = seat == view.served and not view.callers
        parts.draw_ground(paint, seat, self._panel, lit=seat in view.asks or is_next or has_won)
        if self._offer.entered:
            draw_keypad(paint, board, seat, self._offer)
        else:
            self._draw_top(paint)
            if "enter" in self._choices:
                self._draw_points(paint, has_won)
            else:
                self._draw_middle(paint)
            below = [each for do, each in self._choices.items() if do not in ("undo", "count")]
            self._draw_holds(paint, below, _BOTTOM)
        parts.draw_tab(paint, board, seat, self._offer.prompt)

    def _draw_top(self, paint: Painter) -> None:
        board, seat, row = self._board, self._seat, self._panel.pose.at(0, _TOP)
        status: Words = points_of(self._view.totals[seat])
        if seat == self._view.blocker:
            status = say("{points} · blocker", points=status)
        left, right = row.at(-self._width / 2, 0), row.at(self._width / 2, 0)
        parts.draw_nameplate(paint, board, seat, left, self._width - 360, status)
        spot = right.at(-_TOOL[0] / 2, 0)
        paint.button(
            (seat, "pause"), spot, _TOOL, say("Pause"), board.tapper(seat, PAUSE), hold=True
        )
        if "undo" in self._choices:
            undo, spot = board.tapper(seat, ("undo",)), spot.at(-_TOOL[0] - 8, 0)
            paint.button((seat, "undo"), spot, _TOOL, say("Undo"), undo, hold=True)

    def _draw_middle(self, paint: Painter) -> None:
        board, view, seat = self._board, self._view, self._seat
        row, width = self._panel.pose.at(0, _MIDDLE), self._width
        if "load" in self._choices:
            self._say(paint, row, say("Is the pack in the dealer?"), width, theme.PAPER, 36)
            return
        if "count" in self._choices:
            self._draw_holds(paint, [self._choices["count"]], _MIDDLE)
            row, width = row.at(-_ASIDE / 2 - 5, 0), width - _ASIDE - 10
        if view.phase == "dealing" and view.hopper:
            got = view.hand - view.hopper.owed.count(seat)
            self._say(paint, row, say("{got} of {hand} cards", got=got, hand=view.hand), width)
        elif seat in view.callers:
            won = say("You won the tie!") if self._was_in_a_tie() else say("You were first!")
            self._say(paint, row, say("A tie!") if len(view.callers) > 1 else won, width - 20)
        elif view.callers and (race := board.match.race) and seat in race.after_ms:
            words = say("You lost the tie") if self._was_in_a_tie() else margin(race, seat)
            self._say(paint, row, words, width, theme.MIST, 36)
        else:
            label = say("I want it!") if view.levels else "GRINGO!"
            self._draw_race_button(paint, row, label)

    def _was_in_a_tie(self) -> bool:
        race = self._board.match.race
        return race is not None and len(race.first) > 1 and self._seat in race.first

    def _draw_holds(self, paint: Painter, holds: list[Choice], y: float) -> None:
        """A lesser button on its own keeps to the side, away from a resting wrist."""
        width = _ASIDE if len(holds) == 1 and not holds[0].main else self._width
        pose = self._panel.pose.at((self._width - width) / 2, y)
        draw_holds(paint, self._board, self._seat, holds, pose, (width, _HOLD_HEIGHT))

    def _draw_race_button(self, paint: Painter, pose: Pose, label: Words) -> None:
        if not self._board.snapshot.buttons[self._seat].proven:
            parts.draw_race_button(paint, self._board, self._seat, pose, _RACE_BUTTON, label)
        elif self._view.armed:
            ready = say("Your button is ready")
            paint.text((self._seat, "armed"), pose, ready, 26, theme.MIST, width=340)

    def _say(
        self,
        paint: Painter,
        pose: Pose,
        words: Words,
        width: float,
        colour: Colour | None = None,
        size: float = 48,
    ) -> None:
        colour = colour or theme.SEAT[self._seat]
        paint.text((self._seat, "big"), pose, words, size, colour, bold=True, width=width)

    def _draw_points(self, paint: Painter, has_won: bool) -> None:
        seat, row = self._seat, self._panel.pose.at(0, _MIDDLE)
        points = self._view.points.get(seat)
        words = "?" if points is None else signed(points)
        colour = theme.GOLD if has_won else theme.PAPER
        paint.text((seat, "points"), row, words, 84, colour, bold=True)
        if has_won:
            paint.add(Icon((seat, "crown"), row.at(-130, 0), "crown", 56, colour))
