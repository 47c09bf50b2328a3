"""What the real window draws, and when."""

import threading
import time

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from kiosk.rules.cards import DECK, JOKER
from kiosk.screen import theme
from kiosk.screen.scene import (
    CENTRE,
    Box,
    CardItem,
    Flight,
    Pose,
    Ring,
    Scene,
    Tag,
    Text,
    Veil,
    Zone,
)
from kiosk.screen.stage.viewport import Viewport
from tests.screen.samples import Still, everything

RED, BLUE = (1, 0, 0, 1), (0, 0, 1, 1)
HEART = (0xC8, 0x1E, 0x2E)
CARD = CardItem("card", CENTRE, 140, 196)
SEVEN = replace(CARD, face="7H")
LEFT = Pose(300, 540)
WAITING = Flight(1, LEFT, 140, 196, seconds=1, delay_s=600, face_down=False)


def show(window, *items, **rest):
    window.director.showing = Scene(list(items), **rest)
    window.stage.wake()
    window.frame()


def has(image, colour):
    return colour in {found for _, found in image.getcolors(1 << 20)}


def inked(window, *items):
    """The box of pixels that these items change."""
    window.play(Still())
    felt = window.pixels()
    show(window, *items)
    return ImageChops.difference(felt, window.pixels()).getbbox()


def test_a_scene_reached_by_changes_is_drawn_as_it_would_be_afresh(window):
    items = everything().items
    window.play(Still(*items))
    afresh = window.pixels()
    moved = [replace(item, pose=item.pose.at(9, 5, 90)) for item in items[::-2]]
    window.play(Still(*moved, Box(items[0].key, CENTRE, 50, 50, RED), Veil("veil", CENTRE, BLUE)))
    show(window, *items)
    window.settle()
    assert window.pixels() == afresh


def test_items_are_drawn_from_the_bottom_up(window):
    red, blue = Box("red", CENTRE, 99, 99, RED), Box("blue", CENTRE, 99, 99, BLUE)
    window.play(Still(red, blue))
    assert window.colour_at(*CENTRE[:2]) == (0, 0, 255)
    show(window, blue, red)
    assert window.colour_at(*CENTRE[:2]) == (255, 0, 0)


def test_nothing_is_asked_or_drawn_while_nothing_changes(window):
    window.play(Still(*everything().items))
    window.frame()
    frames, asked = window.frames, window.director.asked
    for _ in range(20):
        window.frame()
    assert (window.frames, window.director.asked) == (frames, asked)
    show(window, *everything().items)
    assert (window.frames, window.director.asked) == (frames, asked + 1)


def test_a_wake_from_another_thread_is_in_the_next_frame_and_a_later_one_waits(window):
    window.play(Still())
    window.director.showing, frames = Scene([CARD]), window.frames
    waker = threading.Thread(target=window.stage.wake)
    waker.start()
    waker.join()
    window.frame()
    assert window.frames == frames + 1
    asked, began = window.director.asked, time.monotonic()
    window.stage.wake(after_s=0.1)
    window.until(lambda: window.director.asked > asked)
    assert time.monotonic() - began >= 0.1


def test_a_face_that_is_taken_away_in_flight_is_gone_in_the_same_frame(window):
    window.play(Still(replace(SEVEN, flight=WAITING)))
    assert has(window.pixels(), HEART)
    show(window, replace(CARD, flight=WAITING))
    assert not has(window.pixels(), HEART)


def test_a_discard_is_announced_once_just_after_the_first_frame_with_its_face(window):
    window.play(Still())
    frames, announced = [], []
    window.stage.on_frame.append(lambda f: frames.append((f.shown_ns, has(window.pixels(), HEART))))
    discard = replace(SEVEN, flight=Flight(1, LEFT, 90, 126, seconds=0.1))
    show(window, discard, shown={"card": announced.append})
    window.settle()
    show(window, replace(discard, dim=True), shown={"card": announced.append})
    window.stage.on_frame.pop()
    assert not frames[0][1]
    assert announced == [next(shown_ns for shown_ns, has_face in frames if has_face)]


