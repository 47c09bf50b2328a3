"""One seat's panel in Gringo."""

from kiosk.games.gringo.controls import GringoOffer
from kiosk.games.gringo.screen import secrets
from kiosk.games.gringo.screen.layout import Layout, grid
from kiosk.games.gringo.screen.motion import LAST_MOVE, pictures
from kiosk.games.gringo.screen.slots import Slots
from kiosk.games.gringo.screen.spots import printed
from kiosk.rules.actions import Seat
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.stock import clockwise
from kiosk.screen import theme
from kiosk.screen.board import portrait
from kiosk.screen.board import seat as parts
from kiosk.screen.board.board import Board, Spot
from kiosk.screen.board.count import Counting
from kiosk.screen.board.news import draw_news
from kiosk.screen.board.pad import Pads
from kiosk.screen.board.recap import draw_open_recap
from kiosk.screen.large_print import enlarged
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Pose, Zone


class SeatPanel:
    def __init__(
        self, board: Board, view: GringoView, seat: Seat, layout: Layout, pads: Pads
    ) -> None:
        self._board, self._view, self._seat = board, view, seat
        self._layout, self._pads = layout, pads
        self._offer: GringoOffer = board.offer(seat)
        self._opponents = [int(c.tap[1]) for c in self._offer.choices if c.tap[0] == "player"]

    def draw(self, paint: Painter, slots: Slots, counting: Counting | None) -> None:
        board, view, seat, layout = self._board, self._view, self._seat, self._layout
        is_lit = bool(view.asks.get(seat)) and not board.match.keeps_a_secret
        parts.draw_ground(
            paint, seat, layout.panel, lit=counting.is_lit(seat) if counting else is_lit
        )
        self._draw_player(paint)
        self._draw_buttons(paint, slots)
        slots.draw(paint, seat)
        if counting:
            worths = [POINTS[seen.card] for seen in view.seen if seen.owner == seat]
            counting.draw_sum(paint, seat, worths, *layout.sum)
        elif board.is_person(seat):
            self._draw_by_the_player(paint, slots)
        hint = board.match.hand(seat).hint if board.match.alone == seat else None
        remark = board.match.hand(seat).remark
        parts.draw_tab(paint, board, seat, (remark and remark.words) or hint or self._offer.prompt)
        parts.draw_menu(paint, board, seat, layout.menu, layout.panel.outward)

    def _draw_player(self, paint: Painter) -> None:
        board, view, seat, layout = self._board, self._view, self._seat, self._layout
        pose, size = layout.emblem
        portrait.draw_emblem(paint, board, seat, pose, size)
        if not (self._opponents or self._offer.opponent):
            is_sideways = (board.turned_to_read(seat, pose).angle - pose.angle) % 180
            name = board.turned_to_read(seat, layout.name.at(0, -60 if is_sideways else -18))
            portrait.draw_name(paint, board, seat, name.at(0, 18), layout.column + 8)
            portrait.draw_crowns(paint, board, seat, name.at(0, -18))
        draw_lap(paint, board, view, seat, pose, size)

    def _draw_buttons(self, paint: Painter, slots: Slots) -> None:
        """Shapes and opponents lie by the player instead."""
        board, view, seat, layout = self._board, self._view, self._seat, self._layout
        choices = [each for each in self._offer.choices if each.tap[0] not in ("throw", "player")]
        poses = [layout.button(choice.tap) for choice in choices]
        parts.draw_choices(paint, board, seat, choices, poses, layout.button_size)
        if view.holding and view.turn == seat:
            draw_held(paint, board, seat, layout.held)
            paint.zone(slots.held_zone(seat, layout.held))
        elif (
            board.is_person(seat)
            and view.playing
            and (spot := layout.button(("take",))) not in poses
        ):
            draw_news(paint, board, seat, LAST_MOVE.news(board), spot, layout.button_size)

    def _draw_by_the_player(self, paint: Painter, slots: Slots) -> None:
        board, seat, layout = self._board, self._seat, self._layout
        if self._offer.opponent:
            self._draw_their_cards(paint, slots, self._offer.opponent)
        elif self._opponents:
            self._draw_opponents(paint)
        is_aiming = bool(self._offer.opponent or self._opponents)
        is_throwing = any(choice.tap[0] == "throw" for choice in self._offer.choices)
        if is_throwing and seat not in board.match.on_phone:
            secrets.draw_shapes(paint, board, seat, layout)
        elif secrets.wants_the_pad(board, seat):
            secrets.draw_pad(paint, board, seat, layout, self._pads, on_the_emblem=is_aiming)
        elif not is_aiming:
            with enlarged(paint, board.host.stage, board.print_size(seat)):
                parts.draw_race_button(paint, board, seat, layout.pad[0], layout.pad[1:], "GRINGO!")
        if not is_throwing and secrets.may_look_again(board, seat):
            secrets.draw_reminder(paint, board, seat, layout, self._pads)
        elif board.match.alone == seat and not (is_throwing or is_aiming):
            draw_open_recap(paint, board, seat, pictures, layout.recap)

    def _draw_opponents(self, paint: Painter) -> None:
        """So that nobody has to reach: first whose card, and then which."""
        board, seat, layout = self._board, self._seat, self._layout
        count, room = len(self._opponents), self._below_the_emblem - 8
        steps = {n: min((layout.column - 8) / n, room / -(-count // n)) for n in (2, 3)}
        across = max(steps, key=steps.__getitem__)
        step = steps[across]
        size, colour = (layout.column, self._below_the_emblem), paint.colour_of(seat)
        paint.add(
            Box((seat, "whom"), layout.by_player(size[1] / 2), *size, theme.WELL, 24, colour, 4)
        )
        for index, other in enumerate(self._opponents):
            row, column = divmod(index, across)
            key, pose = (seat, "opponent", other), layout.by_player(4 + (row + 0.5) * step)
            pose = pose.at((column - (across - 1) / 2) * step, 0)
            board.emblem(paint, key, pose, other, step - 6)
            paint.zone(
                Zone(key, pose, step, step, board.tapper(seat, ("player", other)), group=seat)
            )

    def _draw_their_cards(self, paint: Painter, slots: Slots, other: Seat) -> None:
        board, seat, layout = self._board, self._seat, self._layout
        width, height = layout.column, self._below_the_emblem
        middle = layout.by_player(height / 2)
        paint.add(
            Box((seat, "theirs"), middle, width, height, theme.WELL, 16, paint.colour_of(other), 4)
        )
        spots = grid(middle, width - 14, height - 14, len(self._view.slots[other]))
        for slot in self._view.filled(other):
            place, spot = Place(other, slot), spots[slot - 1]
            key = seat, "theirs", place
            paint.add(CardItem(key, *spot, mark=slots.mark(place), tag=slots.tag(place)))
            size = max(theme.TOUCH, spot[1] + 4), max(theme.TOUCH, spot[2] + 4)
            paint.zone(Zone(key, spot[0], *size, board.tapper(seat, ("slot", *place)), group=seat))
        board.emblem(paint, (seat, "whose"), middle.at(width / 2 - 16, height / 2 + 8), other, 52)

    @property
    def _below_the_emblem(self) -> float:
        return self._layout.cover[2] - self._layout.emblem[1] - 8


def draw_held(paint: Painter, board: Board, seat: Seat, spot: Spot) -> None:
    """The card that has been drawn, or taken."""
    view = board.match.hand(seat).view if board.match.alone == seat else board.match.view
    assert isinstance(view, GringoView)
    key, mark = (seat, "held"), paint.colour_of(seat)
    card = CardItem(key, *spot, view.drawn, mark=mark, tweens=board.flights.get(key, ()))
    paint.add(printed(card, board.helps(seat)))


def draw_lap(
    paint: Painter, board: Board, view: GringoView, seat: Seat, emblem: Pose, size: float
) -> None:
    """A padlock for the blocker, and a flag for whoever still has a turn."""
    has_landed = not any(board.moments("block"))
    if has_landed and (seat == view.blocker or seat in _still_to_play(view)):
        name = "prizes/padlock" if seat == view.blocker else "moments/flag"
        corner = board.turned_to_read(seat, emblem).at(size * 0.44, size * 0.3)
        with paint.together(corner, board.since((seat, "lap"), view.deal).pop(0)):
            paint.emblem((seat, "lap"), corner, name, theme.GOLD, min(80, size * 0.56))


def _still_to_play(view: GringoView) -> list[Seat]:
    """In the last lap."""
    if not (view.blocker and view.turn):
        return []
    order = clockwise(view.slots, view.turn)
    return order[: order.index(view.blocker)]
