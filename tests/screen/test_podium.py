"""The podium and the choice of head starts, in the real window."""

import pytest

from kiosk.screen.effects import Confetti, Rays
from kiosk.screen.pages.podium import OVER_S
from kiosk.table import inputs
from kiosk.table.racers import HeadStart
from tests.games.real.rig import by_hand, header
from tests.screen.overdraw import MOST_SCREENS

SMALL = 1024, 600


def one_deal(seats):
    table = by_hand("gringo", seats)
    table.score({seat: 3 * seat for seat in seats})
    return table.journal


def test_the_podium_is_light_enough_falls_still_and_starts_a_rematch(film):
    with film.table(one_deal([1, 2, 3, 4, 5, 6]), size=SMALL) as family:
        family.app.screen.send(inputs.EndMatch())
        assert 1 < film.most_blended(OVER_S + 0.5, every=0.25) <= MOST_SCREENS
        assert not film.window.stage.layer.is_moving
        assert family.reads("Inês won!")
        assert family.reads("A sum of just 3")
        family.tap((4, "rematch"))
        family.until(lambda: family.match)
        assert (len(family.match.players), family.view.first) == (6, 6)


def test_a_calm_podium_has_no_rays_or_confetti_and_leads_to_the_lobby(film):
    with film.table(one_deal([2, 5]), size=SMALL) as family:
        family.app.loop.send(inputs.Choose({"calm": True}), inputs.EndMatch())
        film.wait(3)
        assert family.reads("won!")
        assert not any(isinstance(each, Rays | Confetti) for each in film.window.scene.items)
        family.tap((2, "another"))
        family.until(lambda: family.has((5, "play")))


@pytest.mark.parametrize(
    ("choice", "chosen"), [(400, HeadStart(400)), ("automatic", HeadStart(0, True))]
)
def test_a_head_start_is_chosen_in_the_lobby_and_changed_in_the_pause(film, choice, chosen):
    with film.table(size=SMALL) as family:
        for key in (3, "join"), (3, "helps"), ((3, "head start"), choice):
            family.tap(key)
        family.tap(("helps", "close"))
        family.until_reading("+0.4 s" if chosen.ms else "Auto")
        assert family.snapshot.head_starts == {3: chosen}
        assert any(getattr(item, "name", "") == "star" for item in film.window.scene.items)
        family.app.loop.send(inputs.LoadRecord([header("gringo", [1, 3])]), inputs.Pause(True, 3))
        for key in "helps", ("helps of", 1), ((1, "head start"), 1000):
            family.tap(key)
        family.until(lambda: family.snapshot.head_starts.get(1) == HeadStart(1000))
