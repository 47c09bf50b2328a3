import time

import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.locale import Problem
from kiosk.panel import NoChip, chip, open_panel
from kiosk.settings import PanelSettings
from kiosk.table.wire import Edge


@pytest.fixture
def pins():
    return MockFactory()


def lit(pins):
    return [number for number in PanelSettings().lamps if pins.pin(number).state]


def test_a_button_sends_its_level_and_then_every_edge_with_its_time(pins):
    sent = []
    with open_panel(PanelSettings(), sent.append, pins) as panel:
        before_ns = time.monotonic_ns()
        pins.pin(16).drive_low()
        pins.pin(16).drive_high()
        panel.drain()
        assert panel.alive
    wired, down, up = sent
    assert wired.closed == dict.fromkeys(range(1, 7), False)
    assert (down, up) == (Edge(3, down.at_ns, closed=True), Edge(3, up.at_ns, closed=False))
    assert wired.at_ns <= before_ns <= down.at_ns <= up.at_ns <= time.monotonic_ns()


def test_a_button_that_is_down_at_start_up_is_reported(pins):
    pins.pin(6).pull = "up"
    pins.pin(6).drive_low()
    # A mock pin obeys its pull again whenever it is made an input.
    pins.pin(6).drive_high = lambda: None
    sent = []
    open_panel(PanelSettings(), sent.append, pins).close()
    assert [seat for seat, closed in sent[0].closed.items() if closed] == [2]


def test_the_lamps_show_exactly_the_seats_given_and_go_dark_on_exit(pins):
    panel = open_panel(PanelSettings(), [].append, pins)
    panel.light({1, 2})
    panel.light({2, 6})
    assert lit(pins) == [13, 27]
    panel.close()
    panel.close()
    panel.light({1})
    assert (lit(pins), panel.alive) == ([], False)


def test_seats_may_lack_a_button_or_a_lamp(pins):
    sent = []
    settings = PanelSettings(buttons=(5, None, None, 17, None, None), lamps=())
    with open_panel(settings, sent.append, pins) as panel:
        panel.light({1, 2})
        assert lit(pins) == []
    assert sent[0].closed == {1: False, 4: False}


def test_a_laptop_has_no_chip(monkeypatch, tmp_path):
    monkeypatch.setattr(chip, "DEVICES", tmp_path)
    with pytest.raises(NoChip):
        open_panel(PanelSettings(), [].append)


@pytest.mark.parametrize(
    ("name", "words"),
    [("gone", "is missing"), ("file", "not a GPIO chip"), ("", "not a GPIO chip")],
)
def test_a_chip_that_is_named_and_unusable_is_never_taken_for_a_laptop(tmp_path, name, words):
    (tmp_path / "file").touch()
    with pytest.raises(Problem) as refused:
        open_panel(PanelSettings(chip=str(tmp_path / name)), [].append)
    assert words in str(refused.value.words)
    assert not isinstance(refused.value, NoChip)
