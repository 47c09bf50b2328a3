"""The real program, with a socket of the test's own where systemd's would be."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
import time

import pytest

from kiosk.screen.places import SIDE_SEATS
from kiosk.service import SWITCH_OFF_STATUS, Service, find_service
from kiosk.table.inputs import Notify, Pause
from tests.systemd.cards import cards_named
from tests.table.deals import stacked

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C JD 8C"}


class Systemd:
    def __init__(self):
        self.link = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.link.bind("")
        self.address = "@" + self.link.getsockname()[1:].decode()

    def heard(self):
        """Since it was last asked."""
        states = []
        with contextlib.suppress(BlockingIOError):
            while True:
                states.append(self.link.recv(99, socket.MSG_DONTWAIT).decode())
        return states


@pytest.fixture
def systemd():
    systemd = Systemd()
    with systemd.link:
        yield systemd


@pytest.fixture
def service(systemd, window, monkeypatch, tmp_path):
    """Its watchdog does a round only when a test says so."""
    monkeypatch.setattr("kiosk.app.SELFTEST_REPORT", tmp_path / "selftest.json")
    monkeypatch.setattr(window.stage, "on_frame", [*window.stage.on_frame])
    return Service(systemd.address, patience_s=0)


@pytest.fixture
def is_fed(service, systemd):
    def after_a_round():
        systemd.heard()
        service.watchdog.do_round()
        return systemd.heard() == ["WATCHDOG=1"]

    return after_a_round


def test_with_no_systemd_there_is_no_service(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    assert find_service() is None


def test_it_is_ready_once_however_many_frames_follow(sit, service, systemd):
    family = sit(service=service)
    family.press(3)
    family.until(lambda: 3 in family.snapshot.lobby)
    assert systemd.heard() == ["READY=1"]


def test_the_watchdog_starves_while_no_frame_turns(sit, service, is_fed):
    family = sit(service=service)
    family.until(is_fed)
    is_fed()
    last_ns = family.app.loop.ping()
    while family.app.loop.ping() == last_ns:
        time.sleep(0.01)
    assert not is_fed()
    family.until(is_fed)


@pytest.mark.parametrize("thread", ["table", "writer"])
def test_the_watchdog_starves_while_a_thread_of_the_loop_hangs(sit, service, is_fed, thread):
    family = sit(service=service)
    loop, hung, freed = family.app.loop, threading.Event(), threading.Event()
    family.until(is_fed)
    for marker in ("Every ping so far", "has come through"):
        loop.send(Notify("test", marker))
        family.until_reading(marker)

    def hang(*_):
        hung.set()
        freed.wait()

    if thread == "table":
        loop.wires.drain = hang
    else:
        loop.viewers.append(hang)
    try:
        loop.send(Notify("test", "Something to show"))
        family.until(hung.is_set)
        is_fed()
        for _ in range(3):
            family.window.frame()
            assert not is_fed()
    finally:
        freed.set()
    family.until(is_fed)


def test_the_watchdog_starves_once_the_button_reader_is_gone(sit, service, is_fed, caplog):
    family = sit(service=service)
    family.until(is_fed)
    family.app.loop.wires.close()
    alone = "No sign of life from the button reader."
    family.until(lambda: not is_fed() and alone in caplog.messages)


def test_a_table_with_no_buttons_is_fed(sit, service, is_fed):
    family = sit(service=service, hardware=False)
    assert family.until(is_fed)


def test_the_selftests_failures_show_on_the_table(sit, service, gringo, tmp_path):
    report = gringo("selftest", "--simulate", "--json", "--fault", "stuck:3").stdout
    (tmp_path / "selftest.json").write_text(report)
    family = sit(service=service)
    family.tap(("notice", SIDE_SEATS[0]))
    family.until_reading("seat 3's button was stuck")


def test_holding_switch_off_asks_the_unit_for_it(sit, service, monkeypatch, window):
    stops = []
    monkeypatch.setattr(window.stage, "stop", lambda: stops.append(service.exit_status))
    family = sit(stacked(HANDS, "7H"), service=service, kiosk=True)
    family.app.loop.send(Pause(True))
    family.until_reading("Switch off")
    assert service.exit_status == 0
    family.hold("leave", until=lambda: stops)
    assert stops == [SWITCH_OFF_STATUS]


def test_the_command_reports_to_systemd_from_start_to_stop(systemd, window, tmp_path):
    record, settings = tmp_path / "match.jsonl", tmp_path / "gringo.toml"
    record.write_text("".join(f"{json.dumps(entry)}\n" for entry in stacked(HANDS, "7H")))
    settings.write_text('dealer.port = "none"\n')
    told = {"NOTIFY_SOCKET": systemd.address, "WATCHDOG_USEC": "500000", "DISPLAY": window.display}
    options = "--size", "480x320", "--from", record, "--config", settings
    systemd.link.settimeout(120)
    with subprocess.Popen(
        [sys.executable, "-m", "kiosk", "play", *options],
        env=os.environ | told,
        stderr=subprocess.PIPE,
        text=True,
    ) as table:
        try:
            states = [systemd.link.recv(99).decode() for _ in range(4)]
        finally:
            table.terminate()
        log = table.communicate()[1]

    systemd.link.setblocking(False)
    assert states == ["READY=1", *["WATCHDOG=1"] * 3]
    assert (systemd.heard()[-1], table.returncode) == ("STOPPING=1", 0)
    assert "<6>Playing gringo, at seats [1, 3]." in log
    assert cards_named(log) == []
