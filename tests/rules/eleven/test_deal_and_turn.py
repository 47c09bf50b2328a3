import pytest
from msgspec.structs import replace

from kiosk.rules.actions import Deal, Shuffle
from kiosk.rules.eleven.actions import Discard
from kiosk.rules.game import Refused
from kiosk.rules.stock import Got
from tests.rules.eleven.rig import EVA, INES, READY, RUI, RUN, TRIO, Match, stacked


@pytest.mark.parametrize("players", [4, 5, 6])
def test_each_gets_eleven_cards_from_two_decks_and_four_jokers(players):
    match = Match(range(1, players + 1))
    deal = match.game.chance(list)
    match.do(deal)
    pack = [card for cards in (*deal.hands.values(), deal.stock) for card in cards]
    assert (len(pack), pack.count("JK"), pack.count("QH")) == (108, 4, 2)
    assert list(match.view().counts.values()) == [11] * players
    assert (match.view().stock, match.view().top) == (108 - 11 * players, None)


def test_three_players_are_too_few():
    with pytest.raises(Refused) as refused:
        Match((1, 2, 3))
    assert str(refused.value.words) == "Eleven needs 4 to 6 players."


def test_a_deal_must_be_the_whole_pack_with_eleven_cards_each():
    match = Match()
    deal = stacked((1, 2, 3, 4), {})
    with match.refuses("whole pack"):
        match.do(replace(deal, stock=deal.stock[:-1]))
    with match.refuses("11 cards"):
        match.do(Deal({**deal.hands, 1: deal.hands[1] + deal.stock[:1]}, deal.stock[1:]))


def test_nothing_is_played_before_the_deal_and_no_deal_comes_during_a_level():
    match = Match()
    with match.refuses("dealt first"):
        match.draw(INES)
    match.deal()
    with match.refuses("still being played"):
        match.deal()


def test_the_start_moves_one_player_clockwise_each_level():
    match = Match((1, 3, 4, 6), first=4)
    starters = []
    for _ in range(5):
        starters.append(match.deal().view().turn)
        match.run_out()
    assert starters == [4, 6, 1, 3, 4]


def test_play_goes_clockwise_and_skips_empty_seats():
    match = Match((1, 3, 4, 6), first=4).deal()
    turns = []
    for _ in range(5):
        turns.append(match.view().turn)
        match.idle_turn()
    assert turns == [4, 6, 1, 3, 4]


def test_a_draw_gives_the_top_card_and_tells_only_its_player_which():
    match = Match().deal(stock="QH")
    match.draw(INES)
    assert match.view(INES).new == ("QH",)
    assert [event for event in match.events if not event.is_for(RUI)] == [Got(INES, "QH")]
    assert "QH" not in repr([event for event in match.events if event.is_for(RUI)])


def test_a_card_is_new_until_its_player_discards():
    match = Match().deal(ines="2S", stock="QH")
    match.draw(INES)
    match.discard(INES, "2S")
    assert match.view(INES).new == ()


def test_nobody_plays_out_of_turn():
    match = Match().deal(rui=READY)
    with match.refuses("not your turn"):
        match.draw(RUI)
    match.draw(INES)
    with match.refuses("not your turn"):
        match.lay(RUI, TRIO, RUN)
    with match.refuses("not your turn"):
        match.discard(RUI)
    with match.refuses("not your turn"):
        match.draw(6)


def test_a_turn_has_exactly_one_card_and_it_comes_first():
    match = Match().deal(ines=READY)
    with match.refuses("Get a card first"):
        match.discard(INES)
    with match.refuses("Get a card first"):
        match.lay(INES, TRIO, RUN)
    with match.refuses("no discard to take"):
        match.take(INES)
    match.draw(INES)
    with match.refuses("already have your card"):
        match.draw(INES)


def test_any_card_can_be_discarded_a_joker_or_the_one_just_taken_too():
    match = Match().deal(ines="JK")
    match.draw(INES)
    match.discard(INES, "JK")
    match.take(RUI)
    match.discard(RUI, "JK")
    assert (match.view().top, match.view().turn) == ("JK", EVA)


@pytest.mark.parametrize("card", ["KH", "", "ZZ", "\x1b[2J"])
def test_only_a_held_card_can_be_discarded(card):
    match = Match().deal()
    match.draw(INES)
    with match.refuses("do not hold"):
        match.do(Discard(INES, card))


def test_the_pile_becomes_the_stock_before_any_other_action():
    match = Match().deal()
    match.idle_until(lambda view: view.stock == 1)
    match.decline()
    seat, top = match.view().turn, match.view().top
    match.draw(seat)
    assert match.view().asks == {}
    with match.refuses("shuffled first"):
        match.discard(seat)
    with match.refuses("less its top card"):
        match.do(Shuffle((*match.game.chance(list).stock, top)))
    match.shuffle()
    assert (match.view().stock, match.view().pile, match.view().top) == (62, 1, top)


def test_no_shuffle_comes_while_the_stock_has_cards():
    match = Match().deal()
    with match.refuses("No shuffle"):
        match.do(Shuffle(()))
