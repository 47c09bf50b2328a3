import pytest

from kiosk.controls.offer import PILE
from tests.games.eleven.controls.rig import Player, with_card
from tests.rules.eleven.rig import EVA, INES, READY, RUI, RUN, TRIO, Match


def down_with(more, trio=TRIO, run=RUN, **rules):
    ines = with_card(f"{trio} {run} {more}", **rules)
    ines.match.lay(INES, trio, run)
    return ines


def test_a_run_tapped_from_the_king_down_is_put_in_order():
    ines = with_card(f"{TRIO} KS QS JS 10S")
    ines.pick("KS QS JS 10S")
    ines.choose("Make run")
    assert ines.prompt == "Make a trio too, or tap Show me."
    ines.pick(TRIO)
    ines.choose("Make trio")
    assert ines.match.view().melds == ()
    ines.choose("Lay down")
    assert [ines.match.meld(1), ines.match.meld(2)] == ["10S JS QS KS", TRIO]


def test_a_joker_with_one_place_needs_no_question():
    ines = with_card("4H 5H 7H JK")
    ines.pick("JK 7H 4H 5H")
    ines.choose("Make run")
    assert ines.drafts == ["4H 5H JK 7H"]


@pytest.mark.parametrize(
    ("label", "run"), [("9 to Q", "JK 10S JS QS"), ("10 to K", "10S JS QS JK")]
)
def test_the_player_chooses_where_a_joker_lies_in_a_draft(label, run):
    ines = with_card("10S JS QS JK")
    ines.pick("QS JK 10S JS")
    assert ines.labels == ["Put back", "9 to Q", "10 to K"]
    ines.choose(label)
    assert ines.drafts == [run]


def test_a_joker_fits_either_end_and_the_next_card_goes_beyond_it():
    ines = down_with("JK 5H")
    ines.pick("JK")
    with ines.is_refused("Choose an end"):
        ines.tap("meld", 2)
    assert "Seat 1: above the 10 of hearts" in ines.labels
    ines.choose("Seat 1: below the 7 of hearts")
    ines.pick("5H")
    ines.choose("Seat 1: below the 6 of hearts")
    assert ines.match.meld(2) == f"5H JK {RUN}"


@pytest.mark.parametrize(
    ("label", "meld"), [("Trio at seat 1", 1), ("Seat 1: below the 7 of hearts", 2)]
)
def test_the_player_chooses_between_a_trio_and_a_run(label, meld):
    ines = down_with("6H", trio="6S 6D 6C")
    ines.pick("6H")
    assert len(ines.labels) == 3
    ines.choose(label)
    assert "6H" in ines.match.meld(meld)


def test_a_half_built_meld_can_be_taken_back_until_it_is_laid():
    ines = with_card(READY)
    whole = ines.hand
    ines.pick("5S 7H")
    ines.choose("Put back")
    ines.choose("Show me")
    ines.tap(*ines.offer.drafts[0].tap)
    assert ines.drafts == [RUN]
    with ines.is_refused("still need a trio"):
        ines.tap("lay")
    ines.choose("Take back")
    assert (ines.hand, ines.drafts, ines.match.view().melds) == (whole, [], ())


@pytest.mark.parametrize(
    ("level", "picked", "why"),
    [
        (1, "5S 5H JK", "A joker cannot be in a trio."),
        (1, "5S 5H", "A trio needs at least 3 cards."),
        (1, "7H 8H 9H", "A run needs at least 4 cards."),
        (1, "5S 7H 8H 9H", "The cards of a run must all be of one suit."),
        (1, "5H 7H 8H 9H", "That run has a gap: a card is missing in the middle."),
        (2, TRIO, "That is a trio, but you need two runs."),
        (3, RUN, "That is a run, but you need three trios."),
        (3, "7H 8H 9H", "The cards of a trio must all have the same value."),
    ],
)
def test_it_says_exactly_why_a_draft_is_not_what_the_level_needs(level, picked, why):
    ines = with_card(f"{READY} JK", levels=[level])
    ines.pick(picked)
    assert (ines.prompt, ines.labels) == (why, ["Put back"])
    with ines.is_refused(why):
        ines.tap("make", 0)


