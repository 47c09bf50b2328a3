import pytest

from kiosk.rules.eleven.melds import as_runs, read_meld
from kiosk.rules.game import Refused
from tests.rules.eleven.rig import INES, READY, RUI, RUN, TRIO, Match, cards

WHOLE_SUIT = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"


@pytest.mark.parametrize("trio", ["5S 5H 5D", "5S 5S 5H", "AS AH AD AC AC", "JS JH JD"])
def test_a_trio_is_three_or_more_of_one_rank_twins_included(trio):
    assert read_meld(1, cards(trio)).kind == "trio"


@pytest.mark.parametrize(
    ("run", "low"),
    [
        ("4H 5H 6H 7H 8H", 4),
        ("AS 2S 3S 4S", 1),
        ("JS QS KS AS", 11),
        (f"{WHOLE_SUIT} AS", 1),
        ("JK 5H JK 7H", 4),
        ("JK JK 9D JK", 7),
        ("AC JK JK JK", 1),
        ("JK JK JK AC", 11),
        ("JK 2C 3C 4C", 1),
    ],
)
def test_a_run_is_four_or_more_of_one_suit_in_order(run, low):
    meld = read_meld(1, cards(run))
    assert (meld.kind, meld.low) == ("run", low)


@pytest.mark.parametrize(
    ("meld", "reason"),
    [
        ("5S 5H", "at least 3"),
        ("5S 5H JK", "joker cannot be in a trio"),
        ("JS JH JD JK", "joker cannot be in a trio"),
        ("5S 5H 6D", "same value"),
        ("4H 5H 6H", "at least 4"),
        ("", "at least 4"),
        ("4H 5H 6H 7D", "one suit"),
        ("4H 5H 6H 8H", "gap"),
        ("4H 5H JK 9H", "gap"),
        ("4H 5H 5H 6H", "same card twice"),
        ("AH AH 2H 3H", "same card twice"),
        ("QS KS AS 2S", "corner"),
        ("KS JK 2S 3S", "corner"),
        (f"{WHOLE_SUIT} AS JK", "corner"),
        ("JK JK JK JK", "not a joker"),
        ("7H 6H 5H 4H", "low to high"),
        ("JK AS 2S 3S", "low to high"),
        ("QS KS AS JK", "low to high"),
    ],
)
def test_anything_else_is_refused_with_exactly_why(meld, reason):
    with pytest.raises(Refused) as refused:
        read_meld(1, cards(meld))
    assert reason in str(refused.value.words)


def test_cards_in_any_order_give_every_run_that_they_can_make():
    assert as_runs(cards("6H JK 4H 5H")) == [cards("JK 4H 5H 6H"), cards("4H 5H 6H JK")]
    assert as_runs(cards("AS JK KS QS")) == [cards("JK QS KS AS")]
    assert as_runs(cards("JK AS JK JK")) == [cards("AS JK JK JK"), cards("JK JK JK AS")]


LAYS = {
    1: (TRIO, RUN),
    2: (RUN, "2H 3H 4H 5H"),
    3: (TRIO, "5S 5H 5C", "KS KH KD"),
    4: (TRIO, "KS KH KD", RUN),
    5: (RUN, RUN, TRIO),
}


@pytest.mark.parametrize("level", LAYS)
@pytest.mark.parametrize("laid", LAYS)
def test_a_level_takes_exactly_its_own_melds_of_one_suit_or_rank_too(level, laid):
    match = Match(levels=[level]).deal(ines=" ".join(LAYS[laid]))
    match.draw(INES)
    if laid == level:
        match.lay(INES, *LAYS[laid])
        assert match.view().down == (INES,)
    else:
        with match.refuses("needs exactly"):
            match.lay(INES, *LAYS[laid])


def test_melds_lie_face_up_in_the_order_laid_and_may_be_longer():
    match = Match().deal(ines=f"{READY} 5C JH")
    match.goes_down(INES, f"{RUN} JH", f"{TRIO} 5C")
    assert [match.meld(1), match.meld(2)] == [f"{RUN} JH", f"{TRIO} 5C"]
    assert match.view().counts[INES] == 3


def test_one_card_cannot_be_in_two_melds():
    match = Match().deal(ines=f"{RUN} 7S 7D")
    match.draw(INES)
    with match.refuses("do not hold"):
        match.lay(INES, "7H 7S 7D", RUN)


def test_a_player_lays_down_once():
    match = Match().deal(ines=f"{READY} KS KH KD")
    match.goes_down(INES)
    with match.refuses("already down"):
        match.lay(INES, "KS KH KD")


def test_cards_are_added_to_own_melds_in_the_turn_of_laying_down():
    match = Match().deal(ines=f"{READY} 5S 6H JH")
    match.goes_down(INES)
    match.add(INES, "5S", 1)
    match.add(INES, "6H", 2, "low")
    match.add(INES, "JH", 2, "high")
    assert [match.meld(1), match.meld(2)] == [f"{TRIO} 5S", f"6H {RUN} JH"]


def test_only_a_player_who_is_down_adds_to_anothers_meld_and_only_after_drawing():
    match = Match().deal(ines=f"{READY} 6H", rui=f"{READY} JH")
    match.goes_down(INES)
    match.discard(INES)
    match.reach(RUI)
    with match.refuses("Lay down your own melds first"):
        match.add(RUI, "JH", 2, "high")
    match.lay(RUI, TRIO, RUN)
    match.add(RUI, "JH", 2, "high")
    match.discard(RUI)
    match.idle_until(lambda view: view.turn == INES)
    match.decline()
    with match.refuses("Get a card first"):
        match.add(INES, "6H", 4, "low")
    match.draw(INES)
    match.add(INES, "6H", 4, "low")
    assert [match.meld(2), match.meld(4)] == [f"{RUN} JH", f"6H {RUN}"]


@pytest.mark.parametrize(
    ("card", "meld", "end", "reason"),
    [
        ("JK", 1, None, "joker cannot be in a trio"),
        ("10H", 1, None, "same value"),
        ("10H", 2, None, "Choose an end"),
        ("10H", 2, "high", "corner"),
        ("JK", 2, "high", "corner"),
        ("2H", 2, "high", "corner"),
        ("2H", 2, "low", "does not continue"),
        ("10S", 2, "low", "does not continue"),
        ("5H", 1, None, "do not hold"),
        ("10H", 0, "low", "no such meld"),
        ("10H", -1, "low", "no such meld"),
        ("10H", 3, "low", "no such meld"),
    ],
)
def test_a_card_that_does_not_fit_is_not_added(card, meld, end, reason):
    match = Match().deal(ines=f"{TRIO} JH QH KH AH JK 10H 2H 10S")
    match.goes_down(INES, TRIO, "JH QH KH AH")
    with match.refuses(reason):
        match.add(INES, card, meld, end)


def test_a_joker_stays_where_it_was_laid():
    match = Match().deal(ines=f"{TRIO} 7H 8H 9H JK 10H JH")
    match.goes_down(INES, TRIO, "7H 8H 9H JK")
    with match.refuses("does not continue"):
        match.add(INES, "10H", 2, "high")
    with match.refuses("stays where it was laid"):
        match.redeem(INES, "10H", 2)
    match.add(INES, "JH", 2, "high")
    assert match.meld(2) == "7H 8H 9H JK JH"


def test_a_run_can_grow_to_an_ace_at_each_end():
    meld = read_meld(1, cards(WHOLE_SUIT)).with_added("AS", "high")
    assert (len(meld.cards), meld.fits("JK"), meld.fits("2S")) == (14, (), ())
