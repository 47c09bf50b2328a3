"""One item on the stage, from the scene that brings it to the scene that takes it away."""

from functools import cached_property
from math import inf

from kiosk.screen.scene import CardItem, Item, Ring, Tween, Tweens
from kiosk.screen.stage import cards, confetti, light, motion  # noqa: F401 (to register)
from kiosk.screen.stage.drawing import patches
from kiosk.screen.stage.meshes import Meshes
from kiosk.screen.stage.tweens import Appearance, look_of, next_change_ns
from kiosk.screen.stage.viewport import Viewport
from kiosk.screen.timeline import Timeline


class Sprite:
    def __init__(self, item: Item, now_ns: int) -> None:
        self.item = item
        self.look = Appearance(item.pose)
        """As it was last painted."""
        self.due_ns = -inf
        """When it next needs painting."""
        self.is_aloft = False
        """It is a card that is off the table, or has yet to reach its place."""
        self._way: Tweens = ()
        self._turn: Tweens = ()
        self._touch: Tweens = ()
        self._drawn: object = None
        self.change(item, now_ns)

    @cached_property
    def meshes(self) -> Meshes:
        """Made when it is first seen, so that a deal's first frame does not make every card."""
        return Meshes()

    @property
    def is_face_up(self) -> bool:
        card, look = self.item, self.look
        return isinstance(card, CardItem) and look.is_visible and cards.is_face_up(card, look)

    def change(self, item: Item, now_ns: int) -> None:
        """The new item is of the same kind as the last."""
        before, self.item, self.due_ns = self.item, item, -inf
        if isinstance(item, CardItem) and isinstance(before, CardItem):
            self._follow(before, item, now_ns)

    def touch(self, tweens: Tweens, now_ns: int) -> None:
        """A finger presses or drags it. With no tweens it is let go, and springs back."""
        if tweens == self._touch:
            return
        if not tweens:
            look = look_of(self.item.pose, self._way + self._touch, now_ns)
            self._way = motion.glide(look, self.item, now_ns)
        self._touch, self.due_ns = tweens, -inf

    def paint(self, view: Viewport, now_ns: int) -> None:
        item, tweens = self.item, self._tweens()
        self.look = look = look_of(item.pose, tweens, now_ns)
        self.due_ns = next_change_ns(tweens, now_ns)
        is_card = isinstance(item, CardItem)
        self.is_aloft = is_card and (look.lift > 0 or motion.is_on_its_way(tweens, now_ns))
        if not look.is_visible:
            return
        drawn = item, view, look if is_card else look.part
        shown = self.meshes.patches if drawn == self._drawn else patches(item, look, view)
        self.meshes.fill(shown, item.opacity * look.opacity)
        self.meshes.place(view.to_window(look.pose), look.scale)
        self._drawn = drawn

    def discard(self) -> None:
        """Kivy's instructions point back at their group, so they would await a full collection."""
        if self._drawn:
            self.meshes.group.clear()

    def _tweens(self) -> Tweens:
        item = self.item
        tweens = item.tweens + self._way + self._turn + self._touch
        if isinstance(item, Ring) and item.span_ns:
            return (*tweens, Tween("part", 1, 0, *item.span_ns))
        return tweens

    def _follow(self, before: CardItem, card: CardItem, now_ns: int) -> None:
        """Unless it brings tweens of its own, it glides to a new place and turns up a new face."""
        if card.tweens and card.tweens != before.tweens:
            self._way = self._turn = ()
            return
        if (card.pose, card.width) != (before.pose, before.width):
            look = look_of(before.pose, self._way, now_ns)
            look = look._replace(scale=look.scale * before.width / card.width)
            self._way = motion.glide(look, card, now_ns)
        if card.face is None or before.face is None:
            is_turning = any(t.property == "turn" and t.until_ns > now_ns for t in card.tweens)
            self._turn = Timeline(now_ns).turn_up(0) if card.face and not is_turning else ()
