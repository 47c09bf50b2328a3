"""Draws several items into one texture, so that a card or a shower of confetti is one mesh."""

from collections.abc import Iterable
from functools import cache

from kivy.graphics import ClearBuffers, ClearColor, Fbo, opengl

from kiosk.screen import theme
from kiosk.screen.scene import HEIGHT, WIDTH, Item, Pose
from kiosk.screen.stage import textures
from kiosk.screen.stage.drawing import patches
from kiosk.screen.stage.meshes import SHARP_SHADER, Meshes
from kiosk.screen.stage.shapes import Texture
from kiosk.screen.stage.tweens import Look
from kiosk.screen.stage.viewport import Viewport

LARGEST = 768
"""The most pixels that a printed texture may have each way."""
_LIFE_SIZE = Viewport(WIDTH, HEIGHT)


@cache
def _sheet() -> Fbo:
    return Fbo(size=(LARGEST, LARGEST), fs=SHARP_SHADER)


@cache
def _meshes(place: int) -> Meshes:
    """Making instructions takes longer than drawing them, so each print uses those of the last."""
    return Meshes()


def printed(items: Iterable[Item], width: int, height: int) -> Texture:
    """The items are laid out in pixels, round the texture's centre."""
    sheet, centre = _sheet(), Pose(width / 2, height / 2)
    with sheet:
        # Clear pixels are paper too, or the edges would be dark.
        ClearColor(*theme.faded(theme.PAPER, 0))
        ClearBuffers()
    for n, item in enumerate(items):
        meshes = _meshes(n)
        meshes.fill(patches(item, Look(item.pose), _LIFE_SIZE), item.opacity)
        meshes.place(centre.at(*item.pose), 1)
        sheet.add(meshes.group)
    sheet.draw()
    sheet.clear()
    texture = textures.blank(width, height)
    sheet.bind()
    texture.bind()
    opengl.glCopyTexSubImage2D(opengl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height)
    sheet.release()
    return texture
