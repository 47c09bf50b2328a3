"""Whatever a page draws, a television shows no print that cannot be read from a sofa."""

from msgspec.structs import replace

from kiosk.screen import theme
from kiosk.screen.scene import CardItem, Item, Text

_NARROWEST_PLAIN = 130
"""The index of a narrower card is too small, so it becomes a rank over a suit."""
_TAG = 56


def legible(item: Item) -> Item:
    if isinstance(item, Text):
        return replace(item, size=max(item.size, theme.SOFA), least=theme.SOFA)
    if isinstance(item, CardItem) and item.face and item.width < _NARROWEST_PLAIN:
        item = replace(item, style="tile")
    if isinstance(item, CardItem) and item.tag:
        return replace(item, tag=replace(item.tag, least=_TAG))
    return item
