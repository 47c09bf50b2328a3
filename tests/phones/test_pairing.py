import json
import socket
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from kiosk.locale import Problem
from kiosk.phones import network
from kiosk.phones.pairings import CODE_LIFE_S, Pairings
from kiosk.settings import PhoneSettings
from kiosk.table import inputs
from tests.games.real.rig import header
from tests.phones.client import wait_for
from tests.phones.rig import free_port
from tests.table.deals import all_ready, stacked

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}
OPENING = stacked(HANDS, "9H")


def test_nothing_listens_until_somebody_asks(home):
    port = free_port()
    table = home(OPENING, port=port)
    assert "phones" not in [thread.name for thread in threading.enumerate()]
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
    assert table.invite(1).url.startswith(f"http://127.0.0.1:{port}/#")


def test_a_code_opens_that_seats_hand_in_the_phones_language(home):
    table = home(OPENING)
    phone = table.pair(3, language="pt-PT")
    assert (phone.faces(), phone.page["status"]) == (["6C", "8C"], "É a tua vez")
    assert (table.snapshot.on_phone, table.snapshot.invitations) == ({3}, {})


def test_a_code_works_once(home):
    table = home(OPENING)
    url = table.invite(1).url
    first = table.dial(url)
    wait_for(lambda: first.page)
    second = table.dial(url)
    wait_for(lambda: second.is_closed)
    assert (second.page, "used or too old" in second.dismissed) == (None, True)


@pytest.mark.parametrize("token", ["", "x" * 43, "é"])
def test_a_wrong_code_or_token_is_refused(home, token):
    table = home(OPENING)
    phone = table.dial(table.invite(1).url[:-2], token=token)
    wait_for(lambda: phone.is_closed)
    assert (phone.page, table.snapshot.on_phone) == (None, set())


def test_a_code_that_was_closed_on_the_table_is_refused(home):
    table = home(OPENING)
    url = table.invite(1).url
    table.send(inputs.OnPhone(1, False))
    table.invite(3)
    phone = table.dial(url)
    assert wait_for(lambda: phone.dismissed)


def test_a_code_expires(tmp_path):
    pairings = Pairings(tmp_path / "phones.json")
    code = pairings.new_code(1, 100)
    assert [pairings.seat_for(code, at + CODE_LIFE_S) for at in (99, 100)] == [1, 0]


def test_a_seat_that_takes_its_hand_back_drops_the_phone_for_good(home):
    table = home(OPENING)
    phone = table.pair(1)
    table.send(inputs.OnPhone(1, False), inputs.OpenHand(1))
    wait_for(lambda: phone.is_closed and table.match.hands)
    assert "back on the table" in phone.dismissed
    again = table.dial(phone.home, token=phone.token)
    assert wait_for(lambda: again.dismissed)


def test_a_phone_that_was_asleep_comes_back_to_its_seat(home):
    table = home(OPENING)
    phone = table.pair(1)
    phone.close()
    again = table.dial(phone.home, token=phone.token)
    wait_for(lambda: again.page)
    assert again.faces() == ["3H", "4H"]


def test_a_phone_comes_back_after_a_restart_and_no_secret_is_on_disk(home, tmp_path):
    port = free_port()
    with home(all_ready(OPENING), port=port) as table:
        phone = table.pair(1)
        phone.tap("stock")
        wait_for(phone.faces)
    assert all(phone.token.encode() not in path.read_bytes() for path in tmp_path.iterdir())
    table = home(port=port)
    again = wait_for(lambda: redial(table, phone))
    assert wait_for(lambda: again.page and again.faces()) == ["9H"]


def test_last_weeks_phone_does_not_get_this_weeks_cards(home):
    port = free_port()
    with home(OPENING, port=port) as table:
        phone = table.pair(1)
    table = home(stacked(HANDS, "10H"), port=port)
    table.invite(3)
    again = table.dial(phone.home, token=phone.token)
    wait_for(lambda: again.is_closed)
    assert (again.page, table.snapshot.on_phone) == (None, set())
    assert again.dismissed.startswith("This phone no longer has a seat. For a new code, tap")


def test_last_weeks_phone_does_not_come_in_by_way_of_a_match_with_real_cards(home):
    port, real = free_port(), [header("gringo", [1, 3])]
    with home(real, port=port) as table:
        phone = table.dial(table.invite(1).url)
        wait_for(lambda: phone.page)
    table = home(real, port=port)
    wait_for(lambda: not table.snapshot.on_phone)
    table.send(inputs.EndMatch(), inputs.LoadRecord(OPENING))
    wait_for(lambda: table.match and table.match.header.game == "gringo")
    table.invite(3)
    again = table.dial(phone.home, token=phone.token)
    wait_for(lambda: again.is_closed or again.page)
    assert again.page is None


def test_a_phone_from_a_finished_match_opens_no_port_at_the_next_start(home, tmp_path):
    port = free_port()
    with home(OPENING, port=port) as table:
        table.pair(1)
        table.send(inputs.EndMatch())
    table = home(port=port)
    wait_for(lambda: not table.snapshot.on_phone)
    assert "phones" not in [thread.name for thread in threading.enumerate()]
    assert Pairings(tmp_path / "phones.json").seats == []


