"""On the hotspot every name leads to the table, so requests come with any `Host`."""

import contextlib
import http.client

import pytest

from tests.phones.client import wait_for
from tests.phones.rig import free_port


@pytest.fixture
def fetch(home):
    """From a table at which nobody has yet asked for a phone."""

    def fetch(host, path):
        connection = http.client.HTTPConnection("127.0.0.1", fetch.port, timeout=20)
        with contextlib.closing(connection), contextlib.suppress(ConnectionRefusedError):
            connection.request("GET", path, headers={"Host": host})
            answer = connection.getresponse()
            return answer.status, answer.getheader("Location"), answer.read()
        return None

    fetch.port = free_port()
    home(port=fetch.port, hotspot_name="Gringo", hotspot_password="s3gr3do!")
    wait_for(lambda: fetch("any.test", "/"))
    return fetch


def test_android_and_iphones_are_told_that_the_network_works(fetch):
    assert fetch("android.test", "/generate_204") == (204, None, b"")
    status, _, body = fetch("apple.test", "/hotspot-detect.html")
    assert (status, b"<TITLE>Success</TITLE>" in body) == (200, True)


@pytest.mark.parametrize("host", ["gringo.test", "127.0.0.1"])
def test_any_other_name_leads_to_the_page_but_is_never_given_it(fetch, host):
    assert fetch(host, "/") == (302, f"http://127.0.0.1:{fetch.port}/", b"")
    assert fetch(host, "/phone.js")[0] == 421
