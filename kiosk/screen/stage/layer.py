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
        self._is_stacked = True

    @property
    def has_moving_cards(self) -> bool:
        return any(isinstance(s.item, CardItem) and s.due_ns < inf for s in self._sprites.values())

    @property
    def is_moving(self) -> bool:
        """Whether any tween is running or yet to come."""
        return any(sprite.due_ns < inf for sprite in self._sprites.values())

    def show(self, items: Iterable[Item], now_ns: int) -> None:
        self._items = list(items)
        old, new = self._sprites, {}
        for item in (*self._items, *self._feedback.items):
            key = item.key
            while key in new:
                # Two items with one key are a slip in a page, but no reason to hide either.
                key = (key, "again")
            sprite = old.pop(key, None)
            if sprite is None or type(sprite.item) is not type(item):
                sprite = Sprite(item, now_ns)
            elif sprite.item != item:
                sprite.change(item, now_ns)
            new[key] = sprite
        self._sprites, self._is_stacked = new, False

    def touch(self, feedback: Feedback, now_ns: int) -> None:
        before, self._feedback = self._feedback, feedback
        if feedback.items != before.items:
            self.show(self._items, now_ns)
        for key in (before.tweens.keys() | feedback.tweens.keys()) & self._sprites.keys():
            self._sprites[key].touch(feedback.tweens.get(key, ()), now_ns)

    def clear(self) -> None:
        self._feedback = Feedback({}, [])
        self.show([], 0)

    def paint(self, view: Viewport, now_ns: int) -> None:
        due = [s for s in self._sprites.values() if s.due_ns <= now_ns or view != self._view]
        for sprite in due:
            sprite.paint(view, now_ns)
        if (due or not self._is_stacked) and (order := list(self._order())) != self.drawn:
            self._stack(order)
        self._view, self._is_stacked = view, True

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
    """Flying cards last. Of any that wait on one spot, as for a deal, the top one is enough."""
    tops = {(round(s.look.pose.x, 3), round(s.look.pose.y, 3)): s for s in aloft}
    return sorted(tops.values(), key=lambda sprite: sprite.look.lift > 0)