def test_the_notice_of_a_busy_port_goes_with_the_last_phone(home):
    with home(OPENING) as table:
        table.pair(1)
    with socket.create_server(("127.0.0.1", 0)) as other:
        table = home(port=other.getsockname()[1])
        wait_for(lambda: "phones" in table.snapshot.notices)
        table.send(inputs.OnPhone(1, False))
        wait_for(lambda: "phones" not in table.snapshot.notices)


def test_a_phone_that_has_a_seat_cannot_take_another(home):
    table = home(OPENING)
    phone, url = table.pair(1), table.invite(3).url
    again = table.dial(url, token=phone.token)
    wait_for(lambda: again.page and again.refusals)
    assert again.refusals[0].startswith("That code is for seat 3, and this phone has seat 1.")
    assert (again.faces(), table.snapshot.on_phone) == (["3H", "4H"], {1})
    other = table.dial(url)
    assert wait_for(lambda: other.page and other.faces()) == ["6C", "8C"]


def test_a_used_code_on_a_paired_phone_is_explained(home):
    table = home(OPENING)
    url = table.invite(1).url
    phone = table.dial(url)
    again = table.dial(url, token=wait_for(lambda: phone.token))
    wait_for(lambda: again.page and again.refusals and phone.dismissed)
    assert again.refusals == ["That code is used or too old. This phone keeps seat 1."]
    assert "Reload this page" in phone.dismissed


def test_a_robots_code_is_refused_and_an_empty_seats_joins_the_next_deal(home):
    addresses, (head, *rest) = {}, OPENING
    table = home([head | {"bots": {"3": "easy"}}, *rest], announce=addresses.update)
    robots, empty = (table.dial(wait_for(lambda: addresses)[seat]) for seat in (3, 5))
    assert wait_for(lambda: robots.dismissed).startswith("A robot has seat 3.")
    wait_for(lambda: empty.menu == "coming")
    assert (list(table.match.coming), table.snapshot.on_phone) == ([5], {5})


def test_a_restart_announces_no_code_for_a_seat_that_has_a_phone(home):
    with home(OPENING) as table:
        table.pair(1)
    addresses = {}
    home(announce=addresses.update)
    assert list(wait_for(lambda: addresses)) == [2, 3, 4, 5, 6]


def redial(table, phone):
    try:
        return table.dial(phone.home, token=phone.token)
    except OSError:
        return None


def test_the_stored_format_keeps_opening(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "phones-format-1.json"
    assert Pairings(sample).seat_of("sample token") == 3


@pytest.mark.parametrize("text", ["", "[", '{"format": 2}', json.dumps({"digests": {"1": 5}})])
def test_a_damaged_file_of_pairings_only_means_scanning_again(tmp_path, text):
    (tmp_path / "phones.json").write_text(text)
    assert Pairings(tmp_path / "phones.json").seats == []


def test_pairings_that_are_deleted_in_mid_match_are_written_again(tmp_path):
    path = tmp_path / "phones.json"
    pairings = Pairings(path)
    pairings.enter("match")
    token = pairings.new_token(3)
    path.unlink()
    pairings.enter("match")
    assert Pairings(path).seat_of(token) == 3


def test_a_digest_that_cannot_be_one_is_dropped_and_the_others_stay(tmp_path):
    path = tmp_path / "phones.json"
    path.write_text(json.dumps({"digests": {"1": "é" * 64, "2": "a" * 64}}))
    pairings = Pairings(path)
    assert (pairings.seat_of(pairings.new_token(3)), pairings.seats) == (3, [2, 3])


def test_an_announced_address_joins_its_seat_and_leaving_drops_it(home):
    addresses = {}
    table = home(announce=addresses.update)
    phone = table.dial(wait_for(lambda: addresses)[5])
    wait_for(lambda: 5 in table.snapshot.lobby and phone.page)
    wait_for(lambda: phone.menu == "lobby")
    table.send(inputs.Leave(5))
    assert wait_for(lambda: phone.dismissed)


def test_a_busy_port_is_said_plainly_and_asking_again_works(home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        table = home(OPENING, port=port)
        assert f"Another program is using port {port}" in str(table.invite(1).trouble)
    assert table.invite(3).url


def test_whoever_waits_for_the_addresses_is_told_of_a_busy_port_and_then_gets_them(home):
    told = []
    with socket.create_server(("127.0.0.1", 0)) as other:
        table = home(port=other.getsockname()[1], announce=told.append)
        assert "Another program" in str(wait_for(lambda: told)[0])
    table.send(inputs.Join(1))
    assert len(wait_for(lambda: told[1:])[0]) == 6


def test_the_hotspots_code_comes_with_the_hands(home):
    invitation = home(OPENING, hotspot_name="Gringo", hotspot_password="s3gr3do!").invite(1)
    assert invitation.wifi == "Gringo"
    assert invitation.wifi_code not in ((), invitation.code)


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "eth0": "192.168.1.9", "wlan0": "10.42.0.1"}, "10.42.0.1"),
        ({"docker0": "172.17.0.1", "eth0": "192.168.1.9"}, "192.168.1.9"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3", "eth1": "100.200.1.1"}, None),
    ],
)
def test_the_address_is_the_home_networks(monkeypatch, adapters, chosen):
    found = [SimpleNamespace(name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    if chosen:
        assert network.address(PhoneSettings()) == chosen
    else:
        with pytest.raises(Problem, match="no home network"):
            network.address(PhoneSettings())