def test_a_face_with_no_flight_is_announced_and_so_is_the_next(window):
    announced = []
    window.play(Still(SEVEN))
    for face in ("7H", "7H", "8S", None):
        show(window, replace(CARD, face=face), shown={"card": announced.append})
    assert len(announced) == 2


def test_a_reveal_ripples_so_that_no_frame_paints_every_face(window):
    backs = [CardItem(n, Pose(200 + 150 * n, 540), 90, 126) for n in range(6)]
    window.play(Still(*backs))
    announced = []
    faces = [replace(back, face=face) for back, face in zip(backs, DECK, strict=False)]
    show(window, *faces, shown=dict.fromkeys(range(6), announced.append))
    window.settle()
    assert len(set(announced)) == 6


def test_a_flight_is_not_flown_again_after_a_pause(window):
    window.play(Still(replace(SEVEN, flight=WAITING)))
    show(window)
    show(window, replace(SEVEN, flight=WAITING))
    assert window.colour_at(*CENTRE[:2]) == HEART


def test_a_tag_shows_only_on_a_back_that_lies_still(window):
    def is_tagged(card):
        window.play(Still(replace(card, tag=Tag(3, RED, BLUE))))
        return has(window.pixels(), (255, 0, 0))

    assert is_tagged(CARD)
    assert not is_tagged(SEVEN)
    assert not is_tagged(replace(CARD, flight=WAITING))


@pytest.mark.parametrize("size", [(112, 157), (28, 40), (41, 14), (9, 9)])
def test_a_card_made_from_its_corners_is_as_if_painted_whole(window, size):
    from kiosk.screen.stage import faces, textures

    whole = textures.rasterise(faces.blank(*size, size[0], RED), *size, faces.margin(size[0]))
    made = textures._blank(*size, RED)
    assert made[:2] == whole[:2]
    assert max(abs(one - other) for one, other in zip(made[2], whole[2], strict=True)) <= 8


def test_a_flying_card_passes_over_everything_but_a_veil(window):
    flying, box = replace(SEVEN, flight=WAITING), Box("box", LEFT, 300, 300, BLUE)
    window.play(Still(flying, box))
    assert window.colour_at(*LEFT[:2]) == HEART
    show(window, flying, box, Veil("veil", CENTRE, RED))
    assert window.pixels().getcolors() == [(1024 * 600, (255, 0, 0))]


def test_a_dragged_card_follows_the_finger_and_glides_back(window):
    window.play(Still(SEVEN, zones=[Zone("slot", CENTRE, 140, 196, drags="card")]))
    home = window.pixels()
    window.touch_down(1, *CENTRE[:2])
    window.touch_move(1, *LEFT[:2])
    assert window.colour_at(*LEFT[:2]) == HEART
    window.touch_up(1)
    window.settle()
    assert window.pixels() == home


def test_a_held_control_looks_pressed_and_shows_a_bar_until_it_fires(window):
    held = []
    zone = Zone("block", CENTRE, 200, 60, hold=lambda: held.append(True))
    window.play(Still(Box("block", CENTRE, 200, 60, RED, 30), zones=[zone]))
    untouched = window.pixels()
    window.touch_down(1, *CENTRE[:2])
    assert window.colour_at(*CENTRE[:2])[0] < 220
    assert has(window.pixels(), (0xFF, 0xD1, 0x66))
    window.until(lambda: held)
    assert window.pixels() == untouched


def test_a_discreet_zone_gives_no_sign_of_a_finger(window):
    window.play(Still(zones=[Zone("rock", CENTRE, 200, 60, tap=list, discreet=True)]))
    untouched = window.pixels()
    window.touch_down(1, *CENTRE[:2])
    assert window.pixels() == untouched


def test_a_ring_shrinks_towards_its_top_and_then_rests(window):
    now, hour = time.monotonic_ns(), 3600 * 10**9
    window.play(Still(Ring("ring", CENTRE, 200, 20, RED, (now - hour, now + hour))))
    assert window.colour_at(1160, 540) == (255, 0, 0)
    assert window.colour_at(760, 540) != (255, 0, 0)
    show(window, Ring("ring", CENTRE, 200, 20, RED, (now - hour, now)))
    frames = window.frames
    window.frame()
    assert window.frames == frames
    assert not has(window.pixels(), (255, 0, 0))


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_turned_text_is_as_sharp_as_upright_text(window, angle):
    def written(angle):
        words = Text("words", Pose(700.3, 500.6, angle), "Avó Conceição", 24, theme.PAPER)
        window.play(Still(Veil("black", CENTRE, (0, 0, 0, 1)), words))
        image = window.pixels()
        return image.crop(image.getbbox())

    upright, turned = written(0).rotate(angle, expand=True), written(angle)
    assert upright.size == turned.size
    assert max(high for _, high in ImageChops.difference(upright, turned).getextrema()) <= 2


