"""One seat's panel in Eleven. Among people, all but its open hand follows from public facts."""

from functools import partial

from msgspec.structs import replace

from kiosk.controls.names import points_of
from kiosk.controls.offer import PILE, SHIELD, UNDO, Choice
from kiosk.games.eleven.controls import turn
from kiosk.games.eleven.controls.offer import BY_RANK, DISCARD, ElevenOffer
from kiosk.games.eleven.screen.fan import draw_fan
from kiosk.games.eleven.screen.hand import BESIDE_THE_HAND, HandOnPanel
from kiosk.games.eleven.screen.layout import COVER, SHALLOW, Layout, cells, tile
from kiosk.games.eleven.screen.melds import draw_contract
from kiosk.games.eleven.screen.news import LAST_MOVE, pictures, prompt_for
from kiosk.locale import say, say_in
from kiosk.rules.actions import Seat
from kiosk.rules.eleven.levels import points
from kiosk.rules.eleven.view import ElevenView
from kiosk.screen import theme
from kiosk.screen.board import portrait
from kiosk.screen.board import seat as parts
from kiosk.screen.board.board import Board
from kiosk.screen.board.count import Counting
from kiosk.screen.board.news import draw_news
from kiosk.screen.board.recap import draw_open_recap, is_recapping
from kiosk.screen.large_print import enlarged
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CardItem, Picture, Pose, Tweens, Zone
from kiosk.table.inputs import CloseHand

_HOLD_HEIGHT = 72
"""A button that is held says so in a second line. It is the only one at its seat."""


