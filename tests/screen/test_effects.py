"""The effects in the real window, on a fake clock."""

import pytest
from PIL import Image, ImageChops

from kiosk.screen import theme
from kiosk.screen.effects import Confetti, Line, Number, Rays
from kiosk.screen.scene import CENTRE, Box, CardItem, Picture, Pose, Text, Veil
from kiosk.screen.timeline import Timeline
from tests.screen import showreel
from tests.screen.overdraw import MOST_SCREENS, screens_blended
from tests.screen.samples import Still
from tests.screen.window import SIZE
from tests.table.deals import all_ready, stacked

RED = (1, 0, 0, 1)


def picture_of(window, *items):
    window.play(Still(*items))
    return window.pixels()


@pytest.mark.parametrize("draw", showreel.REEL)
def test_a_moment_blends_little_and_then_draws_nothing(window, film, draw):
    showreel.play(film, draw, SIZE)
    assert 0.3 < film.most_blended(1.05, every=0.15) <= MOST_SCREENS
    window.pixels()
    frames = window.frames
    film.wait(0.2)
    assert window.frames == frames


def test_nothing_is_drawn_while_a_tween_waits(window, film):
    window.play(Still(Box("late", CENTRE, 99, 99, RED, tweens=Timeline(film.now_ns).appear(1))))
    assert window.colour_at(*CENTRE[:2]) != (255, 0, 0)
    frames = window.frames
    film.wait(0.99)
    assert window.frames == frames
    film.wait(0.02)
    assert window.colour_at(*CENTRE[:2]) == (255, 0, 0)


@pytest.mark.parametrize("draw", showreel.REEL)
def test_a_frame_is_the_same_however_it_was_reached(window, film, draw):
    began_ns = film.now_ns
    showreel.play(film, draw, SIZE)
    film.wait(0.6)
    watched, film.now_ns = window.pixels(), began_ns
    showreel.play(film, draw, SIZE)
    film.now_ns += 600_000_000
    window.frame()
    assert max(high for _, high in ImageChops.difference(watched, window.pixels()).getextrema()) < 9


def test_blending_is_counted_inside_the_window_only(window):
    half = Box("half", Pose(0, 540), 1920, 5000, RED)
    window.play(
        Still(Veil("veil", CENTRE, RED), half, Box("unseen", CENTRE, 99, 99, RED, opacity=0))
    )
    assert screens_blended(window.stage) == pytest.approx(1.5, abs=0.01)


def test_a_wave_spreads_under_a_flying_card_and_passes_on(window, film):
    t, seat = Timeline(film.now_ns), Pose(0, 540)
    card = CardItem("card", Pose(1500, 540), 140, 196, "AH")
    flying = CardItem(
        "flying", Pose(1500, 900), 140, 196, "AH", tweens=t.fly(CENTRE, card.pose.at(0, 360), 9)
    )
    tweens = t.tween("scale", 0, 1, 0, 1) + t.tween("part", 1, 0, 1, 1)
    window.play(Still(card, flying, Rays("wave", seat, 2000, RED, tweens=tweens)))
    reached = []
    for _ in range(4):
        film.wait(0.5)
        reached.append([window.colour_at(x, 200)[0] == 255 for x in (400, 1600)])
        assert window.colour_at(*CENTRE[:2]) == tuple(round(255 * c) for c in theme.RED[:3])
    assert reached == [[True, False], [True, True], [False, True], [False, False]]


def test_a_line_is_drawn_as_far_as_its_part(window, film):
    tweens = Timeline(film.now_ns).progress(0, 1)
    window.play(Still(Line("line", Pose(200, 200, 90), Pose(1000, 600), 20, RED, tweens=tweens)))
    film.wait(0.5)
    assert [window.colour_at(x, 100 + x / 2) == (255, 0, 0) for x in (150, 550, 650)] == [0, 1, 0]


def test_a_number_climbs(window, film):
    window.play(
        Still(Number("n", CENTRE, -9, 3, 90, RED, tweens=Timeline(film.now_ns).progress(0, 1)))
    )
    film.wait(0.5)
    assert window.pixels() == picture_of(window, Text("n", CENTRE, "−3", 90, RED, bold=True))


@pytest.mark.parametrize("kind", ["burst", "rain"])
def test_confetti_is_one_mesh_that_follows_its_seed_and_leaves_nothing(window, kind):
    def shower(seed, part):
        tweens = Timeline(0).tween("part", part, part, 0, 0)
        return picture_of(window, Confetti("confetti", CENTRE, kind, 500, seed, tweens=tweens))

    assert shower(1, 0) == shower(1, 1) == picture_of(window) != shower(1, 0.5)
    assert shower(1, 0.5) == shower(1, 0.5) != shower(2, 0.5)
    assert [len(sprite.meshes.patches) for sprite in window.stage.layer.drawn] == [1]


def test_a_picture_keeps_its_shape_and_a_wrong_name_is_an_error(window):
    word = picture_of(window, Picture("word", CENTRE, "words/gringo", 900))
    left, top, right, bottom = ImageChops.difference(word, picture_of(window)).getbbox()
    assert right - left == pytest.approx(900 * window.stage.view.scale, rel=0.06)
    assert (right - left) / (bottom - top) == pytest.approx(3.75, rel=0.15)
    with pytest.raises(ValueError, match="emblems/unicorn"):
        picture_of(window, Picture("odd", CENTRE, "emblems/unicorn", 99))


def test_the_real_table_is_filmed_at_its_true_pace_with_or_without_words(film, tmp_path):
    with film.table(all_ready(stacked({1: "", 3: ""}, "7H")), size=SIZE) as family:
        film.wait(3)
        film.is_wordless = True
        family.tap("stock")
        film.shoot(at=[0.05, 0.2, 5, 5.1])
        assert family.view.holding
        assert not any(len(getattr(s.item, "text", "")) > 4 for s in film.window.stage.layer.drawn)
    leaving, flying, landed, still = (shot.image for shot in film.shots)
    assert leaving != flying != landed == still
    shots = film.shots
    film.save_gif(tmp_path / "draw.gif", width=256)
    assert Image.open(tmp_path / "draw.gif").info["duration"] == 150
    film.shots = shots
    film.save_sheet(tmp_path / "draw.png", columns=2, width=1024)
    assert Image.open(tmp_path / "draw.png").size == (1024, 652)