def test_text_is_as_wide_as_it_measures_and_is_never_markup(window):
    name = "[size=99][b]Zé[/b] &bl;"
    left, _, right, _ = inked(window, Text("name", LEFT, name, 45, RED, align="left"))
    scale = window.stage.view.scale
    assert left == pytest.approx(LEFT.x * scale, abs=4)
    assert right - left == pytest.approx(window.stage.measure(name, 45) * scale, rel=0.04)


@pytest.mark.parametrize("text", ["W" * 5000, "uma frase " * 50, "a\0\ud800\u202e😀 " * 20])
def test_any_text_stays_inside_its_width(window, text):
    left, _, right, _ = inked(window, Text("name", CENTRE, text, 24, RED, width=300, lines=2))
    assert 100 < right - left <= 300 * window.stage.view.scale + 3


@pytest.mark.parametrize("style", ["plain", "powers", "tile"])
def test_no_two_cards_look_alike_in_black_and_white_either_way_up(window, style):
    from kiosk.screen.stage.faces import printed
    from kiosk.screen.stage.textures import rasterise

    owners = {}
    for card in (None, JOKER, *DECK):
        width, height, rgba = rasterise(printed(card, style, 30, 42), 30, 42)
        ink = (
            Image.frombytes("RGBA", (width, height), rgba)
            .getchannel("G")
            .point([0] * 128 + [1] * 128)
        )
        for way in (ink, ink.rotate(180)):
            assert owners.setdefault(way.tobytes(), card) == card


def test_a_picture_card_with_powers_shows_its_value(window):
    def corner(face, style):
        window.play(Still(replace(CARD, face=face, style=style)))
        x, y, _ = window.stage.view.to_window(CENTRE.at(35, 72))
        return window.pixels().crop((x - 12, 600 - y - 8, x + 12, 600 - y + 8))

    assert has(corner("KD", "powers"), HEART)
    assert len(corner("KD", "plain").getcolors()) == 1
    values = [corner(face, "powers").tobytes() for face in ("KD", "KH", "QH", "JH", "KS", "QS")]
    assert values[0] == values[1]
    assert len(set(values)) == 5


def test_the_table_is_centred_in_a_resized_window_with_felt_all_round(window, tmp_path):
    window.play(Still(Box("table", CENTRE, 1920, 1080, RED)))
    window.resize(640, 560)
    window.screenshot(tmp_path / "shot.png")
    shot = Image.open(tmp_path / "shot.png")
    assert shot.size == (640, 560)
    assert shot.getchannel("R").point([0] * 255 + [1]).getbbox() == (0, 100, 640, 460)
    assert shot.getchannel("G").crop((0, 0, 640, 100)).getextrema()[0] > 40


@pytest.mark.parametrize(
    ("rotate", "corner"), [(0, (0, 1)), (90, (0, 0)), (180, (1, 0)), (270, (1, 1))]
)
def test_picture_and_touch_turn_together(window, monkeypatch, rotate, corner):
    taps, at = [], Pose(200, 200)
    zone = Zone("box", at, 99, 99, tap=lambda: taps.append(True))
    window.play(Still(Box("box", at, 99, 99, RED), zones=[zone]))
    monkeypatch.setattr(window.stage, "view", Viewport(1024, 600, rotate))
    window.frame()
    left, top, *_ = window.pixels().getchannel("R").point([0] * 255 + [1]).getbbox()
    assert (left // 512, top // 300) == corner
    window.kivy.dispatch("on_mouse_down", left + 5, top + 5, "left", [])
    window.kivy.dispatch("on_mouse_up", left + 5, top + 5, "left", [])
    window.frame()
    assert taps == [True]