class SeatPanel:
    def __init__(self, board: Board, view: ElevenView, seat: Seat, layout: Layout) -> None:
        self._board, self._view, self._seat, self._layout = board, view, seat, layout
        match = board.match
        self._offer: ElevenOffer = board.offer(seat)
        self._public = self._offer if layout.is_alone else match.seats[seat].offer

    def draw(self, paint: Painter, hand: HandOnPanel, counting: Counting | None) -> None:
        board, seat, layout = self._board, self._seat, self._layout
        first_zone = len(paint.scene.zones)
        is_lit = counting.is_lit(seat) if counting else seat == self._view.turn
        parts.draw_ground(paint, seat, layout.panel, lit=is_lit)
        self._draw_buttons(paint)
        if counting:
            self._draw_counted(paint, counting)
        elif layout.is_open:
            self._draw_header(paint)
            self._draw_hand_tools(paint)
            hand.draw(paint, layout)
        else:
            self._draw_closed(paint, hand)
        prompt = prompt_for(board, self._view, seat, layout)
        draw_open_recap(paint, board, seat, pictures, layout.recap)
        match = board.match
        is_refused = match.seats[seat].remark or (layout.is_alone and match.hand(seat).remark)
        # Beyond an open hand, a recap lies in the tab's place.
        if is_refused or not (layout.is_open and is_recapping(board, seat)):
            parts.draw_tab(paint, board, seat, prompt, is_covered=not layout.is_alone)
        parts.draw_menu(paint, board, seat, layout.tool(0), layout.panel.outward)
        if layout.is_open and not counting:
            # Any touch on the panel keeps the hand open for longer.
            zones = paint.scene.zones
            zones[first_zone:] = [
                replace(zone, press=zone.press or hand.keep_open) for zone in zones[first_zone:]
            ]

    # The player and their cards

    def _draw_closed(self, paint: Painter, hand: HandOnPanel) -> None:
        board, view, seat, layout = self._board, self._view, self._seat, self._layout
        draw_fan(paint, board, seat, layout, view.counts[seat])
        pose = board.turned_to_read(seat, layout.portrait)
        self._draw_emblem(paint, pose.at(0, 16), 88)
        portrait.draw_name(paint, board, seat, pose.at(0, -46), 146, theme.BODY)
        if not board.is_person(seat) or not view.playing:
            return
        beyond = 44 if board.match.coaching else 78  # A lesson has no tab here, but a note beyond.
        with paint.together(layout.panel.pose, self._arrival):
            self._draw_level(paint, layout.at(layout.room.width / 2, SHALLOW + beyond))
        how = say("click to see") if board.host.upright else say("cover, and touch to see")
        if seat in board.match.on_phone:
            how = say("on your phone")
        else:
            area = layout.at(COVER[0] / 2 + 12, SHALLOW / 2), COVER[0], SHALLOW - 12
            paint.zone(Zone((seat, "hand"), *area, press=hand.keep_open, group=seat))
        with paint.together(layout.panel.pose, self._arrival):
            spot = layout.at(130, 20)
            paint.text((seat, "closed"), spot, how, theme.SMALL, theme.MIST, width=250)

    @property
    def _arrival(self) -> Tweens:
        """Seat by seat as the cards come, so that no one frame has to make it all."""
        return self._board.since("dealt", self._view.deal).appear(0.12 * self._seat, 0.2)

    def _draw_level(self, paint: Painter, pose: Pose) -> None:
        """On the table, in the room that the hand takes when it opens."""
        view, seat = self._view, self._seat
        if seat not in view.down:
            level, key = say("Level {number}", number=view.level), (seat, "level")
            paint.text(key, pose.at(-170, 0), level, 24, theme.GOLD, bold=True, align="right")
            draw_contract(paint, key, view.contract, pose, 310)
        if view.sheet:
            total = points_of(self._board.match.standings[seat].total)
            paint.text((seat, "points"), pose.at(170, 0), total, 24, theme.MIST, align="left")

    def _draw_header(self, paint: Painter) -> None:
        board, view, seat, layout = self._board, self._view, self._seat, self._layout
        pose, width, side = layout.header, layout.cover[1], layout.panel.outward
        self._draw_emblem(paint, pose.at(side * (width / 2 - 40), -2), 60)
        name = board.turned_to_read(seat, pose.at(side * (width / 2 - 140), -4))
        if (name.angle - pose.angle) % 180 == 0:
            portrait.draw_name(paint, board, seat, name, 132, theme.BODY)
        if view.playing and seat not in view.down:
            level = pose.at(-side * 104, -4)
            draw_contract(paint, (seat, "needs"), view.contract, level, min(210, width - 208))

    def _draw_emblem(self, paint: Painter, pose: Pose, size: float) -> None:
        board, seat = self._board, self._seat
        portrait.draw_emblem(paint, board, seat, pose, size)
        if self._view.playing and self._view.counts[seat] == 1:
            corner = board.turned_to_read(seat, pose).at(size * 0.5, size * 0.2)
            paint.add(Picture((seat, "bell"), corner, "moments/bell", size * 0.62))

    def _draw_counted(self, paint: Painter, counting: Counting) -> None:
        board, seat, layout = self._board, self._seat, self._layout
        (pose, width, height), cards = layout.cover, self._view.shown[seat]
        turned = board.turned_to_read(seat, pose)
        pose = pose if (turned.angle - pose.angle) % 180 else turned
        self._draw_header(paint)
        for index, cell in enumerate(cells((pose, width, height), len(cards))):
            key, turn_up = (seat, "counted", index), counting.turn_up(seat, index)
            paint.add(CardItem(key, *tile(cell), cards[index], "tile", tweens=turn_up))
        worths = [points([card]) for card in cards]
        counting.draw_sum(paint, seat, worths, layout.button(1.9), 120)

    # Buttons

    def _draw_buttons(self, paint: Painter) -> None:
        board, view, seat, layout = self._board, self._view, self._seat, self._layout
        choices = [each for each in self._public.choices if each.tap in BESIDE_THE_HAND]
        is_covered = layout.is_open and not layout.is_alone and not board.match.paused
        if is_covered and turn.is_playing_cards(view, seat):
            choices = [Choice(say("Discard"), DISCARD, main=True), *choices]
        take = say_in("the discard", "Take")
        choices = [replace(each, label=take) if each.tap == PILE else each for each in choices]
        poses = [layout.button(1 if each.tap in (PILE, UNDO) else 0) for each in choices]
        size = layout.button_size
        if any(choice.hold for choice in choices):
            poses, size = [layout.button(0.15)], (size[0] + 12, _HOLD_HEIGHT)
        parts.draw_choices(paint, board, seat, choices, poses, size)
        if not board.is_person(seat) or not view.playing:
            return
        if view.turn != seat and seat not in view.down:
            race = layout.button(0), layout.button_size
            large = enlarged(paint, board.host.stage, board.print_size(seat))
            with paint.together(layout.panel.pose, self._arrival), large:
                parts.draw_race_button(paint, board, seat, *race, say("I want it!"))
        if layout.is_open or layout.button(1) not in poses:
            draw_news(paint, board, seat, LAST_MOVE.news(board), *self._room_for_news)

    @property
    def _room_for_news(self) -> tuple[Pose, tuple[float, float]]:
        """A closed panel has no tool beside it, and nothing beyond."""
        layout, (width, height) = self._layout, self._layout.button_size
        if layout.is_open:
            return layout.button(3.04), (width, height + 4)
        more = parts.TOOL + 8
        return layout.button(1.16).at(-layout.panel.outward * more / 2, 0), (width + more, 72)

    def _draw_hand_tools(self, paint: Painter) -> None:
        board, seat, layout = self._board, self._seat, self._layout
        (width, height), scale = layout.button_size, board.print_size(seat)
        for sort, side in zip(self._offer.sorts, (-1, 1), strict=False):
            key, pose = (seat, "choice", sort.tap), layout.button(2).at(side * (width + 6) / 4, 0)
            label, tap = "123" if sort.tap == BY_RANK else "", board.tapper(seat, sort.tap)
            size = (width - 6) / 2, height - 6
            paint.button(key, pose, size, label, tap, group=seat, text_size=theme.SMALL * scale)
            for suit, x in () if label else (("spades", -13), ("hearts", 13)):
                paint.add(Picture((key, suit), pose.at(x, 0), f"suits/{suit}", 25, theme.PAPER))
        if layout.is_alone:
            return
        size, close = (parts.TOOL, parts.TOOL), partial(board.host.send, CloseHand(seat))
        paint.button((seat, "close"), layout.tool(3), size, "", close, icon="close", group=seat)
        colour = paint.colour_of(seat) if board.match.seats[seat].shielded else None
        keep = board.tapper(seat, SHIELD)
        paint.button(
            (seat, "shield"),
            layout.tool(2),
            size,
            "",
            keep,
            colour=colour,
            icon="shield",
            group=seat,
        )
