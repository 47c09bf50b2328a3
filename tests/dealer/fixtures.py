"""Shared with the firmware's rig. Each side gives its own `new_chip`."""

from contextlib import ExitStack

import pytest

from kiosk.dealer import link, ports
from kiosk.dealer.simulator import Simulator
from tests.dealer.bench import Bench, Wire
from tests.dealer.listener import Listener

__all__ = ["bench", "cleanup", "connect", "no_real_ports", "plug", "wire"]


@pytest.fixture(autouse=True)
def no_real_ports(monkeypatch, tmp_path):
    """No test may find a board that is really plugged in; and none waits long to search again."""
    monkeypatch.setattr(ports, "_DEVICES", tmp_path)
    monkeypatch.setattr(link, "SEARCH_S", 0.05)
    monkeypatch.setattr(link, "REOPEN_S", 0.05)


@pytest.fixture
def wire(new_chip):
    wire = Wire(new_chip())
    wire.wait(50)
    return wire


@pytest.fixture
def bench(new_chip):
    return Bench(new_chip()).connected()


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def plug(cleanup, new_chip):
    """Plugs a dealer into a pseudo-terminal."""
    return lambda chip=None: cleanup.enter_context(Simulator(speed=50, chip=chip or new_chip()))


@pytest.fixture
def connect(cleanup):
    def connect(port):
        listener = Listener(port)
        cleanup.callback(listener.link.close)
        return listener

    return connect