def test_it_always_shows_what_the_level_needs():
    ines = with_card("", levels=[5])
    ines.is_open = False
    assert str(ines.offer.needs) == "Level 5: two runs and a trio"


def test_one_tap_proposes_a_way_and_a_second_lays_it():
    ines = with_card(READY)
    ines.choose("Show me")
    ines.choose("Lay down")
    assert ines.match.view().down == (INES,)
    assert ines.drafts == []


def test_with_no_way_there_is_no_proposal():
    ines = with_card(READY, levels=[3])
    assert ines.labels == []
    with ines.is_refused("do not have three trios yet"):
        ines.tap("propose")


def test_drafts_are_made_out_of_turn_and_laid_in_turn():
    match = Match().deal(rui=READY)
    rui = Player(match, RUI)
    rui.choose("Show me")
    with rui.is_refused("not your turn"):
        rui.tap("lay")
    match.reach(RUI)
    rui.choose("Lay down")
    assert match.view().down == (RUI,)


def test_cards_that_can_be_added_are_marked():
    ines = down_with("JH 5S QH JK")
    assert {held.card for held in ines.offer.hand if held.fits} == {"JH", "5S", "JK"}


def test_a_card_dropped_on_a_run_goes_to_the_end_where_it_fits():
    ines = down_with("JH 2S")
    with ines.is_refused("does not continue"):
        ines.tap("drop", "2S", 0, "meld", 2, "low")
    ines.tap("drop", "JH", 0, "meld", 2, "low")
    assert ines.match.meld(2) == f"{RUN} JH"


def test_a_joker_is_redeemed_only_under_the_house_rule():
    plain = down_with("8H", run="7H JK 9H 10H")
    plain.pick("8H")
    assert plain.labels == ["Discard"]
    ines = down_with("8H", run="7H JK 9H 10H", joker_swap=True)
    ines.pick("8H")
    ines.choose("Swap for the joker at seat 1")
    assert (ines.match.meld(2), ines.hand[-2:]) == (RUN, "JK")


@pytest.mark.parametrize(("card", "warning"), [("JK", "a joker!"), ("JH", "fits on the table!")])
def test_it_warns_before_a_joker_or_a_card_that_fits_is_discarded(card, warning):
    ines = down_with("JK JH")
    ines.pick(card)
    caution = ines.controls.caution(ines.now, ines.controls.tap(ines.now, PILE))
    assert warning in str(caution.words)


def test_the_last_card_is_discarded_with_no_warning():
    ines = down_with("", run="3H 4H 5H 6H 7H 8H 9H 10H", drawn="JK")
    ines.pick("JK")
    before = ines.now
    assert ines.controls.caution(before, ines.choose("Discard")) is None
    assert not ines.match.view().playing


def test_with_a_trio_put_aside_what_is_due_comes_first():
    ines = with_card(f"{TRIO} 2S 9C")
    ines.pick(TRIO)
    assert ines.prompt == "That works! Tap Make trio, or pick more cards."
    ines.choose("Make trio")
    assert ines.prompt == "Pick a card to discard. You still need a run."
    ines.pick("KC")
    ines.choose("Discard")
    ines.match.idle_turn()
    assert (ines.prompt, ines.drafts) == ("Want the discard? Press your button!", [TRIO])


def test_a_race_is_told_even_to_a_hand_that_can_lay_down():
    match = Match().deal(eva=READY)
    match.idle_turn()
    eva = Player(match, EVA)
    assert eva.prompt == "Want the discard? Press your button!"
    eva.choose("Show me")
    assert eva.prompt == "Want the discard? Press your button!"
