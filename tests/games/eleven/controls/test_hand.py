from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.controls.offer import PILE, STOCK
from kiosk.rules.actions import Draw, Take
from kiosk.rules.game import Refused
from tests.games.eleven.controls.rig import Player, with_card
from tests.rules.eleven.rig import EVA, INES, READY, RUI, RUN, TRIO, Match

MIXED = "9H 2S KD JK 2H AS 9S 10C 3D 9H 4C"


def test_an_ordinary_turn_is_three_taps():
    match = Match().deal(stock="KH QH")
    ines = Player(match)
    ines.choose("Draw")
    ines.pick("KH")
    ines.choose("Discard")
    assert (match.view().top, match.view().turn) == ("KH", RUI)


def test_a_change_of_mind_about_the_discard_is_told_what_to_do():
    ines = with_card(MIXED)
    ines.pick("KD 2S")
    assert ines.prompt == "Those two do not go together. To discard, pick just one."


def test_the_next_player_takes_or_draws_with_the_hand_closed():
    match = Match().deal()
    match.idle_turn()
    rui = Player(match, RUI)
    rui.is_open = False
    assert rui.labels == ["Take the 10 of diamonds", "Draw"]
    assert rui.controls.tap(rui.now, PILE) == Take(RUI)
    assert rui.controls.tap(rui.now, STOCK) == Draw(RUI)


def test_the_others_are_told_to_press_or_why_they_cannot():
    match = Match().deal(ines=READY)
    match.goes_down(INES)
    match.discard(INES)
    assert Player(match, EVA).prompt == "Want the discard? Press your button!"
    assert Player(match, INES).prompt == "You are down, so you cannot take discards."


def test_a_second_tap_on_the_pile_does_not_discard_a_card_picked_earlier():
    match = Match().deal(rui="2S")
    match.idle_turn()
    rui = Player(match, RUI)
    rui.pick("2S")
    rui.tap(*PILE)
    with rui.is_refused("pick exactly one"):
        rui.tap(*PILE)


def test_the_hand_is_sorted_by_value_or_by_suit_out_of_turn_too():
    rui = Player(Match().deal(rui=MIXED), RUI)
    rui.choose("By value")
    assert rui.hand == "AS 2S 2H 3D 4C 9S 9H 9H 10C KD JK"
    rui.choose("By suit")
    assert rui.hand == "AS 2S 9S 2H 9H 9H 4C 10C 3D KD JK"


def test_a_new_card_stands_out_in_its_place_in_a_sorted_hand():
    ines = Player(Match().deal(ines=MIXED, stock="2S"))
    ines.choose("By value")
    ines.choose("Draw")
    assert ines.hand.startswith("AS 2S 2S 2H")
    assert [held.card for held in ines.offer.hand if held.new] == ["2S"]


def test_a_moved_card_stays_put_and_a_new_card_comes_at_the_end():
    ines = Player(Match().deal(ines=MIXED, stock="5S"))
    ines.tap("move", "JK", 0, "2S", 0)
    ines.tap("move", "AS", 0, "2H", 0)
    ines.choose("Draw")
    assert ines.hand == "JK 2S 9S 2H AS 9H 9H 4C 10C 3D KD 5S"


def test_sorting_keeps_what_is_picked_and_put_aside():
    ines = with_card(READY)
    ines.pick(TRIO)
    ines.choose("Make trio")
    ines.pick("7H 9H")
    ines.choose("By value")
    assert ines.drafts == [TRIO]
    assert [held.card for held in ines.offer.hand if held.picked] == ["7H", "9H"]


def test_a_closed_hand_gives_nothing_away_and_forgets_nothing():
    busy, idle = with_card(READY), with_card(MIXED)
    busy.pick(TRIO)
    busy.choose("Make trio")
    busy.pick(RUN)
    before = busy.offer
    busy.is_open = idle.is_open = False
    assert busy.offer == idle.offer
    for tap in [("card", "7H", 0), ("card", "KH", 0), ("propose",), ("sort", "rank"), PILE]:
        with busy.is_refused("Touch your cards"):
            busy.tap(*tap)
    busy.is_open = True
    assert busy.offer == before


def test_each_of_32_cards_has_its_own_tap():
    match = Match().deal()
    while match.view().counts[INES] < 32:
        match.idle_turn()
        if INES in match.view().racers:
            match.passes(match.view().turn)
            match.race(INES)
    assert len({held.tap for held in Player(match).offer.hand}) == 32


PARTS = ["card", "move", "drop", "sort", "rank", "make", "back", "meld", "low", "redeem", "pile"]
PARTS += ["lay", "anyway", "propose", "5S", "JK", "JH", "{x}", "", 0, 1, 2, -1, 10**30, True]


@pytest.mark.parametrize("is_down", [False, True])
@given(taps=st.lists(st.lists(st.sampled_from([*PARTS, None, 0.5, ()]), max_size=6), max_size=30))
def test_nonsense_from_a_phone_is_refused_and_changes_nothing(is_down, taps):
    ines = with_card(f"{READY} JK JH", joker_swap=True)
    if is_down:
        ines.match.lay(INES, TRIO, RUN)
    ines.pick("JH")
    for tap in taps:
        before = ines.offer
        try:
            ines.tap(*tap)
        except Refused:
            assert ines.offer == before


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_offered_is_accepted_by_the_rules(seed, times):
    rng = Random(seed)
    match = Match(joker_swap=True, levels=[seed + 1, 4, 5])
    players = {seat: Player(match, seat) for seat in match.header.seats}
    for _ in range(times(1200, 30_000)):
        while due := match.game.chance(lambda cards: rng.sample(cards, len(cards))):
            match.do(due)
        if match.view().over:
            break
        if match.view().phase == "race":
            match.race(rng.choice(match.view().racers))
            continue
        player = players[match.view().turn]
        offer = player.offer
        msgspec.json.encode(offer)
        taps = [choice.tap for choice in offer.choices for _ in range(20 if choice.main else 8)]
        player.tap(*rng.choice(taps + [each.tap for each in (*offer.hand, *offer.drafts)]))
    assert {"Lay", "Add", "Discard"} <= {type(action).__name__ for action in match.actions}
