"""Keeps a canvas in step with a list of items, touching only what has changed."""

from collections.abc import Iterable

from kiosk.screen.scene import CardItem, Item, Key
from kiosk.screen.stage.backdrop import Stack, split
from kiosk.screen.stage.sprites import SPRITES, AnySprite, CardSprite, VeilSprite
from kiosk.screen.stage.viewport import Viewport

FLIGHTS_REMEMBERED = 512
FACES_IN_A_FRAME = 12_000
"""In square pixels. Painting a face takes a millisecond, so a reveal ripples across the table."""
LEAST_FACE = 4_000


class Layer:
    """Times are in seconds on the monotonic clock."""

    def __init__(self, backdrop: Stack | None = None) -> None:
        """What lies still goes into `backdrop`, if there is one. The rest is in `live`, over it."""
        self.live, self._backdrop = Stack(), backdrop
        self._sprites: dict[Key, AnySprite] = {}
        self._stale: set[AnySprite] = set()
        self._aloft: set[AnySprite] = set()
        self._pulled: set[Key] = set()
        self._restless: set[AnySprite] = set()
        self._over: list[AnySprite] = []
        self._is_stacked = True
        self._flown: dict[Key, int] = {}
        self._view: Viewport | None = None

    @property
    def has_moving_cards(self) -> bool:
        return any(isinstance(sprite, CardSprite) for sprite in self._stale)

    def show(self, items: Iterable[Item], now: float) -> None:
        old, new = self._sprites, {}
        for item in items:
            key = item.key
            while key in new:
                # Two items with one key are a slip in a page, but no reason to hide either.
                key = (key, "again")
            sprite = old.pop(key, None)
            if sprite is None or sprite.item != item:
                sprite = self._change(sprite, item, now)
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
            self._view, self._stale, self._is_stacked = view, set(self._sprites.values()), False
        self._ripple(now)
        changed, self._stale = self._stale, {s for s in self._stale if s.paint(view, now)}
        aloft = {s for s in self._stale if isinstance(s, CardSprite) and s.motion.is_aloft(now)}
        if not self._is_stacked or not changed <= self._restless:
            self._split(changed, view)
        elif aloft == self._aloft:
            return
        self._aloft, self._is_stacked = set(aloft), True
        self.live.fill(self._order())

    def face_up(self, key: Key) -> CardItem | None:
        """That card, if its face was drawn by the last `paint`."""
        card = self._sprites.get(key)
        return card.item if isinstance(card, CardSprite) and card.is_face_up else None

    def _change(self, sprite: AnySprite | None, item: Item, now: float) -> AnySprite:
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

    def _drop(self, sprite: AnySprite) -> None:
        """A card's flight is remembered, so that it is not flown again after a pause."""
        self._stale.discard(sprite)
        self._restless.discard(sprite)
        if isinstance(sprite, CardSprite) and sprite.motion.flown is not None:
            self._flown[sprite.item.key] = sprite.motion.flown
            if len(self._flown) > FLIGHTS_REMEMBERED:
                del self._flown[next(iter(self._flown))]

    def _ripple(self, now: float) -> None:
        cards = [s for s in self._stale if isinstance(s, CardSprite) and s.is_turning_up(now)]
        left: float = FACES_IN_A_FRAME
        for card in sorted(cards, key=lambda card: card.item.pose):
            if left < LEAST_FACE:
                card.motion.stay_on_edge(now)
            left -= max(LEAST_FACE, card.item.width * card.item.height)

    def _split(self, changed: set[AnySprite], view: Viewport) -> None:
        """A card that lands stays out of the backdrop, until that must be drawn again anyway."""
        sprites = list(self._sprites.values())
        if self._backdrop is None:
            self._over = sprites
            return
        if not changed <= self._restless:
            self._restless = set(self._stale)
        still, self._over = split(sprites, self._restless, view)
        if still != self._backdrop.sprites:
            self.live.clear()
            self._backdrop.fill(still)

    def _order(self) -> list[AnySprite]:
        """The scene's own, with each card that is aloft raised as far as the next veil."""
        order: list[AnySprite] = []
        raised: list[AnySprite] = []
        for sprite in self._over:
            if type(sprite) is VeilSprite:
                order += raised
                raised = []
            (raised if sprite in self._aloft else order).append(sprite)
        return order + raised
