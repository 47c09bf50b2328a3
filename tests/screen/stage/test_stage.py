"""What the real window draws, and when."""

import gc
import threading
import time
import weakref

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from kiosk.rules.cards import DECK, JOKER
from kiosk.screen import theme
from kiosk.screen.scene import (
    CENTRE,
    Box,
    CardItem,
    Pose,
    Ring,
    Scene,
    Tag,
    Text,
    Veil,
    Zone,
)
from kiosk.screen.stage.viewport import Viewport
from kiosk.screen.timeline import Timeline
from tests.screen.samples import Still, everything
from tests.table.deals import stacked

RED, BLUE = (1, 0, 0, 1), (0, 0, 1, 1)
HEART = (0xD0, 0x28, 0x28)
CARD = CardItem("card", CENTRE, 140, 196)
SEVEN = replace(CARD, face="7H")
LEFT = Pose(300, 540)
WAITING = Timeline(2**62).fly(LEFT, CENTRE, 0)


def show(window, *items, **rest):
    window.director.showing = Scene(list(items), **rest)
    window.stage.wake()
    window.frame()


def has(image, colour):
    return colour in {found for _, found in image.getcolors(1 << 20)}


def inked(window, *items):
    """The box of pixels that these items change."""
    window.play(Still())
    bare = window.pixels()
    show(window, *items)
    return ImageChops.difference(bare, window.pixels()).getbbox()


def test_a_scene_reached_by_changes_is_drawn_as_it_would_be_afresh(window):
    items = everything().items
    window.play(Still(*items))
    afresh = window.pixels()
    moved = [replace(item, pose=item.pose.at(9, 5, 90)) for item in items[::-2]]
    window.play(Still(*moved, Box(items[0].key, CENTRE, 50, 50, RED), Veil("veil", CENTRE, BLUE)))
    show(window, *items)
    window.settle()
    assert window.pixels() == afresh


@pytest.mark.parametrize("successors", [[], [Veil("box", CENTRE, BLUE)]])
def test_what_drew_an_item_is_freed_as_it_leaves_with_no_collection(window, successors):
    window.play(Still(Box("box", CENTRE, 99, 99, RED)))
    instructions = list(map(weakref.ref, window.stage.layer.drawn[0].meshes.group.children))
    gc.disable()
    try:
        show(window, *successors)
        assert {each() for each in instructions} == {None}
    finally:
        gc.enable()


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
    window.play(Still(replace(SEVEN, tweens=WAITING)))
    assert has(window.pixels(), HEART)
    show(window, replace(CARD, tweens=WAITING))
    assert not has(window.pixels(), HEART)


def test_a_discard_is_announced_once_just_after_the_first_frame_with_its_face(window):
    window.play(Still())
    frames, announced = [], []
    window.stage.on_frame.append(lambda f: frames.append((f.shown_ns, has(window.pixels(), HEART))))
    now = Timeline(time.monotonic_ns())
    discard = replace(SEVEN, tweens=now.fly(LEFT, CENTRE, 0, 1) + now.turn_up(1))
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


def test_a_tag_shows_only_on_a_back_that_is_at_its_place(window):
    def is_tagged(card):
        window.play(Still(replace(card, tag=Tag(3, RED, BLUE))))
        return has(window.pixels(), (255, 0, 0))

    assert is_tagged(CARD)
    assert not is_tagged(SEVEN)
    assert not is_tagged(replace(CARD, tweens=WAITING))


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_the_first_frame_of_a_deal_draws_no_card_that_has_yet_to_set_off(film, game):
    with film.table(stacked(dict.fromkeys(range(1, 7), ""), game=game), size=(480, 270)):
        layer = film.window.stage.layer
        at_first = sum(isinstance(each.item, CardItem) for each in layer.drawn)
        film.wait(2)
        assert at_first <= 8 < 24 < sum(isinstance(each.item, CardItem) for each in layer.drawn)


def test_a_flying_card_passes_over_everything_but_a_veil(window):
    flying, box = replace(SEVEN, tweens=WAITING), Box("box", LEFT, 300, 300, BLUE)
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
    assert has(window.pixels(), (0xFF, 0xC9, 0x3C))
    window.until(lambda: held and not window.stage.layer.is_moving)
    assert window.pixels() == untouched


def test_a_touched_card_rises_and_a_touched_button_sinks_in_the_same_frame(window, film):
    zones = [Zone("card", CENTRE, 160, 216, tap=list), Zone("button", LEFT, 200, 60, tap=list)]
    label = Text("label", LEFT.at(20, 0), "Draw", 26, BLUE)
    window.play(Still(Box("button", LEFT, 200, 60, RED, 30), label, CARD, zones=zones))
    untouched = window.pixels()
    window.touch_down(1, *CENTRE[:2], frame=False)
    window.touch_down(2, *LEFT[:2])
    looks = {sprite.item.key: sprite.look for sprite in window.stage.layer.drawn}
    assert looks["card"].lift > 0
    assert looks["button"].scale == looks["label"].scale < 1
    window.touch_up(1)
    window.touch_up(2)
    film.wait(theme.GLIDE_S)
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


@pytest.mark.parametrize("style", ["plain", "tile"])
def test_no_two_cards_look_alike_in_black_and_white_either_way_up(window, style):
    faces, owners = (None, JOKER, *DECK), {}
    spots = [Pose(150 + 150 * (n % 12), 90 + 225 * (n // 12)) for n in range(len(faces))]
    window.play(Still(*(CardItem(n, spots[n], 58, 82, f, style) for n, f in enumerate(faces))))
    ink = window.pixels().getchannel("G").point([0] * 128 + [1] * 128)
    for face, spot in zip(faces, spots, strict=True):
        x, y = map(round, window.stage.view.to_window(spot)[:2])
        card = ink.crop((x - 13, 600 - y - 20, x + 13, 600 - y + 20))
        for way in (card, card.rotate(180)):
            assert owners.setdefault(way.tobytes(), face) == face


def test_a_face_can_have_a_badge_symbols_and_a_colour_for_each_suit(window):
    def card(face, **extras):
        window.play(Still(replace(CARD, face=face, **extras)))
        return window.pixels()

    kings = [
        card("KD"),
        card("KD", badge="−3"),
        card("KD", badge="13"),
        card("KD", symbols=("eye",)),
    ]
    assert len({king.tobytes() for king in kings}) == 4
    assert has(card("7D"), HEART)
    assert not has(card("7D", four_colours=True), HEART)
    assert card("7H", four_colours=True) == card("7H")


def test_the_table_is_centred_in_a_resized_window_with_blue_all_round(window, tmp_path):
    window.play(Still(Box("table", CENTRE, 1920, 1080, RED)))
    window.resize(640, 560)
    window.screenshot(tmp_path / "shot.png")
    shot = Image.open(tmp_path / "shot.png")
    assert shot.size == (640, 560)
    assert shot.getchannel("R").point([0] * 255 + [1]).getbbox() == (0, 100, 640, 460)
    assert shot.getchannel("B").crop((0, 0, 640, 100)).getextrema()[0] > 40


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


def test_the_first_words_in_a_size_have_as_much_room_as_later_ones(window):
    from kiosk.screen.stage import textures

    for size in range(101, 111):
        first = textures.words("ou carrega na tecla 6", size, False, "left", 1900, 1, 1)
        first.bind()
        later = textures.words("ou carrega na tecla 6", size, False, "left", 1901, 1, 1)
        assert first.size == later.size, size
