"""Bare Kivy draws the frames that the table drew: the same triangles of the same textures.

Its textures and instructions are all made before the clock starts, and it lays nothing out.
"""

import time

from kivy.base import EventLoop
from kivy.graphics import (
    Canvas,
    Color,
    InstructionGroup,
    Mesh,
    PopMatrix,
    PushMatrix,
    Rotate,
    Scale,
    Translate,
)


def replay(stage, frames):
    """The milliseconds that each frame takes in Kivy's own loop, over the table's backdrop."""
    made, times = {}, []
    prepared = [[_group(drawn, made) for drawn in frame] for frame in frames]
    window, canvas = EventLoop.window, Canvas()
    window.canvas.remove(stage.layer.canvas)
    window.canvas.add(canvas)
    for groups in prepared:
        began = time.perf_counter()
        canvas.clear()
        for group in groups:
            canvas.add(group)
        EventLoop.idle()
        window.mainloop()
        times.append(1000 * (time.perf_counter() - began))
    window.canvas.remove(canvas)
    window.canvas.add(stage.layer.canvas)
    return times


def _group(drawn, made):
    """What lies still from frame to frame keeps its instructions."""
    patches, (x, y, angle), scale, opacity = drawn
    key = id(patches), *drawn[1:]
    if key not in made:
        made[key] = group = InstructionGroup()
        for step in (PushMatrix(), Translate(x, y), Rotate(angle=angle), Scale(scale, scale, 1)):
            group.add(step)
        for texture, (*rgb, alpha), vertices, indices in patches:
            group.add(Color(*rgb, alpha * opacity))
            group.add(Mesh(mode="triangles", texture=texture, vertices=vertices, indices=indices))
        group.add(PopMatrix())
    return made[key]
