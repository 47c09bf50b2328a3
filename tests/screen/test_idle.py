"""The resting table, on a fake clock."""

from types import SimpleNamespace

import pytest

from kiosk.games import GAMES
from kiosk.screen.idle import Idle
from kiosk.table import inputs
from tests.screen.rig import Stage
from tests.table.rig import table

__all__ = ["table"]


@pytest.fixture
def dimmed(table):
    idle = Idle(SimpleNamespace(send=table.send, stage=Stage(), games=GAMES), 60)
    table.deal({1: "", 3: ""})
    for _ in range(3):
        idle.follow(table.snapshot, table.now / 1e9)
        table.wait(200)
    assert (idle.state, table.match.paused, table.lamps) == ("dim", True, set())
    return idle


def test_going_on_from_a_phone_wakes_the_table(table, dimmed):
    table.send(inputs.Pause(False))
    assert table.lamps == {1}
    dimmed.follow(table.snapshot, table.now / 1e9)
    assert dimmed.state == "awake"


def test_a_phone_that_only_comes_and_goes_does_not(table, dimmed):
    table.send(inputs.OnPhone(1, True))
    dimmed.follow(table.snapshot, table.now / 1e9)
    assert dimmed.state == "dim"
