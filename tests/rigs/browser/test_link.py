"""The link to the table, in each engine."""

import pytest

from kiosk.table import inputs
from tests.phones.rig import free_port
from tests.table.deals import all_ready, stacked

pytestmark = pytest.mark.rig

IS_PLAYING = "!awake.paused && !awake.muted && awake.videoWidth > 0 && awake.currentTime > 0"


def test_a_phone_plays_and_finds_the_table_again_after_a_reload_and_a_restart(home, open_phone):
    port = free_port()
    with home(all_ready(stacked({1: "", 4: ""}, "3D")), port=port) as table:
        phone = open_phone(table.invite(1).url, "pt-PT", (320, 520))
        phone.tap("Tirar")
        phone.find("o 3 de ouros", "img")
        assert phone.evaluate("[innerWidth, innerHeight, location.hash]") == [320, 520, ""]
        phone.reload()
        phone.find("o 3 de ouros", "img")
    phone.until(lambda: not phone.all("o 3 de ouros", "img"))
    home(port=port)
    phone.find("o 3 de ouros", "img")
    assert phone.errors == []


def test_the_page_can_reach_nothing_but_the_table(home, open_phone):
    phone = open_phone(home().invite(1).url)
    phone.evaluate("void fetch(arguments[0]).catch(() => {})", f"http://127.0.0.1:{free_port()}/")
    assert "Content Security Policy" in phone.until(lambda: phone.errors)[0]


def test_a_touch_is_a_press_and_the_phone_stays_awake_until_the_match_ends(home, open_phone):
    table = home(
        all_ready(
            stacked({1: "7S 2H 3H 4H", 4: "7D 5C 6C 8C"}, "7H", race={"seconds": 10, "tie_ms": 1})
        )
    )
    phone, ines = open_phone(table.invite(4).url), table.pair(1)
    button = phone.find("GRINGO!")
    phone.shoot("button")
    phone.touch(phone.select("#status"))
    phone.until(lambda: phone.evaluate(IS_PLAYING))
    place = phone.middle(button)
    ines.tap("stock")
    phone.until(ines.faces)
    ines.tap("discard")
    phone.until(lambda: table.match.race and table.match.race.phase == "open")
    phone.touch(place)
    phone.until(lambda: table.match.race.first == (4,))
    phone.until(lambda: not phone.all("GRINGO!"))
    table.send(inputs.EndMatch())
    phone.until(lambda: phone.evaluate("awake.paused"))
    assert phone.errors == []
