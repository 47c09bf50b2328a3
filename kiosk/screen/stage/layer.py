"""Keeps a canvas in step with a list of items, touching only what has changed."""

from collections.abc import Iterable

from kiosk.screen.scene import Box, CardItem, Icon, Item, Key, Text
from kiosk.screen.stage.backdrop import Backdrop, Stack, split
from kiosk.screen.stage.backlog import Backlog, is_reworded
from kiosk.screen.stage.card import CardSprite
from kiosk.screen.stage.sprites import SPRITES, AnySprite, VeilSprite
from kiosk.screen.stage.viewport import Viewport

FLIGHTS_REMEMBERED = 512
NEW_PAGE = 4
"""A scene with so many times the items that it kept from the last is another page."""


class Layer:
    """Times are in seconds on the monotonic clock."""

    def __init__(self, backdrop: Backdrop | None = None) -> None:
        """What lies still goes into `backdrop`, if there is one. The rest is in `live`, over it."""
        self.live, self._backdrop = Stack(), backdrop
        self._sprites: dict[Key, AnySprite] = {}
        self._stale: set[AnySprite] = set()
        self._backlog = Backlog()
        self._aloft: set[AnySprite] = set()
        self._waiting: set[CardSprite] = set()
        self._buried: set[AnySprite] = set()
        self._pulled: set[Key] = set()
        self._restless: set[AnySprite] = set()
        self._over: list[AnySprite] = []
        self._is_stacked = True
        self._flown: dict[Key, Key] = {}
        self._view: Viewport | None = None

    @property
    def has_moving_cards(self) -> bool:
        return any(isinstance(sprite, CardSprite) for sprite in self._stale)

    def show(self, items: Iterable[Item], now: float, gradual: bool = False) -> None:
        """Even if `gradual`, a scene that is mostly new is painted whole."""
        old, new, known = self._sprites, {}, len(self._sprites)
        for item in items:
            key = item.key
            while key in new:
                # Two items with one key are a slip in a page, but no reason to hide either.
                key = (key, "again")
            sprite = old.pop(key, None)
            if sprite is None or sprite.item != item:
                sprite = self._change(sprite, item, now)
            new[key] = sprite
        if not gradual or len(new) > NEW_PAGE * (known - len(old)):
            self.catch_up()
        for sprite in old.values():
            self._drop(sprite)
        self._sprites, self._is_stacked = new, False

    def catch_up(self) -> bool:
        """Have the next `paint` do all that was put off, and say whether anything was."""
        self._admit(late := self._backlog.take_all())
        return bool(late)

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
            self._view, self._stale, self._is_stacked = view, set(self._sprites.values()), False
            self.catch_up()
        self._admit(self._backlog.take(self._stale, now, is_busy=not self._is_stacked))
        changed, buried = self._stale, self._buried
        aloft = {s for s in changed if isinstance(s, CardSprite) and s.motion.is_aloft(now)}
        self._bury({s for s in aloft if s.motion.is_waiting(now)})
        self._stale = {s for s in changed if s in self._buried or s.paint(view, now)}
        if not self._is_stacked or not changed <= self._restless:
            self._split(changed, view)
        elif aloft == self._aloft and buried == self._buried:
            return
        self._aloft, self._is_stacked = set(aloft), True
        self.live.fill(self._order())

    def face_up(self, key: Key) -> CardItem | None:
        """That card, if its face was drawn by the last `paint`."""
        card = self._sprites.get(key)
        return card.item if isinstance(card, CardSprite) and card.is_face_up else None

    def _change(self, sprite: AnySprite | None, item: Item, now: float) -> AnySprite:
        if sprite and type(sprite.item) is type(item):
            may_wait = sprite in self._backlog.sprites or is_reworded(sprite.item, item)
            sprite.change(item, now)
        else:
            if sprite:
                self._drop(sprite)
            if isinstance(item, CardItem):
                sprite = CardSprite(item, now, self._flown.pop(item.key, None))
            else:
                sprite = SPRITES[type(item)](item)
            may_wait = isinstance(item, Box | Text | Icon)
        if may_wait:
            self._backlog.sprites[sprite] = None
        else:
            self._stale.add(sprite)
        return sprite

    def _admit(self, sprites: list[AnySprite]) -> None:
        """Where they will lie is not known until they are painted, so the stacks may change."""
        if sprites:
            self._stale.update(sprites)
            self._is_stacked = False

    def _drop(self, sprite: AnySprite) -> None:
        """A card's flight is remembered, so that it is not flown again after a pause."""
        self._stale.discard(sprite)
        self._restless.discard(sprite)
        self._backlog.sprites.pop(sprite, None)
        if isinstance(sprite, CardSprite) and sprite.motion.flown is not None:
            self._flown[sprite.item.key] = sprite.motion.flown
            if len(self._flown) > FLIGHTS_REMEMBERED:
                del self._flown[next(iter(self._flown))]

    def _split(self, changed: set[AnySprite], view: Viewport) -> None:
        """A card that lands stays out of the backdrop, until that must be drawn again anyway."""
        sprites = list(self._sprites.values())
        if self._backdrop is None:
            self._over = sprites
            return
        late = self._backlog.sprites
        if not changed.union(late) <= self._restless:
            self._restless = self._stale.union(late)
        still, self._over = split(sprites, self._restless, view)
        if still != self._backdrop.stack.sprites:
            self.live.clear()
            self._backdrop.stack.fill(still)
        self._backdrop.trim(view)

    def _order(self) -> list[AnySprite]:
        """The scene's own, with each card that is aloft raised as far as the next veil."""
        order: list[AnySprite] = []
        raised: list[AnySprite] = []
        for sprite in self._over:
            if sprite in self._buried:
                continue
            if type(sprite) is VeilSprite:
                order += raised
                raised = []
            (raised if sprite in self._aloft else order).append(sprite)
        return order + raised

    def _bury(self, waiting: set[CardSprite]) -> None:
        """A back that waits to be dealt under another just like it is not even painted."""
        if waiting != self._waiting or not self._is_stacked:
            stack = [s for s in self._sprites.values() if s in waiting] if waiting else []
            tops = {(s.motion.start, s.item.mark): s for s in stack}
            self._waiting, self._buried = waiting, set(waiting.difference(tops.values()))
