"""Draws what lies still once, into a picture, so that a frame costs little more than what moves."""

from kivy.graphics import Callback, Fbo, InstructionGroup

from kiosk.screen.stage import shapes
from kiosk.screen.stage.felt import copy_of, felt
from kiosk.screen.stage.sdl import gl_function
from kiosk.screen.stage.sprites import AnySprite
from kiosk.screen.stage.viewport import Viewport

SLACK = 1.25


class Stack:
    """Sprites in the order that they are drawn."""

    def __init__(self) -> None:
        self.group = InstructionGroup()
        self.sprites: list[AnySprite] = []

    def clear(self) -> None:
        self.group.clear()
        self.sprites = []

    def fill(self, sprites: list[AnySprite]) -> None:
        if sprites != self.sprites:
            self.clear()
            self.sprites = sprites
            for sprite in sprites:
                self.group.add(sprite.group)


class Backdrop:
    """The felt and the still sprites. Kivy draws them again only when one of them changes."""

    def __init__(self, view: Viewport) -> None:
        self.stack = Stack()
        self.group = InstructionGroup()
        self._buffer = Fbo(size=(view.width, view.height))
        self.resize(view)

    def resize(self, view: Viewport) -> None:
        self._buffer.size = size = view.width, view.height
        self._buffer.clear()
        self._buffer.add(felt(*size).group)
        self._buffer.add(self.stack.group)
        # Or the driver would wait for the picture inside a call of Kivy's, and hold up the lamps.
        finish = gl_function("glFinish")
        self._buffer.add(Callback(lambda _: finish()))
        self._felt, self._copy, self._taken = felt(*size), copy_of(self._buffer.texture), 0
        self._copy.cover([])
        self.group.clear()
        # The copy goes first, since a driver may finish all that came before it to read a picture.
        for part in (self._buffer, self._copy.group, self._felt.group):
            self.group.add(part)

    def trim(self, view: Viewport) -> None:
        """Copy the picture only where something lies. Bare felt is quicker to shade than copy."""
        taken = 0
        for sprite in self.stack.sprites:
            taken |= sprite.cells(view)
        # Copying a little too much is cheaper than cutting the window anew at every change.
        if (taken | self._taken).bit_count() < SLACK * taken.bit_count():
            taken |= self._taken
        if taken != self._taken:
            self._taken = taken
            inside, outside = shapes.areas(taken, (view.width, view.height))
            self._copy.cover(inside)
            self._felt.cover(outside)


def split(
    sprites: list[AnySprite], restless: set[AnySprite], view: Viewport
) -> tuple[list[AnySprite], list[AnySprite]]:
    """Those for the backdrop, and those for every frame: the restless, and all that lie on them."""
    if not restless:
        return sprites, []
    still: list[AnySprite] = []
    live: list[AnySprite] = []
    taken = 0
    for sprite in sprites:
        if sprite in restless or (taken and taken & sprite.cells(view)):
            taken |= sprite.cells(view)
            live.append(sprite)
        else:
            still.append(sprite)
    return still, live
