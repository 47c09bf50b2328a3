"""Draws several items into one texture, so that a card or a shower of confetti is one mesh."""

from collections.abc import Iterable
from functools import cache

from kivy.graphics import Color, Rectangle

from kiosk.screen import theme
from kiosk.screen.scene import HEIGHT, WIDTH, Item, Pose
from kiosk.screen.stage.drawing import patches
from kiosk.screen.stage.meshes import Meshes
from kiosk.screen.stage.offscreen import captured, unblended
from kiosk.screen.stage.shapes import Texture
from kiosk.screen.stage.tweens import Appearance
from kiosk.screen.stage.viewport import Viewport

_LIFE_SIZE = Viewport(WIDTH, HEIGHT)


@cache
def _meshes(place: int) -> Meshes:
    """Making instructions takes longer than drawing them, so each print uses those of the last."""
    return Meshes()


def printed(items: Iterable[Item], width: int, height: int) -> Texture:
    """The items are laid out in pixels, round the texture's centre."""
    # Clear pixels are paper too, or the edges would be dark.
    ground = Color(*theme.faded(theme.PAPER, 0)), Rectangle(size=(width, height))
    instructions, centre = unblended(*ground), Pose(width / 2, height / 2)
    for n, item in enumerate(items):
        meshes = _meshes(n)
        meshes.fill(patches(item, Appearance(item.pose), _LIFE_SIZE), item.opacity)
        meshes.place(centre.at(*item.pose), 1)
        instructions.append(meshes.group)
    return captured(instructions, width, height)
