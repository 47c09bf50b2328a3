"""Finding the dealer among other devices, all of them pseudo-terminals made here."""

import errno
import os
import tty
from types import SimpleNamespace

import pytest

from kiosk.checks.dealer import check_dealer
from kiosk.dealer import conversation, flash, ports, states
from kiosk.dealer.simulator import Twin
from kiosk.locale import Problem
from kiosk.settings import DealerSettings

CH340, MODEM = (0x1A86, 0x7523), (0x12D1, 0x1506)


@pytest.fixture
def usb(monkeypatch, tmp_path):
    """What the machine lists: USB ids by port."""
    devices = {}
    (tmp_path / "ttyUSB0").touch()

    def listed():
        return [SimpleNamespace(device=d, vid=v, pid=p) for d, (v, p) in devices.copy().items()]

    monkeypatch.setattr(ports.list_ports, "comports", listed)
    return devices


@pytest.fixture
def opened(monkeypatch):
    paths, open_port = [], ports.open_port
    monkeypatch.setattr(ports, "open_port", lambda path: paths.append(path) or open_port(path))
    return paths


@pytest.fixture
def stranger(cleanup, monkeypatch):
    """A device that is no dealer. Only for it is the wait for a greeting cut short."""
    near, far = os.openpty()
    tty.setraw(far)
    os.set_blocking(near, False)
    cleanup.callback(os.close, near)
    cleanup.callback(os.close, far)
    path, begin = os.ttyname(far), conversation.Conversation.__init__

    def impatient(self, port, now_s, report):
        begin(self, port, now_s - conversation.GREETING_WAIT_S * (port == path), report)

    monkeypatch.setattr(conversation.Conversation, "__init__", impatient)
    return SimpleNamespace(path=path, read=lambda: os.read(near, 100))


def statuses(checks):
    return {check.name: check.status for check in checks}


def test_only_the_usb_chips_of_an_arduino_are_plausible(usb):
    usb.update(modem=MODEM, uart=(None, None), nano=CH340, uno=(0x2341, 0x0043))
    assert ports.plausible_ports() == ["nano", "uno"]


def test_another_board_is_opened_once_and_never_written_to(usb, opened, stranger, plug, connect):
    usb.update({stranger.path: CH340, "modem": MODEM})
    table = connect("auto").until("absent", saying="does not answer as a dealer")
    dealer = plug()
    usb[dealer.port] = CH340
    assert table.until("ready").throw(1) == "dealt"
    assert opened == [stranger.path, dealer.port]
    with pytest.raises(BlockingIOError):
        stranger.read()


def test_a_check_looks_past_another_board(usb, stranger, plug):
    usb.update({stranger.path: CH340, plug().port: CH340})
    assert statuses(check_dealer(DealerSettings()))["dealer.firmware"] == "pass"


def test_with_the_port_none_nothing_is_opened(usb, opened, plug, connect):
    usb[plug().port] = CH340
    table = connect("none").until("absent", saying="switched off")
    assert (table.throw(1), opened) == ("absent", [])


def test_a_second_program_is_told_that_the_port_is_taken(plug, connect):
    dealer = plug()
    first = connect(dealer.port).until("ready")
    second = connect(dealer.port).until("absent", saying="Another program")
    assert (second.throw(1), first.throw(1)) == ("absent", "dealt")


def test_the_doctor_does_not_fail_a_dealer_that_the_table_is_using(plug, connect, gringo, tmp_path):
    dealer, config = plug(), tmp_path / "gringo.toml"
    table = connect(dealer.port).until("ready")
    config.write_text(f'[dealer]\nport = "{dealer.port}"\n')
    assert "skip  dealer.port" in gringo("doctor", "--config", config).stdout
    assert statuses(check_dealer(DealerSettings(dealer.port))) == {"dealer.port": "fail"}
    assert table.throw(1) == "dealt"


def test_a_forbidden_port_names_the_group():
    assert "dialout" in str(states.unopened("port", OSError(errno.EACCES, "denied")).words)


def test_no_dealer_fails_a_check_only_if_a_port_is_named(tmp_path):
    for port, status in ("auto", "skip"), ("none", "skip"), (str(tmp_path / "gone"), "fail"):
        assert statuses(check_dealer(DealerSettings(port))) == {"dealer.port": status}


def test_a_silent_board_is_only_a_warning_unless_it_is_named(usb, stranger):
    usb[stranger.path] = CH340
    assert statuses(check_dealer(DealerSettings())) == {"dealer.port": "warn"}
    assert statuses(check_dealer(DealerSettings(stranger.path))) == {"dealer.port": "fail"}


def test_a_check_passes_the_simulator():
    assert [check.status for check in check_dealer(DealerSettings(), simulate=True)] == ["pass"] * 4


def test_a_check_fails_older_firmware(plug):
    found = statuses(check_dealer(DealerSettings(plug(Twin(0)).port)))
    assert found == {"dealer.port": "pass", "dealer.firmware": "fail"}


def test_a_check_only_warns_of_an_earlier_revision(plug):
    found = statuses(check_dealer(DealerSettings(plug(Twin(revision=1)).port)))
    assert (found["dealer.firmware"], found["dealer.barrier"]) == ("warn", "pass")


def test_a_check_sees_a_cut_barrier_and_an_empty_hopper(plug):
    dealer = plug()
    dealer.mechanism.sense = lambda: 2
    found = statuses(check_dealer(DealerSettings(dealer.port)))
    assert (found["dealer.barrier"], found["dealer.hopper"]) == ("fail", "warn")


@pytest.mark.parametrize(("boards", "words"), [([], "No Arduino"), (["a", "b"], "on a and b")])
def test_flashing_never_guesses_between_boards(usb, boards, words):
    usb.update(dict.fromkeys(boards, CH340))
    with pytest.raises(Problem, match=words):
        flash.only_board()
