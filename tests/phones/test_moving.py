"""The table's address changes. Each network here is a port of 127.0.0.1."""

from types import SimpleNamespace

import pytest

from kiosk.phones import hosting, network
from kiosk.phones.invitations import Invitations
from kiosk.phones.server import Server
from tests.phones.client import wait_for
from tests.phones.rig import free_port
from tests.phones.test_pairing import OPENING, redial

LOOK_S = 0.01


@pytest.fixture
def networks(monkeypatch):
    networks, listen = SimpleNamespace(best="wifi", looks=0), Server.listen
    ports = {"wifi": free_port(), "cable": free_port()}

    async def listen_on_loopback(server, address, port):
        if server.host != f"127.0.0.1:{ports[address]}":
            await server.close()
            await listen(server, "127.0.0.1", ports[address])

    async def count_looks(self, **options):
        await keep_listening(self, **options)
        networks.looks += 1

    keep_listening = Invitations.keep_listening
    monkeypatch.setattr(Invitations, "keep_listening", count_looks)
    monkeypatch.setattr(network, "address", lambda settings: networks.best)
    monkeypatch.setattr(Server, "listen", listen_on_loopback)
    monkeypatch.setattr(hosting, "_CHECK_S", LOOK_S)
    return networks


def test_a_phone_comes_back_when_the_wifi_comes_up_after_the_cable(home, networks):
    with home(OPENING) as table:
        phone = table.pair(1)
    networks.best = "cable"
    table = home()
    assert not table.invite(3).url.startswith(phone.home)
    networks.best = "wifi"
    again = wait_for(lambda: redial(table, phone))
    wait_for(lambda: again.page)
    wait_for(lambda: table.snapshot.invitations[3].url.startswith(phone.home))


def test_a_phone_that_is_connected_is_not_cut_off_for_a_better_network(home, networks):
    networks.best = "cable"
    table = home(OPENING)
    phone = table.pair(1)
    networks.best, looks = "wifi", networks.looks
    wait_for(lambda: networks.looks > looks + 2)
    phone.tap("pause")
    wait_for(lambda: table.match.paused)

    # With nobody to cut off, it does move: so it had seen the better network.
    phone.close()
    wait_for(lambda: not table.invite(3).url.startswith(phone.home))
