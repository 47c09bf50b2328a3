"""A card's canvas instructions, which follow its motion from frame to frame."""

from collections.abc import Iterator
from math import hypot

from kiosk.screen import theme
from kiosk.screen.scene import CardItem, Colour, Key
from kiosk.screen.stage import faces, shapes, textures
from kiosk.screen.stage.motion import Motion
from kiosk.screen.stage.sprites import WHITE, Sprite
from kiosk.screen.stage.textures import Picture
from kiosk.screen.stage.viewport import Viewport

DIMMED: Colour = (0.62, 0.66, 0.66, 1)
LARGEST_TAG = 34


class CardSprite(Sprite[CardItem]):
    def __init__(self, item: CardItem, now: float, flown: Key | None) -> None:
        super().__init__(item)
        self.motion = Motion(item, now, flown)
        self.is_face_up: bool | None = None
        """As it was last painted."""

    def is_turning_up(self, now: float) -> bool:
        return self.is_face_up is False and self.motion.side(now)[0] is not None

    def change(self, item: CardItem, now: float) -> None:
        self.item, self._cells_in = item, None
        self.motion.aim(item, now)

    def paint(self, view: Viewport, now: float) -> bool:
        card, motion = self.item, self.motion
        face, seen = motion.side(now)
        self.is_face_up = face is not None
        _, width, height = motion.largest(now)
        style = card.style if face else "plain"
        picture = textures.card(face, style, view.pixels(width), view.pixels(height), card.mark)
        place, tint = motion.place(now), DIMMED if card.dim else WHITE
        pose = view.to_window(place.pose)
        if motion.is_still(now):
            coats = [(picture, tint), *(_tag(card, view) if face is None else ())]
            for patch, (coat, colour) in zip(self.patches(len(coats)), coats, strict=True):
                patch.stamp(coat, colour, pose)
            return False
        across, up = seen * place.width / max(width, 1), place.height / max(height, 1)
        vertices = shapes.quad(pose, picture.width * across, picture.height * up)
        self.patches(1)[0].set(picture, tint, vertices)
        return True

    def _find_cells(self, view: Viewport) -> int:
        start, end = self.motion.track()
        (_, _, angle), width, height = end
        if start.pose.angle != angle or angle % 90:
            width = height = max(hypot(width, height), hypot(start.width, start.height))
        else:
            width, height = max(width, start.width), max(height, start.height)
        if (angle - view.rotate) % 180:
            width, height = height, width
        x, y, _ = view.to_window(end.pose)
        x0, y0, _ = (x, y, 0) if start is end else view.to_window(start.pose)
        margin = 2 * faces.margin(view.pixels(max(start.width, end.width)))
        reach = width * view.scale / 2 + margin, height * view.scale / 2 + margin
        return shapes.cells((x0, x), (y0, y), (view.width, view.height), reach)


def _tag(card: CardItem, view: Viewport) -> Iterator[tuple[Picture, Colour]]:
    """A light disc has a dark rim, to set it off from the card's back."""
    if tag := card.tag:
        size = min(LARGEST_TAG, card.width * 0.62)
        side = view.pixels(size)
        yield textures.rounded(side, side, side / 2), tag.fill
        if tag.fill != theme.INK:
            yield textures.rounded(side, side, side / 2, view.pixels(2)), theme.INK
        number, height = str(tag.number), round(size * 0.6)
        yield textures.words(number, height, True, "center", size, 1, view.scale), tag.ink
