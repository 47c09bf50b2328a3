"""Claiming the chip, losing it, and the commands that a builder runs on it."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue

import gpiod
import pytest

from kiosk.checks.probe import RealProbe
from kiosk.checks.selftest import check_panel
from kiosk.locale import Problem
from kiosk.panel import NoChip, open_panel, put_out_lamps
from kiosk.settings import PanelSettings
from kiosk.table.wire import WireLost
from tests.rigs.kernel.session import lit_lamps
from tests.rigs.kernel.stimulus import BUTTONS, LAMPS, MS, Script

HEADER = Path("/dev/gpiochip0")
NOBODY = 65534


def refusal(**settings):
    with pytest.raises(Problem) as refused:
        open_panel(PanelSettings(**settings), print)
    return refused.value


def selftest(part):
    return list(check_panel(RealProbe(PanelSettings()), [part], offer=lambda _: False))


def failures(part):
    return [(check.name, check.seat) for check in selftest(part) if check.status == "fail"]


@contextmanager
def jumpers(*seats):
    pins = [str(pin) for seat in seats for pin in (LAMPS[seat], BUTTONS[seat])]
    with subprocess.Popen(["/tmp/jumpers", *pins]) as wires:
        try:
            yield
        finally:
            wires.kill()


def test_the_lamps_light_and_go_dark_on_exit():
    with open_panel(PanelSettings(), lambda _: None) as panel:
        panel.light({1, 4})
        panel.light({4, 6})
        assert lit_lamps() == {4, 6}
    assert lit_lamps() == set()


def test_lamps_that_a_crash_left_lit_are_driven_low():
    # gpio-sim gives a freed line its pull, so only the chip's direction shows what was done.
    gpiod.request_lines(str(HEADER), {12: gpiod.LineSettings(gpiod.line.Direction.INPUT)}).release()
    put_out_lamps(PanelSettings())
    with gpiod.Chip(str(HEADER)) as chip:
        line = chip.get_line_info(12)
    assert (line.direction, line.used) == (gpiod.line.Direction.OUTPUT, False)


def test_a_missing_chip_is_named():
    problem = refusal(chip="/dev/gpiochip7")
    assert "/dev/gpiochip7 is missing" in str(problem.words)
    assert not isinstance(problem, NoChip)


def test_the_chip_is_found_by_its_label_whatever_its_number():
    moved = HEADER.rename("/dev/gpiochip4")
    try:
        assert RealProbe(PanelSettings()).chip() == "/dev/gpiochip4 (pinctrl-rp1)"
        moved = moved.rename("/dev/hidden")
        assert isinstance(refusal(), NoChip)
    finally:
        moved.rename(HEADER)


def test_a_pin_that_another_program_holds_is_named_with_that_program():
    with gpiod.request_lines(str(HEADER), {24: gpiod.LineSettings()}, consumer="fan"):
        assert "GPIO 24 is busy: “fan”" in str(refusal().words)
        assert failures("unattended") == [("line.claimed", 3)]
    assert failures("unattended") == []


def test_the_selftest_says_how_to_stop_the_service_that_holds_the_pins():
    with open_panel(PanelSettings(), lambda _: None):
        _, lines = selftest("unattended")
    assert lines.status == "fail"
    assert "systemctl stop gringo.service" in str(lines.found)


def test_a_user_who_is_not_permitted_is_told_which_group_to_join():
    os.seteuid(NOBODY)
    try:
        problems = [refusal(chip=str(HEADER)), refusal()]
    finally:
        os.seteuid(0)
    assert all("adduser $USER gpio" in str(problem.words) for problem in problems)


def test_a_chip_that_vanishes_is_reported_once():
    spare = Path("/sys/kernel/config/gpio-sim/spare")
    (spare / "bank0").mkdir(parents=True)
    (spare / "bank0/num_lines").write_text("28")
    (spare / "live").write_text("1")
    path, messages = f"/dev/{(spare / 'bank0/chip_name').read_text().strip()}", SimpleQueue()
    with open_panel(PanelSettings(chip=path), messages.put) as panel:
        assert messages.get().closed == dict.fromkeys(BUTTONS, False)
        (spare / "live").write_text("0")
        assert isinstance(messages.get(timeout=600), WireLost)
        panel.light({1})
        panel.drain()
        assert not panel.alive
    assert messages.empty()


def test_the_selftest_finds_a_jumper_that_was_left_in():
    with jumpers(2):
        assert failures("unattended") == [("button.jumper", 2)]


def test_the_loopback_test_passes_with_all_its_jumpers():
    with jumpers(*BUTTONS):
        checks = {check.name: check for check in selftest("loopback")}
    assert checks["loopback.order"].figures == {"races": 180, "wrong_winners": 0}
    assert checks["loopback.spread"].status == "pass"


def test_gringo_buttons_prints_each_race_and_stops_cleanly():
    command = [sys.executable, "-m", "kiosk", "buttons", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as buttons:
        try:
            assert buttons.stdout.readline() == '{"ready":true}\n'
            script = Script()
            for seat, at_ms in ((3, 0), (1, 4.2), (2, 600), (6, 600.4)):
                script.press(seat, round(at_ms * MS))
            script.play()
            won, tied = (json.loads(buttons.stdout.readline()) for _ in range(2))
        finally:
            buttons.send_signal(signal.SIGTERM)
    assert won == {"order": [3, 1], "margins_ms": pytest.approx([0, 4.2], abs=0.25), "tie": False}
    assert (tied["order"], tied["tie"], buttons.returncode) == ([2, 6], True, 0)
