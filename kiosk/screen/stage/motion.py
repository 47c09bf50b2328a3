"""The tweens that the stage adds to a scene's own, so that no change is a jump."""

from kiosk.screen import theme
from kiosk.screen.scene import Item, Tweens
from kiosk.screen.stage.tweens import Appearance
from kiosk.screen.timeline import Timeline


def glide(look: Appearance, item: Item, now_ns: int) -> Tweens:
    """From how it looks now to its own place."""
    now, seconds = Timeline(now_ns), theme.GLIDE_S
    return (
        now.move(look.pose, item.pose, 0, seconds, "out_back" if look.lift else "out_cubic")
        + now.tween("scale", look.scale, 1, 0, seconds, "out_back")
        + now.tween("lift", look.lift, 0, 0, seconds, "out_quad")
    )


def is_on_its_way(tweens: Tweens, now_ns: int) -> bool:
    """Whether it is yet to arrive from somewhere else."""
    return any(t.property in ("x", "y") and t.start and t.until_ns > now_ns for t in tweens)
