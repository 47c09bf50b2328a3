"""The tabs by which people come, and the tool by which they go."""

from itertools import combinations

import pytest

from kiosk.games import GAMES
from kiosk.rules.actions import SEATS
from kiosk.screen.board.edge import Area
from kiosk.table import inputs
from kiosk.table.people import Person
from tests.screen.rig import Seated
from tests.table.evenings import finish_deal, go_on, header


def after_a_deal(game, seats, upright=False):
    seated = Seated([header(game, seats)], upright)
    finish_deal(seated.table)
    seated.frame()
    return seated


def check_tabs(seated):
    cards = [Area.of(card.pose, card.width, card.height) for card in seated.cards()]
    for seat in set(SEATS) - set(seated.table.match.players):
        tab = seated.zone((seat, "join"))
        assert tab, (seat, list(seated.table.match.players), seated.view.playing)
        assert not any(map(Area.of(tab.pose, tab.width, tab.height).meets, cards))


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("game", sorted(GAMES))
def test_every_empty_seat_has_a_tab_that_covers_no_card(game, upright):
    for count in GAMES[game].rules.players[:-1]:
        for seats in list(combinations(SEATS, count))[::4]:
            seated = Seated([header(game, seats)], upright)
            seated.wait(5)
            check_tabs(seated)


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("game", sorted(GAMES))
def test_so_it_has_between_deals(game, upright):
    for seats in (1, 3, 4, 6), (1, 2, 3, 4, 5):
        check_tabs(after_a_deal(game, seats, upright))


def test_a_tap_joins_and_a_second_says_who():
    seated = Seated([])
    seated.table.send(inputs.Sit(2, Person("Eva")), inputs.LoadRecord([header("gringo", (1, 3))]))
    seated.wait(5)
    seated.tap((5, "join"))
    assert seated.reads("You are in the next deal")
    seated.tap((5, "coming"), (5, "face", "eva"))
    finish_deal(seated.table)
    go_on(seated.table)
    seated.frame()
    assert seated.table.match.players[5].name == "Eva"


def test_the_chooser_opens_at_a_table_that_knows_nobody():
    seated = Seated([header("gringo", (1, 3))])
    seated.wait(5)
    seated.table.send(inputs.Choose({"people": ()}))
    seated.tap((5, "join"), (5, "coming"))
    assert not seated.table.snapshot.preferences.people
    assert seated.reads("Who is joining?")


def test_somebody_new_picks_an_emblem_in_mid_match_and_is_known_from_then_on():
    seated = after_a_deal("gringo-real", (1, 3))
    seated.tap((5, "join"), (5, "coming"), ((5, "chooser"), "new"), (5, "pick", "sun"), (5, "done"))
    assert seated.table.match.coming[5].emblem == "sun"
    assert "sun" in [person.emblem for person in seated.table.snapshot.preferences.people]


def test_not_now_calls_it_off():
    seated = after_a_deal("gringo-real", (1, 3))
    seated.tap((5, "join"), (5, "coming"), ((5, "chooser"), "close"))
    assert not seated.table.match.coming


@pytest.mark.parametrize("game", ["gringo", "eleven"])
def test_leave_is_in_the_seats_menu_between_deals(game):
    seated = after_a_deal(game, (1, 2, 3, 4, 6))
    seated.tap((3, "menu"), (3, "leave"))
    assert seated.table.match.going == {3}
    seated.choose(3, "stay")
    assert not seated.table.match.going
    go_on(seated.table)
    seated.tap((3, "menu"))
    assert not seated.zone((3, "leave"))


def test_a_lesson_invites_nobody():
    seated = Seated([])
    seated.table.send(inputs.Learn("gringo", 1))
    seated.wait(5)
    assert not any(seated.zone((seat, "join")) for seat in SEATS)
