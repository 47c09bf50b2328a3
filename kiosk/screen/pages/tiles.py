"""The lobby's choice of game: a large tile for each, made from its description."""

from functools import partial
from typing import NamedTuple

from kiosk.screen import theme
from kiosk.screen.effects import Glow
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Colour, Picture, Pose, Tweens, Zone
from kiosk.screen.timeline import Timeline
from kiosk.table.games import Cover, Description
from kiosk.table.inputs import Choose

_GAP, _HEIGHT = 20, 400
_UNCHOSEN = 0.86
"""How large a tile is, beside the chosen one."""


class _Layout(NamedTuple):
    width: float
    word_width: float
    card_width: float
    apart: float
    """From one card to the next."""
    rise: float
    """Of the cards, above the tile's middle."""


_UPRIGHT, _FLAT = _Layout(460, 420, 160, 108, 48), _Layout(540, 350, 132, 152, 0)


class Tiles:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._layout = _UPRIGHT if host.upright else _FLAT
        self._chosen: Description | None = None
        self._motions: dict[str, Tweens] = {}

    def draw(self, paint: Painter, middle: Pose, name: str) -> None:
        """`name` is the chosen game's, which may be one with real cards."""
        games, width = self._host.games.listed, self._layout.width
        chosen = self._host.games.base_of(name)
        self._follow(chosen, Timeline(paint.now_ns))
        step = 2 * (width + _GAP) / max(2, len(games))
        poses = [middle.at((n - (len(games) - 1) / 2) * step, 0) for n in range(len(games))]
        light = theme.faded(_colour_of(chosen), 0.5)
        paint.add(Glow("chosen", poses[games.index(chosen)], 1.7 * step, 1.7 * _HEIGHT, light))
        for game, pose in zip(games, poses, strict=True):
            scale = (step - _GAP) / width * (1 if game is chosen else _UNCHOSEN)
            with paint.together(pose, self._motions.get(game.name, ())):
                self._draw_tile(paint, pose, scale, game)
            twin = self._host.games.like(name, game)
            choose = partial(self._host.send, Choose({"game": twin.name}))
            paint.zone(Zone((game.name, "tile"), pose, width * scale, _HEIGHT * scale, tap=choose))

    def _follow(self, chosen: Description, now: Timeline) -> None:
        """A newly chosen tile springs up, and the one before it sinks back."""
        if self._chosen and self._chosen is not chosen:
            self._host.sound("flip")
            self._motions = {
                chosen.name: now.tween("scale", _UNCHOSEN, 1, 0, 0.3, "out_back"),
                self._chosen.name: now.tween("scale", 1 / _UNCHOSEN, 1, 0, 0.2, "out_quad"),
            }
        self._chosen = chosen

    def _draw_tile(self, paint: Painter, pose: Pose, scale: float, game: Description) -> None:
        key, width, height = (game.name, "tile"), self._layout.width * scale, _HEIGHT * scale
        colour, is_chosen = _colour_of(game), game is self._chosen
        rim = theme.PAPER if is_chosen else theme.mixed(colour, theme.INK, 0.25)
        paint.add(Box(key, pose, width, height, colour, 42 * scale, rim, 8, shadow=8))
        if game.cover:
            self._draw_cover(paint, pose, scale, game.name, game.cover)
        else:
            for index, side in enumerate(self._sides(pose)):
                spot = side.at(0, 0 if self._host.upright else -height / 5)
                title, room = game.rules.title, width - 40
                paint.text((key, index), spot, title, 64 * scale, bold=True, width=room)
        if is_chosen:
            corner = pose.at(width / 2 - 18, height / 2 - 26)
            paint.add(Picture((key, "tick"), corner, "moments/right", 76))

    def _draw_cover(self, paint: Painter, pose: Pose, scale: float, key: str, cover: Cover) -> None:
        """On a flat table its word is there twice, as a card's rank is."""
        layout = self._layout
        width = layout.card_width * scale
        for index, card in enumerate(cover.cards):
            offset = index - 1
            rise = layout.rise * (1 - abs(offset) / 4)
            spot = pose.at(offset * layout.apart * scale, rise * scale, -offset * 9)
            paint.add(CardItem((key, "card", index), spot, width, width * theme.CARD_SHAPE, card))
        for index, side in enumerate(self._sides(pose)):
            spot = side.at(0, -138 * scale)
            paint.add(Picture((key, "word", index), spot, cover.word, layout.word_width * scale))

    def _sides(self, pose: Pose) -> tuple[Pose, ...]:
        return (pose,) if self._host.upright else (pose, pose.at(0, 0, 180))


def _colour_of(game: Description) -> Colour:
    return theme.rgb(game.cover.colour) if game.cover else theme.GREEN
