"""A keypad that is left open while the deal ends."""

from kiosk.rules.real.actions import Score
from kiosk.table.inputs import Tapped
from tests.games.real.rig import header
from tests.screen.rig import Seated


def keys_of(seated, seat):
    return {zone.key: zone.pose for zone in seated.scene.zones if zone.key[0] == seat}


def test_it_gives_way_to_the_count_and_comes_back_as_it_was():
    moves = [{"do": "deal", "hands": {}, "stock": []}, {"seat": 1, "do": "count"}]
    seated = Seated([header("gringo", [1, 3]), *moves, {"seat": 1, "do": "score", "points": 5}])
    seated.wait(1)
    seated.table.send(Tapped(1, (("enter",),), seated.table.ines.prompt))
    seated.frame()
    before = keys_of(seated, 1)
    assert (1, "erase") in before
    seated.table.rui.does(Score, 9)
    seated.frame()
    assert not seated.zone((1, "erase"))
    seated.wait(20)
    assert keys_of(seated, 1) == before
