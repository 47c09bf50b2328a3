"""One seat's panel in Gringo."""

from kiosk.controls.names import points_of
from kiosk.games.gringo.controls import GringoOffer
from kiosk.games.gringo.screen import secrets
from kiosk.games.gringo.screen.layout import BUTTON_HEIGHT, Layout, grid
from kiosk.games.gringo.screen.slots import Slots
from kiosk.locale import Words, say
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.screen import theme
from kiosk.screen.board import seat as parts
from kiosk.screen.board.board import Board
from kiosk.screen.board.pad import Pads
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Icon, Zone


class SeatPanel:
    def __init__(self, board: Board, view: GringoView, seat: Seat, pads: Pads) -> None:
        self.seat, self._board, self._view, self._pads = seat, board, view, pads
        self._layout = Layout(board.panels[seat])
        self.offer: GringoOffer = board.offer(seat)
        self._opponents = [int(c.tap[1]) for c in self.offer.choices if c.tap[0] == "player"]

    def draw(self, paint: Painter, slots: Slots) -> None:
        board, view, seat, layout = self._board, self._view, self.seat, self._layout
        lit = bool(view.asks.get(seat)) or seat in view.winners
        parts.draw_ground(paint, seat, layout.panel, lit=lit)
        left = layout.by_pad(116).at(-layout.pad_width / 2, 0)
        parts.draw_nameplate(paint, board, seat, left, layout.pad_width, self._status(paint))
        inner = -layout.panel.outward
        first = layout.by_buttons(121).at(inner * (layout.button_width - parts.TOOL) / 2, 0)
        step = -inner * (parts.TOOL + 6)
        parts.draw_tools(paint, board, seat, first, step)
        if view.phase == "ended":
            self._draw_reveal(paint)
        else:
            self._draw_play(paint, slots)
        self._draw_choices(paint)
        # Late, since whatever comes after a moving card and lies near it is drawn in every frame.
        slots.draw(paint, seat)
        parts.draw_tab(paint, board, seat, self._prompt())

    def _status(self, paint: Painter) -> Words:
        """With no room for both, it is left to the lock to say who has blocked."""
        points = points_of(self._view.totals[self.seat])
        if self.seat != self._view.blocker:
            return points
        both = paint.translate(say("{points} · blocker", points=points))
        needed = self._board.host.stage.measure(both, 0.75 * theme.SMALL)
        return both if needed <= self._layout.pad_width - parts.BADGE_ROOM else points

    def _prompt(self) -> Words:
        """Advice takes its place when there is nobody to hide it from."""
        hint = self._board.match.hand(self.seat).hint
        return (hint if self._board.match.alone == self.seat else None) or self.offer.prompt

    def _offers(self, kind: str) -> bool:
        return any(choice.tap[0] == kind for choice in self.offer.choices)

    def _draw_choices(self, paint: Painter) -> None:
        """Shapes and opponents lie on the pad instead."""
        choices = [each for each in self.offer.choices if each.tap[0] not in ("throw", "player")]
        poses = [self._layout.button(choice.tap) for choice in choices]
        size = self._layout.button_width, BUTTON_HEIGHT
        parts.draw_choices(paint, self._board, self.seat, choices, poses, size)

    def _draw_play(self, paint: Painter, slots: Slots) -> None:
        board, view, seat, layout = self._board, self._view, self.seat, self._layout
        if view.holding and view.turn == seat:
            self._draw_held(paint, slots)
        if seat == view.blocker:
            paint.add(Icon((seat, "lock"), layout.by_buttons(20), "lock", 56, theme.MIST))
        if not board.is_person(seat):
            return
        if self.offer.opponent or self._opponents:
            secrets.add_hint_pad(paint, board, seat, self._pads)
        if self.offer.opponent:
            self._draw_their_cards(paint, slots, self.offer.opponent)
        elif self._opponents:
            self._draw_opponents(paint)
        else:
            secrets.draw_pad(paint, board, seat, self._pads, throwing=self._offers("throw"))
            if not secrets.has_a_secret(view, seat):
                size = layout.pad_width, BUTTON_HEIGHT
                parts.draw_race_button(paint, board, seat, layout.by_pad(42), size, "GRINGO!")
        secrets.draw_hint(paint, board, seat)

    def _draw_held(self, paint: Painter, slots: Slots) -> None:
        board, seat = self._board, self.seat
        view = board.match.hand(seat).view if board.match.alone == seat else self._view
        assert isinstance(view, GringoView)
        key, spot = (seat, "held"), self._layout.held
        flight = board.flights.get(key)
        paint.add(CardItem(key, *spot, view.drawn, "powers", theme.SEAT[seat], flight=flight))
        paint.zone(slots.held_zone(seat, spot))

    def _draw_opponents(self, paint: Painter) -> None:
        """So that nobody has to reach: first whose card, and then which."""
        board, seat, layout = self._board, self.seat, self._layout
        step = min(64, 228 / len(self._opponents))
        for index, other in enumerate(self._opponents):
            paint.button(
                (seat, "opponent", other),
                layout.by_pad(84 - (index + 0.5) * step),
                (layout.pad_width, step - 5),
                f"{other}  {board.names[other]}",
                board.tapper(seat, ("player", other)),
                colour=theme.SEAT[other],
                group=seat,
                text_size=theme.SMALL,
            )

    def _draw_their_cards(self, paint: Painter, slots: Slots, other: Seat) -> None:
        board, seat, layout = self._board, self.seat, self._layout
        width, colour = layout.pad_width, theme.SEAT[other]
        paint.add(Box((seat, "theirs"), layout.by_pad(-30), width, 226, theme.WELL, 14, colour, 3))
        name = board.names[other]
        paint.text(
            (seat, "whose"), layout.by_pad(64), name, 20, colour, bold=True, width=width - 16
        )
        spots = grid(layout.by_pad(-45), width - 12, 184, len(self._view.slots[other]))
        for slot in self._view.filled(other):
            place, spot = Place(other, slot), spots[slot - 1]
            key = seat, "theirs", place
            paint.add(CardItem(key, *spot, mark=slots.mark(place), tag=slots.tag(place)))
            size = max(theme.TOUCH, spot[1] + 4), max(theme.TOUCH, spot[2] + 4)
            tap = board.tapper(seat, ("slot", *place))
            paint.zone(Zone(key, spot[0], *size, tap=tap, group=seat))

    def _draw_reveal(self, paint: Painter) -> None:
        view, seat, layout = self._view, self.seat, self._layout
        won = seat in view.winners
        colour = theme.GOLD if won else theme.PAPER
        paint.text((seat, "sum is"), layout.by_pad(44), say("Sum"), theme.SMALL, theme.MIST)
        total = str(view.points[seat]).replace("-", "−")
        paint.text((seat, "sum"), layout.by_pad(-12), total, 76, colour, bold=True)
        if won:
            gained = say("+{points}", points=points_of(f"1/{len(view.winners)}".removesuffix("/1")))
            paint.add(Icon((seat, "crown"), layout.by_pad(-80), "crown", 40, theme.GOLD))
            paint.text((seat, "gained"), layout.by_pad(-120), gained, colour=colour, bold=True)
