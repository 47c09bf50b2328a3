"""The canvas instructions for each kind of item but a card. Made once, and changed in place."""

from math import ceil
from typing import Any, Generic, TypeAlias, TypeVar

from kivy.graphics import Color, InstructionGroup, Mesh

from kiosk.screen.scene import (
    Bitmap,
    Box,
    Colour,
    Icon,
    Item,
    Pose,
    Ring,
    Text,
    Veil,
)
from kiosk.screen.stage import shapes, textures
from kiosk.screen.stage.textures import Picture
from kiosk.screen.stage.viewport import Viewport

WHITE: Colour = (1, 1, 1, 1)

Kind = TypeVar("Kind", bound=Item)


class Patch:
    """Some triangles of one picture, in one tint."""

    def __init__(self) -> None:
        self._colour, self._mesh = self.instructions = Color(), Mesh(mode="triangles")
        self.vertices: list[float] = []
        self._tint = WHITE
        self._indices: list[int] = []

    def set(
        self,
        picture: Picture,
        tint: Colour,
        vertices: list[float],
        indices: list[int] = shapes.QUAD,
    ) -> None:
        self._mesh.texture = picture
        self._mesh.vertices = self.vertices = vertices
        if indices is not self._indices:
            self._mesh.indices = self._indices = indices
        if tint != self._tint:
            self._colour.rgba = self._tint = tint

    def stamp(self, picture: Picture, tint: Colour, pose: Pose) -> None:
        """The picture pixel for pixel."""
        self.set(picture, tint, shapes.quad(shapes.snapped(pose, *picture.size), *picture.size))


class Sprite(Generic[Kind]):
    def __init__(self, item: Kind) -> None:
        self.item = item
        self.group = InstructionGroup()
        self._patches: list[Patch] = []
        self._spares: list[Patch] = []
        self._cells = 0
        self._cells_in: Viewport | None = None

    def change(self, item: Kind, now: float) -> None:
        self.item = item

    def paint(self, view: Viewport, now: float) -> bool:
        """Bring the instructions up to date, and say whether the next frame will differ."""
        raise NotImplementedError

    def cells(self, view: Viewport) -> int:
        """Where it is, and will be until its item changes, other than while it is aloft."""
        if self._cells_in is not view:
            self._cells, self._cells_in = self._find_cells(view), view
        return self._cells

    def _find_cells(self, view: Viewport) -> int:
        """No patch reaches beyond the first."""
        if not self._patches:
            return 0
        vertices = self._patches[0].vertices
        return shapes.cells(vertices[0::4], vertices[1::4], (view.width, view.height))

    def patches(self, count: int) -> list[Patch]:
        self._cells_in = None
        while len(self._patches) > count:
            self._spares.append(patch := self._patches.pop())
            for instruction in patch.instructions:
                self.group.remove(instruction)
        while len(self._patches) < count:
            self._patches.append(patch := self._spares.pop() if self._spares else Patch())
            for instruction in patch.instructions:
                self.group.add(instruction)
        return self._patches


AnySprite: TypeAlias = Sprite[Any]


class BoxSprite(Sprite[Box]):
    def paint(self, view: Viewport, now: float) -> bool:
        box = self.item
        coats = [(box.fill, 0), (box.line, view.pixels(box.line_width))]
        coats = [coat for coat in coats if coat[0] and box.width > 0 and box.height > 0]
        width, height = view.pixels(box.width), view.pixels(box.height)
        radius = min(round(box.radius * view.scale), width / 2, height / 2)
        pose = view.to_window(box.pose)
        for patch, (colour, line) in zip(self.patches(len(coats)), coats, strict=True):
            corner = max(ceil(radius), line) + 2
            if line and box.dashed:
                picture = textures.rounded(width, height, radius, line, dashed=True)
            else:
                side = 2 * corner
                picture = textures.rounded(min(side, width), min(side, height), radius, line)
            size, tint = (width + 2, height + 2), colour or WHITE
            if picture.size == size and not box.dashed:
                patch.stamp(picture, tint, pose)
            else:
                vertices = shapes.sliced(pose, size, picture.size, corner)
                patch.set(picture, tint, vertices, shapes.FRAME if line else shapes.FILLED)
        return False


class VeilSprite(Sprite[Veil]):
    def paint(self, view: Viewport, now: float) -> bool:
        whole = shapes.quad(Pose(view.width / 2, view.height / 2), view.width, view.height)
        self.patches(1)[0].set(None, self.item.fill, whole)
        return False


class TextSprite(Sprite[Text]):
    def paint(self, view: Viewport, now: float) -> bool:
        text = self.item
        for patch in self.patches(1 if text.text.strip() and text.size > 0 else 0):
            picture = textures.words(
                text.text, text.size, text.bold, text.align, text.width, text.lines, view.scale
            )
            side = {"left": 1, "center": 0, "right": -1}[text.align]
            pose = view.to_window(text.pose).at(side * (picture.width / 2 - 1), 0)
            patch.stamp(picture, text.colour, pose)
        return False


class IconSprite(Sprite[Icon]):
    def paint(self, view: Viewport, now: float) -> bool:
        picture = textures.icon(self.item.name, view.pixels(self.item.size))
        self.patches(1)[0].stamp(picture, self.item.colour, view.to_window(self.item.pose))
        return False


class BitmapSprite(Sprite[Bitmap]):
    def paint(self, view: Viewport, now: float) -> bool:
        """Unless they are tiny, its squares are of whole pixels, and white fills what is left."""
        picture, side = textures.bitmap(self.item.rows), view.pixels(self.item.size)
        square = side / max(picture.size)
        if square >= 4:
            square //= 1
        size = square * picture.width, square * picture.height
        pose = view.to_window(self.item.pose)
        paper, ink = self.patches(2)
        paper.set(None, WHITE, shapes.quad(shapes.snapped(pose, side, side), side, side))
        ink.set(picture, WHITE, shapes.quad(shapes.snapped(pose, *size), *size))
        return False


class RingSprite(Sprite[Ring]):
    def paint(self, view: Viewport, now: float) -> bool:
        ring, part = self.item, 1.0
        if ring.span_ns:
            start_ns, end_ns = ring.span_ns
            part = min(1, (end_ns - now * 1e9) / max(1, end_ns - start_ns))
        if part <= 0:
            self.patches(0)
            return False
        pose, radius = view.to_window(ring.pose), ring.radius * view.scale
        width = view.pixels(ring.width)
        # Round ends would show through a translucent arc, so that one has none.
        band, *ends = self.patches(3 if part < 1 and ring.colour[3] == 1 else 1)
        arc = shapes.arc(pose, radius, width + 2, part)
        band.set(textures.rounded(4, width, 0), ring.colour, arc, shapes.ARC)
        for end, turn in zip(ends, (0, -360 * part), strict=False):
            dot = shapes.quad(pose.at(0, 0, turn).at(0, radius), width + 2, width + 2)
            end.set(textures.rounded(width, width, width / 2), ring.colour, dot)
        return ring.span_ns is not None

    def _find_cells(self, view: Viewport) -> int:
        x, y, _ = view.to_window(self.item.pose)
        reach = (self.item.radius + self.item.width) * view.scale + 2
        return shapes.cells((x,), (y,), (view.width, view.height), (reach, reach))


SPRITES: dict[type[Item], type[AnySprite]] = {
    Box: BoxSprite,
    Veil: VeilSprite,
    Text: TextSprite,
    Icon: IconSprite,
    Bitmap: BitmapSprite,
    Ring: RingSprite,
}
