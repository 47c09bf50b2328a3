import pytest

from kiosk.screen import theme
from kiosk.screen.keyboard import HEIGHT, WIDTH, Keyboard
from kiosk.screen.scene import Pose, Scene, Text

POSE = Pose(300, 540, -90)


def drawn(keyboard):
    scene = Scene()
    keyboard.draw(scene, "keys", POSE, group=2)
    return scene


def press(keyboard, *names):
    for name in names:
        next(zone for zone in drawn(keyboard).zones if zone.key == ("keys", name)).tap()
    return keyboard.text


def test_each_word_of_a_name_gets_its_capital():
    assert press(Keyboard("", 20), *"avó", "space", *"zé-ângela") == "Avó Zé-Ângela"


def test_shift_does_the_opposite_for_one_letter():
    assert press(Keyboard("Rui ", 20), "shift", *"d", "shift", *"ay") == "Rui dAy"


@pytest.mark.parametrize("letter", "áàâãéêíóôõúç")
def test_every_portuguese_letter_is_one_tap(letter):
    assert press(Keyboard("", 5), letter, letter) == letter.upper() + letter


def test_a_name_stops_at_its_limit_and_can_be_rubbed_out():
    keyboard = Keyboard("Ev", 3)
    assert press(keyboard, *"aaa") == "Eva"
    assert press(keyboard, *["backspace"] * 4) == ""


def test_typed_text_loses_only_control_characters_and_needless_spaces():
    keyboard = Keyboard("", 20)
    keyboard.type("  [b]ine\u0302s\x1b\n  R")
    assert keyboard.text == "[b]inês R"


def test_the_keys_face_their_player_and_leave_the_corner_free():
    scene = drawn(Keyboard("Inês", 12))
    assert {item.pose.angle for item in scene.items} == {POSE.angle}
    assert any(isinstance(item, Text) and item.text.startswith("Inês") for item in scene.items)
    assert len({item.key for item in scene.items}) == len(scene.items)
    assert all(z.group == 2 and min(z.width, z.height) >= theme.TOUCH for z in scene.zones)
    for box in [*scene.zones, *(item for item in scene.items if hasattr(item, "height"))]:
        x, y = POSE.local(box.pose.x, box.pose.y)
        assert abs(x) + box.width / 2 < WIDTH / 2 + 0.01
        assert abs(y) + box.height / 2 < HEIGHT / 2 + 0.01
        assert x + box.width / 2 <= WIDTH / 2 - 130 or y + box.height / 2 <= HEIGHT / 2 - 50
