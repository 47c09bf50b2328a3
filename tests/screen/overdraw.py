"""How much a frame blends. A Pi 4 keeps its pace up to about three whole screens."""

from typing import NamedTuple

from kiosk.screen.scene import Pose

MOST_SCREENS = 3


class Drawn(NamedTuple):
    """One item of a frame, in the window's pixels."""

    patches: list
    pose: Pose
    scale: float
    opacity: float


def last_frame(stage):
    meshes = (sprite.meshes for sprite in stage.layer.drawn)
    return [Drawn(each.patches, each.pose, each.scale, each.opacity) for each in meshes]


def screens_blended(stage, frame=None):
    """The area of a frame, or of the last, in windows. The backdrop is copied, not blended."""
    view, area = stage.view, 0
    for patches, pose, scale, _ in frame or last_frame(stage):
        for _, _, vertices, indices in patches:
            xys = zip(vertices[0::4], vertices[1::4], strict=True)
            points = [pose.at(x * scale, y * scale)[:2] for x, y in xys]
            for n in range(0, len(indices), 3):
                triangle = [points[index] for index in indices[n : n + 3]]
                area += _area(_inside(triangle, view.width, view.height))
    return area / (view.width * view.height)


def _inside(polygon, width, height):
    for axis, edge, side in ((0, 0, 1), (0, width, -1), (1, 0, 1), (1, height, -1)):
        kept = []
        for a, b in _sides(polygon):
            depth_a, depth_b = side * (a[axis] - edge), side * (b[axis] - edge)
            if depth_a >= 0:
                kept.append(a)
            if depth_a * depth_b < 0:
                part = depth_a / (depth_a - depth_b)
                kept.append((a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part))
        polygon = kept
    return polygon


def _area(polygon):
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in _sides(polygon))) / 2


def _sides(polygon):
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)
