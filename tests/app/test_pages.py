"""The lobby, the options and the pause, in the real app."""

from dataclasses import replace

import pytest

from kiosk.games import GAMES
from kiosk.screen import theme
from kiosk.screen.scene import Picture, Text
from kiosk.table.games import Games
from kiosk.table.inputs import AskAge, Choose, Join, Pause, SeatBot, Sit
from kiosk.table.people import Person
from tests.screen.overdraw import MOST_SCREENS, screens_blended
from tests.soak.audit import Audit
from tests.table.deals import stacked

ROUTES = (
    [("options", 1), ("options", "close")],
    [("eleven", "tile"), ("options", 1), ("options", "close"), (2, "write"), (2, "done")],
    [(3, "new"), (3, "pick", "sun"), (3, "done"), (2, "helps"), ("helps", "close")],
    [("family", 1), ("tab", "records"), ("history", "close")],
    [("more", 1), "rules", "next", ("reader", "close"), "history", ("history", "close")],
    ["service", "touch test", "touch close", "dealer", ("dealer", "close"), ("service", "close")],
    [("menu", "close")],
)


def pictures(family):
    return [item.name for item in family.window.scene.items if isinstance(item, Picture)]


def check_readable(family):
    scene, audit = family.window.scene, Audit(family.window.stage.measure)
    audit.check(scene, family.snapshot.preferences.language)
    assert audit.faults == {}
    assert min(item.size for item in scene.items if isinstance(item, Text)) >= theme.SMALL


@pytest.fixture
def heard(window, monkeypatch):
    sounds = []
    monkeypatch.setattr(window.stage, "play", lambda name, *_: sounds.append(name))
    return sounds


@pytest.mark.parametrize(("language", "upright"), [("pt", True), ("en", False)])
def test_every_page_can_be_read_and_touched(sit, language, upright):
    family = sit(language=language, upright=upright)
    family.app.loop.send(Sit(1, Person("Inês")), Sit(2, Person("Avó Lurdes")), SeatBot(6, "expert"))
    for key in (key for route in ROUTES for key in route):
        family.tap(key)
        family.window.frame()
        check_readable(family)
    family.app.loop.send(AskAge(True))
    family.until(lambda: family.has((2, "me")))
    check_readable(family)


def test_whoever_sits_down_sees_their_emblem_and_hears_its_tune(sit, heard):
    family = sit()
    family.tap(("options", 1))
    family.tap("sound")
    family.until(lambda: heard == ["confirm"])
    family.tap(("options", "close"))
    family.tap((2, "join"))
    family.tap((3, "bot"))
    family.until(lambda: heard == ["confirm", "tune-rooster", "tune-robot"])
    assert "emblems/rooster" in pictures(family)
    assert "emblems/octopus" not in pictures(family)


def test_a_game_with_no_cover_has_a_tile_with_its_title(sit):
    family = sit()
    assert "words/eleven" in family.until(lambda: pictures(family))
    family.app.screen.games = Games(GAMES["gringo"], replace(GAMES["eleven"], cover=None))
    family.tap(("eleven", "tile"))
    family.until(lambda: family.snapshot.preferences.game == "eleven")
    assert "Eleven" in family.texts()
    assert "words/eleven" not in pictures(family)


def test_somebody_at_an_end_of_the_table_gets_the_pages_their_own_way_up(sit):
    family = sit()
    for key in (2, "join"), (2, "more"), "rules":
        family.tap(key)
    family.until(lambda: family.has(("reader", "close")))
    texts = [item for item in family.window.scene.items if isinstance(item, Text)]
    assert {text.pose.angle for text in texts} == {-90}


def test_the_volume_and_calm_are_set_in_the_pause(sit):
    family = sit(stacked(dict.fromkeys(range(1, 7), "")), language="pt")
    family.app.loop.send(Pause(True))
    family.tap(("volume", 3))
    family.tap(("calm", True))
    family.until(lambda: family.snapshot.preferences.calm)
    assert family.snapshot.preferences.gain == 0.25
    check_readable(family)


def test_a_full_lobby_blends_no_more_than_a_pi_can(sit):
    family = sit()
    family.app.loop.send(*map(Join, range(1, 7)))
    family.until(lambda: family.has((6, "play")))
    assert screens_blended(family.window.stage) <= MOST_SCREENS
    for seat in range(1, 7):
        family.tap((seat, "write"))
        family.until(lambda seat=seat: family.has((seat, "done")))
        assert screens_blended(family.window.stage) <= MOST_SCREENS


@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_narrowest_seat_has_room_to_say_who_is_missing(sit, language):
    family = sit(language=language, upright=True)
    family.app.loop.send(Join(2))
    for game in "eleven", "eleven-real":
        family.app.loop.send(Choose({"game": game}))
        family.until(lambda game=game: family.snapshot.preferences.game == game)
        check_readable(family)
