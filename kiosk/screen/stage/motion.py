"""The tweens that the stage adds to a scene's own, so that no change is a jump."""

from kiosk.rules.cards import Card
from kiosk.screen import theme
from kiosk.screen.scene import CardItem, Item, Tweens
from kiosk.screen.stage.tweens import Look
from kiosk.screen.timeline import Timeline


def glide(look: Look, item: Item, now_ns: int) -> Tweens:
    """From how it looks now to its own place."""
    now, seconds = Timeline(now_ns), theme.GLIDE_S
    return (
        now.move(look.pose, item.pose, 0, seconds, "out_back" if look.lift else "out_cubic")
        + now.tween("scale", look.scale, 1, 0, seconds, "out_back")
        + now.tween("lift", look.lift, 0, 0, seconds, "out_quad")
    )


def flight(card: CardItem, now_ns: int) -> Tweens:
    assert card.flight
    way, scale = card.flight, card.flight.width / card.width
    return Timeline(now_ns).fly(way.start, card.pose, way.delay_s, way.seconds, scale)


def turn(card: CardItem, face_before: Card | None, lands_ns: int, now_ns: int) -> Tweens:
    """A card that gains a face turns up; if it is flying face down, once it has landed."""
    if card.face is None or face_before is not None:
        return ()
    is_hidden = card.flight and card.flight.face_down
    return Timeline(max(now_ns, lands_ns) if is_hidden else now_ns).turn_up(0)


def end_ns(tweens: Tweens) -> int:
    return max((tween.until_ns for tween in tweens), default=0)


def is_on_its_way(tweens: Tweens, now_ns: int) -> bool:
    """Whether it is yet to arrive from somewhere else."""
    return any(t.property in ("x", "y") and t.start and t.until_ns > now_ns for t in tweens)
