"""A moment hides nothing that a player needs, and a child who cannot read is shown a picture."""

from itertools import combinations

import pytest

from kiosk.rules.gringo.actions import Block
from kiosk.screen.board.edge import Area
from kiosk.screen.effects import Confetti, Rays
from kiosk.screen.scene import Box, CardItem, Icon, Picture
from kiosk.table import inputs
from tests.games.gringo.test_moments import play_every_moment
from tests.games.real.rig import header
from tests.table.deals import all_ready, stacked
from tests.table.rig import Player

SIX = 1, 2, 3, 4, 5, 6
SEATINGS = (1, 4), (1, 6), (2, 5), (1, 3, 4, 6), SIX
facings = pytest.mark.parametrize("upright", [False, True])


def area(box):
    return Area.of(box.pose, box.width, box.height)


def cards_under_confetti(scene):
    """Those under a wave are out of sight anyway."""
    under, hidden = [], []
    for item in scene.items:
        if isinstance(item, Rays) and item.key == "wave":
            under = []
        elif isinstance(item, CardItem):
            under.append(item.key)
        elif isinstance(item, Confetti):
            hidden += under
    return hidden


def test_confetti_passes_under_every_card(seated):
    at, showers = seated(None), set()
    for _ in play_every_moment(at.table):
        while at.table.match.moments:
            at.frame()
            showers |= {item.key for item in at.scene.items if isinstance(item, Confetti)}
            assert cards_under_confetti(at.scene) == []
            at.table.wait(0.7)
    assert len(showers) == 3


@facings
@pytest.mark.parametrize("seats", SEATINGS)
def test_a_call_leaves_the_callers_panel_in_view(seated, seats, upright):
    for caller in seats:
        at = seated([header("gringo", seats)], upright)
        at.table.presses(dict.fromkeys(seats, 600) | {caller: 500})
        at.frame()
        over = [
            item for item in at.scene.items if str(item.key).startswith(("('call',", "(('call',"))
        ]
        bars = [area(item) for item in over if isinstance(item, Box)]
        words = [Area.of(i.pose, i.size, i.size * 0.27) for i in over if isinstance(i, Picture)]
        assert len(bars) == len(words) > 0
        assert not any(map(area(at.item((caller, "ground"))).meets, bars + words)), caller


@facings
@pytest.mark.parametrize("seats", SEATINGS)
def test_the_places_of_the_count_lie_apart_and_clear_of_the_panels(seated, seats, upright):
    at = seated(all_ready(stacked(dict.fromkeys(seats, ""), "2H 2D 2S 2C 3H")), upright)
    Player(at.table, seats[0]).does(Block)
    for seat in seats[1:]:
        Player(at.table, seat).draw_and_discard()
        at.table.wait(3.1)
    at.wait(13)
    ranks = [i for i in at.scene.items if str(i.key).startswith("(('rank'") and i.key[1] == "strip"]
    assert len(ranks) >= len(seats) * (1 if upright or seats == (1, 6) else 2)
    spread = [Area.of(each.pose, each.width + 12, each.height / 0.84 + 12) for each in ranks]
    panels = [area(at.item((seat, "ground"))) for seat in seats]
    assert not any(one.meets(other) for one, other in combinations(spread, 2))
    assert not any(one.meets(other) for one in spread for other in panels)


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("seats", [(1, 3), SIX])
def test_every_button_has_a_symbol_however_narrow_it_is(seated, seats, language):
    at, symbols = seated(None), {}
    at.table.send(inputs.Choose({"language": language}))
    for _ in play_every_moment(at.table, (1, 3, *set(seats) - {1, 3})):
        at.frame()
        for zone in at.scene.zones:
            if zone.key[1:2] == ("choice",):
                symbols[zone.key[2][0]] = at.item((zone.key, "icon"))
                assert isinstance(symbols[zone.key[2][0]], Icon), zone.key
    assert symbols.keys() >= {"block", "pass", "stock", "take back"}


def test_somebody_who_mashes_is_shown_a_button_that_is_crossed_out(seated):
    at = seated(all_ready(stacked({1: "", 3: ""}, "5H")))
    at.wait(1)
    for _ in range(3):
        at.table.rui.press(after_ms=100)
    at.table.ines.draw_and_discard()
    at.frame()
    assert at.item((3, "tab", "picture")).name == "moments/no-pressing"
    assert at.item(((3, "race"), "out")).name == "moments/no-pressing"
    assert at.item(((1, "race"), "out")) is None
