"""Keeps a canvas in step with a scene's items, touching only what has changed."""

from collections.abc import Iterable, Iterator
from math import inf

from kivy.graphics import Callback, Canvas

from kiosk.screen.scene import CardItem, Item, Key, Veil
from kiosk.screen.stage.feedback import Feedback
from kiosk.screen.stage.sprite import Sprite
from kiosk.screen.stage.viewport import Viewport

SPRITES_BETWEEN_CALLBACKS = 16


class Layer:
    def __init__(self) -> None:
        self.canvas = Canvas()
        self.drawn: list[Sprite] = []
        """The sprites on the canvas, from the bottom up."""
        self._sprites: dict[Key, Sprite] = {}
        self._items: list[Item] = []
        self._feedback = Feedback({}, [])
        self._view: Viewport | None = None
        self._due_ns = -inf
        """When any sprite next needs painting, so that a still table looks at none."""

    @property
    def has_moving_cards(self) -> bool:
        return any(isinstance(s.item, CardItem) and s.due_ns < inf for s in self._sprites.values())

    @property
    def is_moving(self) -> bool:
        """Whether any tween is running or yet to come."""
        return self._due_ns < inf

    def show(self, items: Iterable[Item], now_ns: int) -> None:
        self._items = list(items)
        old, new = self._sprites, {}
        for item in (*self._items, *self._feedback.items):
            key = item.key
            while key in new:
                # Two items with one key are a slip in a page, but no reason to hide either.
                key = (key, "again")
            sprite = old.get(key)
            if sprite is None or type(sprite.item) is not type(item):
                sprite = Sprite(item, now_ns)
            elif sprite.item != item:
                sprite.change(item, now_ns)
            new[key] = sprite
        for key, sprite in old.items():
            if new.get(key) is not sprite:
                sprite.discard()
        self._sprites, self._due_ns = new, -inf

    def touch(self, feedback: Feedback, now_ns: int) -> None:
        before, self._feedback = self._feedback, feedback
        if feedback.items != before.items:
            self.show(self._items, now_ns)
        for key in (before.tweens.keys() | feedback.tweens.keys()) & self._sprites.keys():
            self._sprites[key].touch(feedback.tweens.get(key, ()), now_ns)
            self._due_ns = min(self._due_ns, self._sprites[key].due_ns)

    def clear(self) -> None:
        self._feedback = Feedback({}, [])
        self.show([], 0)

    def paint(self, view: Viewport, now_ns: int) -> None:
        is_resized, sprites = view != self._view, self._sprites.values()
        if now_ns < self._due_ns and not is_resized:
            return
        for sprite in sprites:
            if is_resized or sprite.due_ns <= now_ns:
                sprite.paint(view, now_ns)
        if (order := list(self._order())) != self.drawn:
            self._stack(order)
        self._view, self._due_ns = view, min((sprite.due_ns for sprite in sprites), default=inf)

    def face_up(self, key: Key) -> CardItem | None:
        """That card, if its face was drawn by the last `paint`."""
        sprite = self._sprites.get(key)
        card = sprite.item if sprite and sprite.is_face_up and sprite in self.drawn else None
        return card if isinstance(card, CardItem) else None

    def _stack(self, order: list[Sprite]) -> None:
        """Kivy keeps the interpreter while it draws. Each callback lets a lamp's thread have it."""
        self.canvas.clear()
        for n, sprite in enumerate(order):
            if n % SPRITES_BETWEEN_CALLBACKS == 0:
                self.canvas.add(Callback(lambda _: None))
            self.canvas.add(sprite.meshes.group)
        self.drawn = order

    def _order(self) -> Iterator[Sprite]:
        """The scene's own, with each card that is aloft raised as far as the next veil."""
        aloft: list[Sprite] = []
        for sprite in self._sprites.values():
            if not sprite.look.is_visible:
                continue
            if isinstance(sprite.item, Veil):
                yield from _piled(aloft)
                aloft = []
            if sprite.is_aloft:
                aloft.append(sprite)
            else:
                yield sprite
        yield from _piled(aloft)


def _piled(aloft: list[Sprite]) -> list[Sprite]:
    """Flying cards last."""
    return sorted(aloft, key=lambda sprite: sprite.look.lift > 0)
