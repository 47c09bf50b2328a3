"""USB buttons and a touch panel, through the kernel's own drivers and the real libevdev."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from kiosk.checks.usb import check_usb
from kiosk.evdev import Nodes
from kiosk.locale import Problem
from kiosk.screen.stage.devices import MT_TOOL_PALM, TouchPanels
from kiosk.settings import load
from kiosk.table.latch import Spoiled
from tests.rigs.kernel import mixed
from tests.rigs.kernel.gadgets import Buzz, Encoder, keyboard, touch_panel
from tests.rigs.kernel.session import listen_to_all, lit_lamps
from tests.rigs.kernel.stimulus import MS, SECOND, Script

NOBODY = 65534


@pytest.fixture
def encoder():
    with Encoder("usb-1/input0") as gadget:
        yield gadget


def driver_of(gadget):
    return (gadget.node.folder.parents[2] / "driver").resolve().name


def test_in_mixed_races_the_surely_earlier_press_wins_and_the_others_tie():
    tally = mixed.run(100)
    assert [mistake for mistake in mixed.MISTAKES if tally[mistake]] == [], tally
    assert all(tally[kind] for kind in ("clear", "ties", "mixed", "shared a report")), tally


def test_the_polling_interval_is_the_one_that_a_usb_device_asks_for():
    """QEMU's tablet asks for 1 ms, and its mouse for 10."""
    late_ns = {node.name: node.late_ns for node in Nodes().scan()}
    assert (late_ns["QEMU QEMU USB Tablet"], late_ns["QEMU QEMU USB Mouse"]) == (1 * MS, 8 * MS)


def test_a_process_stopped_in_mid_race_still_orders_usb_and_gpio(encoder):
    script = Script()
    script.press(1, 0)
    script.tap(encoder, "BTN_TOP", 9 * MS)
    script.tap(encoder, "BTN_TOP", 300 * MS)
    script.press(1, 302 * MS)
    script.stop_the_process(1 * MS, SECOND)
    assert listen_to_all(script, {4: encoder.button("BTN_TOP")}).winners == [(1,), (4,)]


def test_a_race_whose_usb_press_overflowed_goes_to_nobody(encoder):
    script = Script()
    script.stop_the_process(0, SECOND)
    script.tap(encoder, "BTN_TOP", 10 * MS)
    for number in range(400):
        script.tap(encoder, "BTN_THUMB", (60 + 2 * number) * MS, hold_ns=MS)
    script.press(1, 900 * MS)
    script.tap(encoder, "BTN_TOP", 1500 * MS)
    heard = listen_to_all(script, {4: encoder.button("BTN_TOP")})
    assert (heard.news.count(Spoiled()), heard.winners) == (1, [(4,)])


def test_a_touch_has_the_kernels_time_and_survives_a_palm_and_an_overflow():
    def finger(slot, number, **more):
        values = {"SLOT": slot, "TRACKING_ID": number, **more}
        os.write(panel.fd, panel.report({f"ABS_MT_{k}": v for k, v in values.items()}))

    with touch_panel() as panel:
        panels = TouchPanels()
        assert [*panels.read(0)] == []
        before_ns = time.monotonic_ns()
        finger(0, 1, POSITION_X=250, POSITION_Y=1000)
        after_ns = time.monotonic_ns()
        finger(1, 2, POSITION_X=500, TOOL_TYPE=MT_TOOL_PALM)
        finger(2, 3, POSITION_X=750)
        first, second = panels.read(0)
        assert (first.phase, first.x, first.y, second.x) == ("begin", 0.25, 0, 0.75)
        assert before_ns - 1000 <= first.stamp.at_ns <= after_ns
        finger(2, -1)
        for step in range(2000):
            finger(0, 1, POSITION_X=step // 2)
        assert [(r.phase, r.x) for r in panels.read(0)] == [("update", 0.999), ("lost", 0.75)]
        finger(0, -1)
        assert [report.phase for report in panels.read(0)] == ["end"]


def test_without_permission_the_message_gives_the_remedy(encoder):
    os.seteuid(NOBODY)
    try:
        with pytest.raises(Problem, match=r"may not read DragonRise.*adduser \$USER input"):
            encoder.node.open()
    finally:
        os.seteuid(0)


def test_gringo_buttons_learns_twins_buzzers_a_key_and_a_pin_and_then_races(encoder):
    config = Path("/tmp/learned.toml")
    command = [sys.executable, "-m", "kiosk", "buttons", "--learn", "--json", "--config", config]
    pin = Script()
    pin.press(6, 0)
    with (
        Encoder("usb-2/input0") as twin,
        Buzz("usb-3/input0") as buzz,
        keyboard() as keys,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as buttons,
    ):
        try:
            assert (driver_of(twin), driver_of(buzz)) == ("dragonrise", "sony")
            usb = [
                (twin, "BTN_TOP"),
                (encoder, "BTN_TOP"),
                (buzz, Buzz.RED[2]),
                (buzz, Buzz.RED[0]),
            ]
            for seat, (gadget, switch) in enumerate([*usb, (keys, "KEY_1")], 1):
                assert buttons.stdout.readline() == f'{{"press":{seat}}}\n'
                gadget.tap(switch)
            assert (buttons.stdout.readline(), buzz.lit()) == ('{"press":6}\n', {1, 3})
            pin.play()
            assert buttons.stdout.readline() == '{"ready":true}\n'
            script = Script()
            for place, (gadget, switch) in enumerate([usb[1], usb[0], usb[2], (keys, "KEY_1")]):
                script.tap(gadget, switch, place * 20 * MS)
            script.press(6, 90 * MS)
            script.play()
            race = json.loads(buttons.stdout.readline())
        finally:
            buttons.send_signal(signal.SIGTERM)
        assert (race["order"], race["tie"], buttons.wait()) == ([2, 1, 3, 5, 6], False, 0)
        assert (buzz.lit(), lit_lamps()) == (set(), set())
        assert [check.status for check in check_usb(load(config).usb.by_seat)] == ["pass"] * 7
