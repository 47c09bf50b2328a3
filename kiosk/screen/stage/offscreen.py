"""Draws into a new texture instead of the window."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from kivy.graphics import Callback, Fbo, opengl
from kivy.graphics import texture as kivy_texture

from kiosk.screen.stage.shapes import Texture

LARGEST = 768
"""The most pixels that such a texture may have each way."""


@cache
def _buffer() -> Fbo:
    """One serves all, since each would compile a shader of its own."""
    return Fbo(size=(LARGEST, LARGEST))


def blank(width: int, height: int) -> Texture:
    return kivy_texture.Texture.create(size=(width, height), colorfmt="rgba")


def captured(instructions: Iterable[Any], width: int, height: int) -> Texture:
    buffer, texture = _buffer(), blank(width, height)
    for instruction in instructions:
        buffer.add(instruction)
    buffer.draw()
    buffer.clear()
    buffer.bind()
    texture.bind()
    opengl.glCopyTexSubImage2D(opengl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height)
    buffer.release()
    return texture


def unblended(*instructions: Any) -> list[Any]:
    """They replace what lies under them, clear pixels too."""
    stop = Callback(lambda _: opengl.glDisable(opengl.GL_BLEND))
    return [stop, *instructions, Callback(lambda _: opengl.glEnable(opengl.GL_BLEND))]
