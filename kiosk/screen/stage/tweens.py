"""What an item's tweens make of it at a given time."""

from collections.abc import Callable
from math import inf, pi, sin
from typing import NamedTuple

from kivy.animation import AnimationTransition

from kiosk.screen.scene import Pose, Tween, Tweens

_RETURNING: dict[str, Callable[[float], float]] = {
    "arch": lambda gone: sin(pi * gone),
    "shake": lambda gone: sin(6 * pi * gone) * (1 - gone),
}
_MULTIPLIED = "scale", "opacity", "part"


class Appearance(NamedTuple):
    pose: Pose
    scale: float = 1
    opacity: float = 1
    lift: float = 0
    turn: float = 0
    part: float = 1

    @property
    def is_visible(self) -> bool:
        return self.opacity > 0 and self.scale > 0


def value_of(tween: Tween, now_ns: int) -> float:
    _, start, end, from_ns, until_ns, easing, _ = tween
    if now_ns >= until_ns:
        return start if easing in _RETURNING else end
    if now_ns <= from_ns:
        return start
    ease = _RETURNING.get(easing) or getattr(AnimationTransition, easing)
    return start + (end - start) * ease((now_ns - from_ns) / (until_ns - from_ns))


def look_of(pose: Pose, tweens: Tweens, now_ns: int) -> Appearance:
    """The motions about each centre are applied in turn: the item's own, then its groups'."""
    if not tweens:
        return Appearance(pose)
    motions: dict[Pose | None, dict[str, float]] = {None: {}}
    for tween in tweens:
        values, name = motions.setdefault(tween.about, {}), tween.property
        if name in _MULTIPLIED:
            values[name] = values.get(name, 1) * value_of(tween, now_ns)
        else:
            values[name] = values.get(name, 0) + value_of(tween, now_ns)
    look = Appearance(pose)
    for about, values in motions.items():
        if values:
            look = _moved(look, about or pose, **values)
    return look


def next_change_ns(tweens: Tweens, now_ns: int) -> float:
    """When a look may next differ from the one of now. It is in the past while a tween runs."""
    return min((tween.from_ns for tween in tweens if tween.until_ns > now_ns), default=inf)


def _moved(
    look: Appearance,
    about: Pose,
    x: float = 0,
    y: float = 0,
    angle: float = 0,
    scale: float = 1,
    opacity: float = 1,
    lift: float = 0,
    turn: float = 0,
    part: float = 1,
) -> Appearance:
    pose = look.pose
    if x or y or angle or scale != 1:
        right, up = about.local(pose.x, pose.y)
        pose = about.at(x, y, angle).at(right * scale, up * scale, pose.angle - about.angle)
    opacity = min(1, look.opacity * opacity)
    return Appearance(
        pose, look.scale * scale, opacity, look.lift + lift, look.turn + turn, look.part * part
    )
