"""Setting up is pressing."""

import json

import pytest

from kiosk.checks import learn, report
from kiosk.checks.usb import check_usb
from kiosk.locale import Problem
from kiosk.panel import chip
from kiosk.settings import Settings, UsbButton, load
from kiosk.settings.keys import as_toml
from kiosk.settings.learning import Learning
from tests.gadgets import BUZZ, ENCODER, KEYBOARD

A, B = (UsbButton(key, "0001:0001 Keyboard", "usb-1/input0") for key in ("KEY_A", "KEY_1"))


def learned(*answers, settings=None, seats=(1, 2, 3, 4, 5, 6)):
    learning = Learning(settings or Settings(), seats)
    for answer in answers:
        learning.answer(answer)
    return learning


@pytest.fixture
def config(tmp_path):
    path = tmp_path / "gringo.toml"
    path.write_text("# Ours.\n[race]\nseconds = 5\n")
    return path


@pytest.fixture
def answer(config, ports, monkeypatch, tmp_path):
    """Runs the terminal's learning. Each prompt is answered by the next of the presses."""
    monkeypatch.setattr(learn, "_LAST_LAMP_S", 0)
    monkeypatch.setattr(chip, "DEVICES", tmp_path)

    def run(*presses):
        lines = []

        def read(line, file=None, **_):
            if file is None:
                lines.append(line)
                presses[len(lines) - 1]()

        monkeypatch.setattr(learn, "print", read, raising=False)
        learn.learn(load(config), config, range(1, len(presses) + 1), as_json=True)
        return lines

    return run


def test_a_second_press_of_one_button_is_not_the_next_seats():
    learning = learned(A, A, 6, 6, B)
    assert (learning.settings.usb.by_seat, learning.asked) == ({1: A, 3: B}, 4)


def test_a_button_leaves_the_seat_that_had_it_and_the_other_seats_keep_theirs():
    before = learned(A, B).settings
    assert learned(A, settings=before, seats=[4]).settings.usb.by_seat == {2: B, 4: A}
    assert learned(None, 6, settings=before).settings.usb.by_seat == {}


def test_a_wired_button_takes_its_lamp_to_the_seat_that_it_is_pressed_for():
    panel = learned(16, 5).settings.panel
    assert (panel.buttons[:3], panel.lamps[:3]) == ((16, 5, 6), (24, 12, 13))


def test_one_seat_can_be_asked_for_again():
    learning = learned(A, B, None)
    learning.ask_from(2)
    learning.answer(B)
    assert (learning.settings.usb.by_seat, learning.asked) == ({1: A, 2: B}, 4)


def test_the_terminal_asks_in_turn_and_saves_beside_the_other_settings(ports, answer, config):
    left, right = ports.plug(ENCODER, port="left"), ports.plug(ENCODER, port="right")
    odd = ports.plug(KEYBOARD, name='"Odd" \\ at\tone \x1b[2J # ç', port="")
    lines = answer(
        lambda: right.tap("BTN_TOP"), lambda: left.tap("BTN_TOP"), lambda: odd.tap("KEY_A")
    )
    assert lines == ['{"press":1}', '{"press":2}', '{"press":3}']
    settings = load(config)
    assert [button.port for button in settings.usb.by_seat.values()] == ["right", "left", "no-port"]
    assert (settings.race.seconds, config.read_text()[:7]) == (5, "# Ours.")
    assert [check.status for check in check_usb(settings.usb.by_seat)] == ["pass"] * 3
    config.write_text(as_toml(settings))
    assert load(config) == settings


def test_with_nothing_to_press_it_says_what_to_do(ports, answer):
    with pytest.raises(Problem, match="Plug in an encoder"):
        answer(print)
    ports.plug(ENCODER).is_forbidden = True
    with pytest.raises(Problem, match=r"adduser \$USER input"):
        answer(print)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('seat1 = "the red one"', "line 2: usb.seat1 cannot be"),
        ("seat1 = 3", "gringo buttons --learn"),
        (f'seat1 = "{A}"\nseat4 = "{A}"', "line 3: Seats 1 and 4 have the same button"),
    ],
)
def test_a_mistake_in_the_file_is_named(config, text, error):
    config.write_text(f"[usb]\n{text}\n")
    with pytest.raises(Problem, match=error):
        load(config)


def test_the_checks_find_each_fault_and_the_table_repeats_only_what_it_cannot_see(ports, tmp_path):
    ports.plug(BUZZ).send(("BTN_TRIGGER_HAPPY1", 1))
    ports.plug(KEYBOARD).is_forbidden = True
    buzzer = [UsbButton(key, "054c:0002 Buzz", A.port) for key in ("BTN_TRIGGER_HAPPY1", "KEY_Q")]
    checks = [
        *check_usb(
            learned(*buzzer, A, UsbButton("KEY_A", "1234:0001 Gone", "x")).settings.usb.by_seat
        )
    ]
    assert [(check.seat, check.name, check.status) for check in checks] == [
        (1, "usb.stuck", "fail"),
        (1, "usb.lamp", "pass"),
        (2, "usb.found", "fail"),
        (3, "usb.readable", "fail"),
        (4, "usb.found", "fail"),
    ]
    (tmp_path / "report").write_text(report.as_json(checks))
    [told] = report.failures(tmp_path / "report")
    assert str(told) == "At start-up, seat 1's button was stuck."


def test_a_table_with_only_usb_buttons_needs_no_chip_but_misses_its_button(gringo, config):
    config.write_text(f'[usb]\nseat2 = "{A}"\n[dealer]\nport = "none"\n')
    checks = json.loads(gringo("selftest", "--json", "--config", config).stdout)["checks"]
    assert [(c["name"], c["seat"]) for c in checks if c["status"] == "fail"] == [("usb.found", 2)]
