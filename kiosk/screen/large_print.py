"""Large print, for a part of the screen that is one person's."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from kiosk.screen.painter import Painter
from kiosk.screen.scene import WIDTH, Stage, Text
from kiosk.screen.wrap import lines_of

_STEP = 0.1


@contextmanager
def enlarged(paint: Painter, stage: Stage, scale: float) -> Iterator[None]:
    """Each text that is drawn inside grows by `scale`, or by as much as its width has room for.

    One that is given no width, as on a badge, stays as it is.
    """
    items, first = paint.scene.items, len(paint.scene.items)
    yield
    if scale > 1:
        drawn = items[first:]
        items[first:] = [_grown(stage, i, scale) if isinstance(i, Text) else i for i in drawn]


def _grown(stage: Stage, text: Text, scale: float) -> Text:
    while text.width < WIDTH and scale > 1 + _STEP / 2:
        size = text.size * scale
        lines = lines_of(stage, text.text, size, text.width, bold=text.bold)
        widest = max(stage.measure(line, size, text.bold) for line in lines)
        if len(lines) <= text.lines and widest <= text.width:
            return replace(text, size=size)
        scale -= _STEP
    return text
