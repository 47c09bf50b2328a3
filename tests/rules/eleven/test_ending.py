import pytest

from kiosk.locale.catalog import Translator
from kiosk.rules.actions import Shuffle
from kiosk.rules.eleven import RULEBOOK
from kiosk.rules.eleven.events import Finished
from kiosk.rules.eleven.levels import points
from tests.rules.eleven.rig import EVA, INES, NAMES, RUI, TRIO, ZE, Match, cards

LONG_RUN = "4H 5H 6H 7H 8H 9H 10H JH"
TENS = "KS KS KH KH KD KD QS QS QD QD JK"
LOW = "2S 2S 2H 2H 2D 2D 3S 3S 3H 3H 3D"
FIFTY = "2C 2C 3C 3C 4C 4C 6C 6C 7C 7C 6D"


def about_to_go_out(**rules):
    match = Match(**rules).deal(f"{TRIO} {LONG_RUN}", TENS, LOW, FIFTY, stock="QH")
    match.draw(INES)
    return match


@pytest.mark.parametrize("last_card", ["laid", "added", "discarded"])
def test_a_level_ends_the_moment_a_player_has_no_cards(last_card):
    match = about_to_go_out()
    match.lay(INES, TRIO, f"{LONG_RUN} QH" if last_card == "laid" else LONG_RUN)
    if last_card == "added":
        match.add(INES, "QH", 2, "high")
    if last_card == "discarded":
        match.discard(INES)
    view = match.view()
    assert (view.playing, view.turn, view.asks, view.live) == (False, None, {}, False)
    assert match.game.race() is None
    assert view.sheet[0].out == INES
    assert match.game.position().deals == [{INES: 0, RUI: 110, EVA: 27, ZE: 50}]
    with match.refuses("dealt first"):
        match.take(RUI)


def test_pictures_aces_and_jokers_cost_ten_and_the_rest_their_face_value():
    costs = [points([card]) for card in cards("KH QS JD AC JK 10S 9H 2C")]
    assert costs == [10, 10, 10, 10, 10, 10, 9, 2]


def test_the_stock_is_rebuilt_twice_and_then_the_level_ends_at_a_draw():
    match = Match().deal()
    match.idle_until(lambda view: view.stock == 0)
    assert sum(isinstance(action, Shuffle) for action in match.actions) == 2
    assert match.game.chance(list) is None
    match.passes(match.view().turn)
    assert match.view().playing
    match.race()
    assert (match.view().playing, match.view().sheet[0].out) == (False, None)


def test_with_the_stock_run_out_play_goes_on_while_each_takes_the_discard():
    match = Match().deal()
    match.idle_until(lambda view: view.stock == 0)
    seat = match.view().turn
    match.take(seat)
    match.discard(seat)
    assert match.view().phase == "offer"


def test_each_level_has_its_own_two_rebuilds():
    match = Match().deal()
    match.run_out()
    assert match.view().rebuilds == 0
    assert match.deal().view().rebuilds == 2


def test_five_levels_add_up_and_then_the_match_is_over():
    match = Match()
    for level in range(1, 6):
        assert (match.view().over, match.view().winners) == (False, ())
        assert match.deal("", TENS, LOW, FIFTY).view().level == level
        match.run_out()
    view = match.view()
    assert (view.over, view.totals[RUI], view.totals[EVA]) == (True, "550", "135")
    assert (view.winners, view.losers) == ((EVA,), (RUI,))
    assert match.game.chance(list) is None
    with match.refuses("match is over"):
        match.deal()


def test_the_standings_name_who_leads_and_who_went_out():
    match = about_to_go_out()
    assert not any(standing.leads for standing in match.game.standings().values())
    match.lay(INES, TRIO, f"{LONG_RUN} QH")
    standings = match.game.standings()
    assert [(s.total, s.leads, s.wins) for s in (standings[INES], standings[EVA])] == [
        ("0", True, 1),
        ("27", False, 0),
    ]


def test_when_all_are_level_nobody_loses():
    hands = [" ".join(rank + suit for rank in "A23456789JQ") for suit in "SHDC"]
    match = Match(levels=[1]).deal(*hands)
    match.run_out()
    assert match.events[-1] == Finished(winners=(1, 2, 3, 4), losers=())


def test_the_end_is_told_in_both_languages():
    match = about_to_go_out(levels=[1])
    match.lay(INES, TRIO, f"{LONG_RUN} QH")
    lines = [RULEBOOK.tell(event, NAMES) for event in match.events[-3:]]
    assert list(map(str, lines)) == [
        "Inês laid down a trio and a run.",
        "Inês went out: level 1 is over.",
        "Inês wins; Rui loses.",
    ]
    assert Translator("pt")(lines[-1]) == "Inês ganha; Rui perde."


def test_every_view_shows_every_hand_only_between_levels():
    assert Match().view().shown == {}
    match = about_to_go_out()
    match.lay(INES, TRIO, LONG_RUN)
    assert match.view().shown == match.view(RUI).shown == {}
    match.discard(INES)
    held = {INES: "", RUI: TENS, EVA: LOW, ZE: FIFTY}
    for view in match.view(), match.view(RUI):
        assert {seat: " ".join(hand) for seat, hand in view.shown.items()} == held
    assert match.deal().view().shown == {}
