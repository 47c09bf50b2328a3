import pytest

from kiosk.games import RULEBOOKS
from kiosk.rules.actions import EVERYONE, Deal, Draw, Pass, Race, Shuffle, Take
from kiosk.rules.game import Header, Refused
from kiosk.rules.gringo.actions import Block, Discard, Keep, Ready, Swap
from kiosk.rules.gringo.events import Saw
from tests.rules.gringo.rig import EVA, HANDS, INES, LOW, NAMES, RUI, SHEDS_LOW, Table, stacked
from tests.rules.harness import refused


def header(players):
    return Header(format=1, game="gringo", seats=dict.fromkeys(players, "A"), first=1)


def test_one_player_is_too_few_and_six_are_fine():
    with pytest.raises(Refused, match="2 to 6"):
        RULEBOOKS.start(header([1]))
    assert len(RULEBOOKS.start(header(NAMES)).chance(list).hands) == 6


def test_before_the_first_deal_nobody_has_cards_or_a_move():
    game = RULEBOOKS.start(header([1, 2]))
    assert (game.position().hands, game.position().stock) == ({1: [], 2: []}, 0)
    assert refused(game, Draw(1)) == "The cards have not been dealt yet."
    assert refused(game, Race(())) == "No race is open."
    assert refused(game, Shuffle(())) == "No shuffle is due."


def test_each_gets_four_cards_and_none_is_face_up():
    view = Table(ready=False).view()
    assert view.slots == dict.fromkeys(HANDS, (True,) * 4)
    assert (view.top, view.stock, view.seen) == (None, 40, ())


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda d: Deal(d.hands, d.stock[1:]), "2S is missing"),
        (lambda d: Deal(d.hands, (*d.stock, "JK")), "JK is one too many"),
        (lambda d: Deal(d.hands, (*d.stock, "\x1b[2J")), r"\x1b[2J is one too many"),
        (lambda d: Deal(d.hands, ("AS", *d.stock[1:])), "2S is missing and AS is one too many"),
        (lambda d: Deal({**d.hands, 1: d.hands[1][:3]}, (*d.stock, "10C")), "dealt 4 cards"),
        (lambda d: Deal({**d.hands, 3: d.stock[:4]}, d.stock[4:]), "seats 1, 2, 4"),
    ],
)
def test_a_deal_must_be_exactly_the_deck(spoil, reason):
    assert reason in refused(RULEBOOKS.start(header(HANDS)), spoil(stacked()))


def test_no_deal_interrupts_a_game():
    assert "until this game has ended" in Table().refuses(stacked())


def test_each_sees_the_near_row_until_ready_and_never_again():
    table = Table(ready=False)
    assert table.view(RUI).seen == ((RUI, 3, "QC"), (RUI, 4, "9D"))
    assert [e.card for e in table.events if isinstance(e, Saw) and e.is_for(RUI)] == ["QC", "9D"]
    assert table.game.is_looking(RUI)
    table.play(Ready(RUI))
    assert table.view(RUI).seen == ()
    assert not table.game.is_looking(RUI)
    assert "already" in table.refuses(Ready(RUI))


def test_play_starts_when_all_are_ready():
    table = Table(first=RUI, ready=False)
    table.play(Ready(EVA), Ready(RUI))
    assert table.refuses(Draw(RUI)) == "Wait until everybody is ready."
    assert table.view().unready == (INES,)
    table.play(Ready(INES))
    assert table.view().asks == {RUI: ("draw", "block")}


def test_one_seat_getting_ready_does_not_change_the_question_of_another():
    table = Table(ready=False)
    asked = table.game.question(EVA)
    table.play(Ready(RUI))
    assert table.game.question(EVA) == asked != table.game.question(RUI)


def test_play_goes_clockwise_and_skips_empty_seats():
    table = Table(first=RUI)
    turns = []
    for _ in range(4):
        turns.append(table.view().turn)
        table.quiet_turn()
    assert turns == [RUI, EVA, INES, RUI]


def test_only_the_player_whose_turn_it_is_draws_or_blocks():
    table = Table()
    assert table.refuses(Draw(RUI)) == table.refuses(Block(EVA)) == "It is not your turn."
    assert table.refuses(Draw(3)) == "Nobody sits at seat 3."


def test_only_the_player_sees_the_drawn_card():
    table = Table("5H")
    table.play(Draw(INES))
    assert [table.view(seat).drawn for seat in (INES, RUI, EVERYONE)] == ["5H", None, None]
    assert table.view().holding
    assert table.hand(INES) == HANDS[INES]


def test_a_turn_has_one_draw_and_needs_it():
    table = Table()
    assert "drawing a card" in table.refuses(Discard(INES))
    assert "drawing a card" in table.refuses(Swap(INES, 1))
    table.play(Draw(INES))
    assert table.refuses(Draw(INES)) == "You already hold a card."


def test_the_discard_cannot_be_drawn():
    table = Table()
    table.quiet_turn()
    assert "cannot be taken" in table.refuses(Take(RUI))


def test_a_drawn_card_can_be_discarded():
    table = Table("5H")
    table.discard()
    assert (table.view().top, table.hand(INES)) == ("5H", HANDS[INES])


def test_a_swap_discards_the_card_that_was_in_the_slot():
    table = Table("5H")
    table.play(Draw(INES), Swap(INES, 4))
    assert (table.view().top, table.hand(INES)) == ("10C", "AS 7S KD 5H")
    assert table.view(INES).seen == ()


@pytest.mark.parametrize("slot", [-1, 0, 1, 5])
def test_a_swap_needs_a_slot_that_holds_a_card(slot):
    table = Table("7H")
    table.discard()
    table.call(RUI, 1)
    table.play(Draw(RUI))
    assert table.refuses(Swap(RUI, slot)) == f"There is no card in slot {slot}."


def test_a_player_with_cards_cannot_keep_one_more():
    table = Table()
    table.play(Draw(INES))
    assert "only keep a card when you have none" in table.refuses(Keep(INES))


def test_with_no_cards_the_game_goes_on_and_a_card_can_be_kept():
    table = Table(f"{SHEDS_LOW} KH", LOW)
    table.shed_all(INES)
    assert (table.hand(INES), table.view().playing) == ("", True)
    table.play(Draw(INES))
    assert "you can keep it" in table.refuses(Swap(INES, 1))
    table.play(Keep(INES))
    assert (table.hand(INES), table.view().top) == ("KH", "4S")
    assert (table.game.race(), table.view().turn) == (None, RUI)


def test_with_no_cards_a_card_can_still_be_discarded():
    table = Table(f"{SHEDS_LOW} 5H", LOW)
    table.shed_all(INES)
    table.discard()
    assert (table.hand(INES), table.view().top) == ("", "5H")


def test_the_next_player_may_draw_ahead_under_one_question():
    table = Table("QH")
    table.play(Draw(INES))
    assert table.game.ahead(Draw(RUI)) is None
    table.play(Discard(INES))
    asked = table.game.question(RUI)
    for step in (lambda: table.call(RUI, 3), lambda: table.play(Pass(INES))):
        assert (table.game.ahead(Draw(RUI)), table.game.ahead(Draw(EVA))) == ((), None)
        assert table.game.ahead(Block(RUI)) is None
        step()
        assert table.game.question(RUI) == asked
    assert table.game.ahead(Draw(RUI)) is None
    table.play(Draw(RUI))
    assert table.game.question(RUI) != asked


def test_nobody_draws_ahead_of_the_last_turn():
    table = Table(hands=LOW)
    table.play(Block(INES))
    table.discard()
    assert (table.game.ahead(Draw(INES)), table.view().next) == (None, None)
