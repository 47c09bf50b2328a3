"""Keeps a canvas in step with a list of items, touching only what has changed."""

from collections.abc import Iterable
from typing import Any

from kivy.graphics import InstructionGroup

from kiosk.screen.scene import CardItem, Item, Key
from kiosk.screen.stage.sprites import SPRITES, CardSprite, Sprite, VeilSprite
from kiosk.screen.stage.viewport import Viewport

FLIGHTS_REMEMBERED = 512
RIPPLE_S = 0.007
"""Cards that turn up together do so this far apart, so that no one frame paints all their faces."""


class Layer:
    """Times are in seconds on the monotonic clock."""

    def __init__(self) -> None:
        self.group = InstructionGroup()
        self._sprites: dict[Key, Sprite[Any]] = {}
        self._stale: set[Sprite[Any]] = set()
        self._aloft: set[Sprite[Any]] = set()
        self._pulled: set[Key] = set()
        self._stacked: list[Sprite[Any]] = []
        self._is_stacked = True
        self._flown: dict[Key, int] = {}
        self._view: Viewport | None = None

    @property
    def has_moving_cards(self) -> bool:
        return any(isinstance(sprite, CardSprite) for sprite in self._stale)

    def show(self, items: Iterable[Item], now: float) -> None:
        old, new, ripple_s = self._sprites, {}, 0.0
        for item in items:
            key = item.key
            while key in new:
                # Two items with one key are a slip in a page, but no reason to hide either.
                key = (key, "again")
            sprite = old.pop(key, None)
            if sprite is None or sprite.item != item:
                was_down = isinstance(sprite, CardSprite) and sprite.item.face is None
                sprite = self._change(sprite, item, now)
                if was_down and isinstance(sprite, CardSprite) and sprite.item.face:
                    sprite.motion.wait_to_turn(ripple_s)
                    ripple_s += RIPPLE_S
            new[key] = sprite
        for sprite in old.values():
            self._drop(sprite)
        self._sprites, self._is_stacked = new, False

    def clear(self) -> None:
        self.show([], 0)
        self._flown.clear()

    def pull(self, drags: dict[Key, tuple[float, float]], now: float) -> None:
        for key in self._pulled | drags.keys():
            if isinstance(card := self._sprites.get(key), CardSprite):
                card.motion.pull(drags.get(key), now)
                self._stale.add(card)
        self._pulled = set(drags)

    def paint(self, view: Viewport, now: float) -> None:
        if view != self._view:
            self._view, self._stale = view, set(self._sprites.values())
        self._stale = {sprite for sprite in self._stale if sprite.paint(view, now)}
        aloft = {s for s in self._stale if isinstance(s, CardSprite) and s.motion.is_aloft(now)}
        if aloft != self._aloft or not self._is_stacked:
            self._aloft = set(aloft)
            self._stack()

    def face_up(self, key: Key) -> CardItem | None:
        """That card, if its face was drawn by the last `paint`."""
        card = self._sprites.get(key)
        return card.item if isinstance(card, CardSprite) and card.is_face_up else None

    def _change(self, sprite: Sprite[Any] | None, item: Item, now: float) -> Sprite[Any]:
        if sprite and type(sprite.item) is type(item):
            sprite.change(item, now)
        else:
            if sprite:
                self._drop(sprite)
            if isinstance(item, CardItem):
                sprite = CardSprite(item, now, self._flown.pop(item.key, None))
            else:
                sprite = SPRITES[type(item)](item)
        self._stale.add(sprite)
        return sprite

    def _drop(self, sprite: Sprite[Any]) -> None:
        """A card's flight is remembered, so that it is not flown again after a pause."""
        self._stale.discard(sprite)
        if isinstance(sprite, CardSprite) and sprite.motion.flown is not None:
            self._flown[sprite.item.key] = sprite.motion.flown
            if len(self._flown) > FLIGHTS_REMEMBERED:
                del self._flown[next(iter(self._flown))]

    def _stack(self) -> None:
        order, self._is_stacked = self._order(), True
        if order == self._stacked:
            return
        self.group.clear()
        for sprite in order:
            self.group.add(sprite.group)
        self._stacked = order

    def _order(self) -> list[Sprite[Any]]:
        """The scene's own, with each card that is aloft raised as far as the next veil."""
        if not self._aloft:
            return list(self._sprites.values())
        order: list[Sprite[Any]] = []
        raised: list[Sprite[Any]] = []
        for sprite in self._sprites.values():
            if type(sprite) is VeilSprite:
                order += raised
                raised = []
            (raised if sprite in self._aloft else order).append(sprite)
        return order + raised
