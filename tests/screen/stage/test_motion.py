"""Tweens, and a card's flights and turns. The window is only there so that Kivy can be imported."""

from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.locale.catalog import Translator
from kiosk.screen import theme
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Box, CardItem, Pose
from kiosk.screen.stage.viewport import Viewport
from kiosk.screen.timeline import Timeline

pytestmark = pytest.mark.usefixtures("window")

T = Timeline(0)
START, END = Pose(0, 0, 350), Pose(300, 400, 10)
CARD = CardItem("card", END, 100, 140)
FLIGHT = T.fly(START, END, 1, 1, scale=0.5)
DISCARD = replace(CARD, face="7H", tweens=FLIGHT + T.turn_up(2))


def look(tweens, seconds, pose=END):
    from kiosk.screen.stage.tweens import look_of

    return look_of(pose, tweens, T.ns(seconds))


def sprite_of(item):
    from kiosk.screen.stage.sprite import Sprite

    return Sprite(item, 0)


def painted(sprite, seconds):
    sprite.paint(Viewport(640, 360), T.ns(seconds))
    return sprite


def test_a_tween_holds_its_ends_and_eases_between_them_at_the_tempo():
    tweens = Timeline(0, tempo=2).after(0.5).tween("scale", 1, 3, 0.5, 1, "in_quad")
    assert [look(tweens, at).scale for at in (0, 2, 3, 4, 9)] == [1, 1, 1.5, 3, 3]


def test_an_item_can_be_there_for_a_span_only():
    seen = [look(T.during(1, 2), at).is_visible for at in (0.999, 1, 1.999, 2)]
    assert seen == [False, True, True, False]


@pytest.mark.parametrize(
    "tweens",
    [T.pop(1), T.slam(1), T.pulse(1), T.shake(1), T.turn_up(1), T.fly(START, END, 1, scale=2)],
    ids=["pop", "slam", "pulse", "shake", "turn", "fly"],
)
def test_a_motion_ends_exactly_at_rest(tweens):
    assert look(tweens, 1.07) != look((), 0)
    assert look(tweens, 2) == look((), 0)


def test_a_group_turns_and_grows_about_its_centre_on_top_of_each_own_motion():
    paint = Painter(Translator("en"), 0)
    paint.add(Box("outside", END, 9, 9))
    with paint.together(Pose(100, 100), T.tween("angle", 0, 90, 0, 1) + T.pulse(0, 2, scale=2)):
        paint.add(Box("inside", Pose(110, 100), 9, 9, tweens=T.tween("x", 0, 5, 0, 1)))
    outside, inside = paint.scene.items
    moved = look(inside.tweens, 1, inside.pose)
    assert (*moved.pose, moved.scale) == pytest.approx((100, 130, 90, 2))
    assert not outside.tweens


def test_a_card_waits_then_lifts_arcs_overshoots_and_settles():
    sprite = sprite_of(DISCARD)
    looks = [painted(sprite, ms / 1000).look for ms in range(900, 2001, 20)]
    assert (*looks[0].pose, looks[0].scale) == pytest.approx((0, 0, -10, 0.5))
    assert max(each.lift for each in looks) > 0.9
    assert max(abs(each.pose.x * 0.8 - each.pose.y * 0.6) for each in looks) > 30
    assert 505 < max(dist(START[:2], each.pose[:2]) for each in looks) < 520
    assert max(abs(each.pose.angle) for each in looks) < 25
    assert looks[-1].pose == END


def test_a_discard_travels_face_down_and_can_be_read_as_soon_as_it_shows():
    from kiosk.screen.stage.cards import LEGIBLE

    sprite = sprite_of(DISCARD)
    first = next(ms for ms in range(0, 2500, 5) if painted(sprite, ms / 1000).is_face_up)
    assert 2000 < first < 2000 + 1000 * theme.TURN_OVER_S
    face = sprite.meshes.patches[-1]
    assert max(face.vertices[0::4]) * 2 >= LEGIBLE * face.texture.width


def test_a_face_that_is_learnt_on_the_way_waits_for_the_landing():
    sprite = sprite_of(replace(DISCARD, face=None))
    sprite.change(DISCARD, T.ns(1.2))
    assert [painted(sprite, at).is_face_up for at in (1.9, 2.5)] == [False, True]


def test_an_open_flight_shows_its_face_all_the_way():
    sprite = sprite_of(replace(DISCARD, tweens=FLIGHT))
    assert all(painted(sprite, at).is_face_up for at in (0, 1.5, 2.05))


def test_a_card_glides_on_from_wherever_it_has_got_to():
    sprite, halfway = sprite_of(CARD), theme.GLIDE_S / 2
    sprite.change(replace(CARD, pose=Pose(900, 400)), 0)
    reached = painted(sprite, halfway).look.pose
    sprite.change(CARD, T.ns(halfway))
    assert 300 < reached.x < 900
    assert painted(sprite, halfway).look.pose == pytest.approx(reached)
    assert painted(sprite, 1).look.pose == END


def test_a_card_that_brings_its_own_tweens_does_only_what_they_say():
    sprite = sprite_of(CARD)
    sprite.change(replace(CARD, pose=START, face="7H", tweens=T.pulse(5)), 0)
    assert painted(sprite, 0).look.pose == START
    assert sprite.is_face_up
    assert sprite.due_ns == T.ns(5)


CHANGES = st.tuples(st.sampled_from([None, "7H", "KS"]), st.integers(0, 2), st.floats(0, 1.2))


@given(st.lists(CHANGES, max_size=8))
def test_no_face_but_the_newest_is_ever_drawn(changes):
    sprite, now = sprite_of(DISCARD), 0
    for face, kind, seconds in changes:
        flight = ((), FLIGHT, FLIGHT + T.turn_up(now + 0.5))[kind]
        sprite.change(replace(CARD, face=face, tweens=flight), T.ns(now))
        others = [sprite_of(replace(CARD, face=other)) for other in {"7H", "KS"} - {face}]
        forbidden = {painted(other, 0).meshes.patches[-1].texture for other in others}
        for n in range(6):
            drawn = painted(sprite, now + seconds * n / 6).meshes.patches
            assert not forbidden & {patch.texture for patch in drawn}
        now += seconds
