"""Lays out one step of a deal: the hands, the melds, the stock and the pile, all face up."""

from collections import Counter
from collections.abc import Sequence

from kiosk.locale import Words, say, say_in
from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card, by_suit
from kiosk.rules.game import Names, Position
from kiosk.screen import theme
from kiosk.screen.history.sheet import LEFT, RIGHT, STRIP, draw_emblem
from kiosk.screen.history.steps import ReplayStep
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Key, Pose
from kiosk.table.games import Description
from kiosk.table.players import Player

_TOP, _WIDTH, _HEIGHT = 408, 1240, 690
_NAME = 280
_MELDS_HEIGHT = 250


class Spread:
    """What has changed since `before` is marked."""

    def __init__(
        self, paint: Painter, sheet: Pose, game: Description, step: ReplayStep, before: Position
    ) -> None:
        self._paint, self._sheet, self._step, self._before = paint, sheet, step, before
        self._now = step.position
        self._has_slots, self._badge = game.rules.has_slots, game.badge

    def draw(self, players: dict[Seat, Player], names: Names) -> None:
        room = _HEIGHT if self._has_slots else _HEIGHT - _MELDS_HEIGHT
        height = min(172, room / len(names))
        for place, (seat, name) in enumerate(names.items()):
            start = self._sheet.at(LEFT, _TOP - (place + 0.5) * height)
            self._draw_name(start, height, seat, name)
            draw_emblem(self._paint, ("hand", seat), start.at(42, 0), seat, players[seat], 60)
            if self._has_slots:
                self._draw_slots(start.at(_NAME, 0), height, seat)
            else:
                self._draw_hand(start.at(_NAME, 0), height, seat)
        self._draw_melds(self._sheet.at(LEFT, _TOP - room - 6))
        self._draw_centre(self._sheet.at(RIGHT - 250, _TOP - 96))

    def _draw_name(self, start: Pose, height: float, seat: Seat, name: Words) -> None:
        paint, key = self._paint, ("hand", seat)
        line = paint.colour_of(seat) if seat == self._step.actor else None
        paint.add(Box(key, start.at(_WIDTH / 2, 0), _WIDTH, height - 6, STRIP, 28, line))
        paint.text((key, "name"), start.at(82, 0), name, 26, align="left", width=190, lines=2)

    def _draw_slots(self, start: Pose, height: float, seat: Seat) -> None:
        cards, before = self._now.hands.get(seat, []), self._before.hands.get(seat, [])
        count = max(len(cards), len(before), 4)
        pitch = min((height - 18) / theme.CARD_SHAPE + 34, (_WIDTH - _NAME - 8) / count)
        numbered = pitch > 70
        width = pitch - (34 if numbered else 4)
        for index in range(count):
            card, was = _in_slot(cards, index), _in_slot(before, index)
            key, spot = ("slot", seat, index), start.at((index + 1) * pitch - width / 2 - 2, 0)
            self._draw_card(key, spot, width, card, marked=card != was)
            if numbered:
                beside = spot.at(-width / 2 - 14, 0)
                self._paint.text((key, "number"), beside, str(index + 1), theme.SMALL, theme.MIST)

    def _draw_hand(self, start: Pose, height: float, seat: Seat) -> None:
        cards = sorted(filter(None, self._now.hands.get(seat, [])), key=by_suit)
        new = Counter(cards) - Counter(filter(None, self._before.hands.get(seat, [])))
        pitch = min((height - 12) / theme.CARD_SHAPE + 3, (_WIDTH - _NAME - 8) / max(1, len(cards)))
        for index, card in enumerate(cards):
            spot = start.at((index + 0.5) * pitch, 0)
            self._draw_tile(("held", seat, index), spot, pitch, card, marked=new[card] > 0)
            new[card] -= 1

    def _draw_melds(self, corner: Pose) -> None:
        melds, before = self._now.melds, self._before.melds
        for pitch in range(56, 20, -2):
            places = _flowed([len(meld) for meld in melds], _WIDTH / pitch)
            line = pitch * theme.CARD_SHAPE + 4
            if not places or (places[-1][1] + 1) * line <= _MELDS_HEIGHT:
                break
        for number, (meld, (column, row)) in enumerate(zip(melds, places, strict=True)):
            new = Counter(meld) - Counter(before[number] if number < len(before) else [])
            for index, card in enumerate(meld):
                spot = corner.at((column + index + 0.5) * pitch, -(row + 0.5) * line)
                self._draw_tile(("meld", number, index), spot, pitch, card, marked=new[card] > 0)
                new[card] -= 1

    def _draw_centre(self, pose: Pose) -> None:
        now, held = self._now, self._step.held
        self._paint.add(CardItem("stock", pose.at(-170, 0), 124, 124 * theme.CARD_SHAPE))
        self._draw_card("top", pose, 124, now.top, marked=now.top != self._before.top)
        labels: dict[int, Words] = {
            -170: say("Stock: {n}", n=now.stock),
            0: say_in("history", "Pile"),
        }
        if held:
            self._draw_card("drawn", pose.at(170, 0), 124, held[1], marked=True)
            labels[170] = say("In hand")
        for x, label in labels.items():
            self._paint.text(("centre", x), pose.at(x, -112), label, 24, theme.MIST, width=160)

    def _draw_card(
        self, key: Key, pose: Pose, width: float, card: Card | None, marked: bool
    ) -> None:
        height, mark = width * theme.CARD_SHAPE, theme.GOLD if marked else None
        if card is None:
            line = mark or theme.OUTLINE
            self._paint.add(Box((key, "gap"), pose, width, height, None, 8, line, 2, dashed=True))
            return
        badge = self._badge(card)
        self._paint.add(CardItem((key, card), pose, width, height, card, mark=mark, badge=badge))

    def _draw_tile(self, key: Key, pose: Pose, pitch: float, card: Card, marked: bool) -> None:
        width, mark = pitch - 3, theme.GOLD if marked else None
        height = width * theme.CARD_SHAPE
        self._paint.add(CardItem((key, card), pose, width, height, card, "tile", mark))


def _in_slot(cards: Sequence[Card | None], index: int) -> Card | None:
    return cards[index] if index < len(cards) else None


def _flowed(lengths: list[int], room: float) -> list[tuple[float, int]]:
    """The column and row at which each meld starts, when they wrap like words."""
    places, column, row = [], 0.0, 0
    for length in lengths:
        if column and column + length > room:
            column, row = 0, row + 1
        places.append((column, row))
        column += length + 0.5
    return places
