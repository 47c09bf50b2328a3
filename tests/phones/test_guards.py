"""Whatever a phone sends is refused or played, and the match goes on."""

import asyncio
import contextlib
import http.client
import json
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from kiosk.phones.connection import BURST, Connection
from kiosk.phones.server import LINK_HEADER, MAX_CONNECTIONS, MAX_MESSAGE
from tests.phones.client import wait_for
from tests.table.deals import all_ready, stacked

ENTRIES = all_ready(stacked({1: "7S 2H 3H 4H", 3: "7D 5C 6C 8C"}, "9H"))


@pytest.fixture
def table(home):
    """Afterwards, seat 1 can still draw."""
    table = home(ENTRIES)
    table.ines, table.rui = table.pair(1), table.pair(3)
    yield table
    assert not table.match.view.holding
    table.ines.tap("stock")
    assert wait_for(table.ines.faces) == ["9H"]


def get(phone, path="/", method="GET", **headers):
    connection = http.client.HTTPConnection(urlsplit(phone.home).netloc, timeout=20)
    with contextlib.closing(connection):
        connection.request(method, path, headers=headers)
        return connection.getresponse()


def test_a_phone_can_act_only_for_its_own_seat(table):
    table.rui.tap("stock", prompt=table.ines.page["prompt"])
    wait_for(lambda: table.rui.refusals)
    table.rui.say(say="tap", taps=[["stock"]], prompt=table.ines.page["prompt"], seat=1)
    wait_for(lambda: len(table.rui.refusals) == 2)
    table.rui.say(say="hello", token=table.ines.token)
    wait_for(lambda: len(table.rui.refusals) == 3)
    assert table.rui.page["seat"] == 3


def test_a_stale_move_is_refused(table):
    table.ines.tap("stock", prompt=table.ines.page["prompt"] + 100)
    assert wait_for(lambda: table.ines.refusals) == ["Too late: the game has moved on."]


def test_a_tap_before_any_code_is_refused(table):
    stranger = table.dial(table.ines.home, hello=False)
    stranger.tap("stock", prompt=table.ines.page["prompt"])
    assert wait_for(lambda: stranger.refusals) == ["Scan the code on the table first."]


def test_broken_messages_are_refused(table):
    taps = [
        [],
        ["slot", 9, 1],
        ["slot", 3, 10**30],
        ["throw", "lizard"],
        [None],
        [["stock"]],
        [0] * 9,
    ]
    broken = ["", "{", "null", "[" * 1000, '{"say":"deal"}', '{"say":"tap","taps":"stock"}']
    broken += [json.dumps({"say": "tap", "taps": [tap], "prompt": 1}) for tap in taps]
    broken += [json.dumps({"say": "tap", "taps": [["stock"]] * n, "prompt": 1}) for n in (0, 9)]
    broken += [f'{{"say":"press","touched_ms":{ms}}}' for ms in ("-1", "1e300", "NaN", '"1"')]
    broken += ['{"say":"clock"}', '{"say":"clock","sent_ms":1,"heard_ms":1e999}']
    table.rui.wait_until_steady()
    for count, text in enumerate(broken, 1):
        table.rui.send(text)
        wait_for(lambda count=count: len(table.rui.refusals) == count)


def test_an_oversized_message_ends_that_line(table):
    assert table.rui.send("x" * (MAX_MESSAGE + 1)) == 413
    assert wait_for(lambda: table.rui.is_closed)


@pytest.mark.parametrize(
    "message", [{"say": "ping"}, {"say": "clock", "sent_ms": 1}, {"say": "press", "touched_ms": 1}]
)
def test_too_frequent_messages_are_refused_and_then_cut_off(table, message):
    assert 410 in (table.rui.say(**message) for _ in range(100 * BURST))
    wait_for(lambda: table.rui.is_closed)
    assert "Too many taps at once. Wait a moment." in table.rui.refusals


def test_another_sites_page_cannot_connect(table):
    with pytest.raises(aiohttp.ClientResponseError, match="403"):
        table.dial(table.ines.home, headers={"Origin": "http://example.test"})


def test_every_message_needs_the_tables_name_its_origin_and_the_links_key(table):
    draw = json.dumps({"say": "tap", "taps": [["stock"]], "prompt": table.ines.page["prompt"]})
    table.ines.wait_until_steady()
    assert table.ines.send(draw, Host="example.test") == 421
    assert table.ines.send(draw, Origin="http://example.test") == 403
    assert table.ines.send(draw, Origin="null") == 403
    assert get(table.ines, "/say", "POST").status == 403
    assert table.ines.send(draw, **{LINK_HEADER: "guess"}) == 410


def test_the_table_also_answers_to_its_local_name(table):
    port = urlsplit(table.rui.home).port
    name = f"{socket.gethostname().split('.')[0].lower()}.local:{port}"
    headers = {"Host": name, "Origin": f"http://{name}"}
    again = table.dial(table.rui.home, token=table.rui.token, headers=headers)
    assert wait_for(lambda: again.page)["seat"] == 3
    assert get(table.ines, "/link.js", Host=f"another.local:{port}").status == 421


def test_only_the_page_is_served_and_only_under_the_tables_own_name(table):
    page = get(table.ines)
    assert page.status == 200
    assert page.getheader("Content-Security-Policy").startswith(
        "default-src 'none'; script-src 'self';"
    )
    for path in "/link.js", "/news", "/say":
        assert get(table.ines, path, Host="example.test", Accept="text/event-stream").status == 421
    assert get(table.ines, "/../pairings.py").status == 404
    assert get(table.ines, method="POST", Origin=table.ines.home[:-1]).status == 405
    assert get(table.ines, "/news").status == 406


def test_silent_strangers_are_limited_and_keep_no_player_out(table):
    address = "127.0.0.1", urlsplit(table.ines.home).port
    with contextlib.ExitStack() as stack:
        strangers = [
            stack.enter_context(socket.create_connection(address, 20))
            for _ in range(MAX_CONNECTIONS + 20)
        ]
        again = table.dial(table.rui.home, token=table.rui.token)
        wait_for(lambda: again.page)
        with contextlib.suppress(ConnectionResetError):
            assert strangers[0].recv(1) == b""


def test_a_phone_that_reads_nothing_holds_up_nobody_and_gets_only_the_latest():
    class StuckSocket:
        def __init__(self):
            self.sent, self.is_free = [], asyncio.Event()

        async def write(self, text):
            await self.is_free.wait()
            self.sent.append(json.loads(text)["page"])

    async def story():
        socket = StuckSocket()
        line = Connection(socket.write)
        for page in range(1000):
            line.tell(page=page)
            await asyncio.sleep(0)
        socket.is_free.set()
        while 999 not in socket.sent:
            await asyncio.sleep(0)
        return socket.sent

    assert asyncio.run(story()) == [0, 999]
