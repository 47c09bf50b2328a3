"""Shares out among frames what is slow to paint: new faces, new words and new boxes.

The shares are counted, not timed, so a slow machine takes no more frames than a quick one.
"""

from collections.abc import Iterable

from kiosk.screen import theme
from kiosk.screen.scene import Item, Text
from kiosk.screen.stage.card import CardSprite
from kiosk.screen.stage.sprites import AnySprite

SHARE = 14
"""The effort for one frame, in boxes. It is about a millisecond on a desktop."""
LETTERS_IN_A_BOX = 4
FACE = 6
FACE_AREA_IN_A_BOX = 1000


def is_reworded(before: Item, after: Item) -> bool:
    return isinstance(before, Text) and isinstance(after, Text) and before.text != after.text


class Backlog:
    def __init__(self) -> None:
        self.sprites: dict[AnySprite, None] = {}
        """The oldest first. Each stays as it was last painted, if it ever was."""
        self._was_behind = False

    def take(self, moving: Iterable[AnySprite], now: float, is_busy: bool) -> list[AnySprite]:
        """This frame's share. Faces come first, and a frame with a new scene does little else."""
        left = _ripple(moving, now)
        if is_busy:
            left = min(left, SHARE / 4) if self._was_behind else 0
        taken: list[AnySprite] = []
        while self.sprites and left > 0:
            taken.append(sprite := next(iter(self.sprites)))
            del self.sprites[sprite]
            left -= _effort(sprite.item)
        self._was_behind = bool(self.sprites)
        return taken

    def take_all(self) -> list[AnySprite]:
        taken, self.sprites = list(self.sprites), {}
        return taken


def _effort(item: Item) -> float:
    if not isinstance(item, Text):
        return 1
    return 1 + len(item.text) / LETTERS_IN_A_BOX * max(1, item.size / theme.BODY) ** 2


def _ripple(moving: Iterable[AnySprite], now: float) -> float:
    """Keeps on edge the cards whose faces must wait, and gives the effort that is left."""
    cards = [s for s in moving if isinstance(s, CardSprite) and s.is_turning_up(now)]
    left: float = SHARE
    for card in sorted(cards, key=lambda card: card.item.pose):
        if left < FACE:
            card.motion.stay_on_edge(now)
        left -= max(FACE, card.item.width * card.item.height / FACE_AREA_IN_A_BOX)
    return left
