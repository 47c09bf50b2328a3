"""What the middle of the table tells the players to do."""

import pytest

from kiosk.games.real.headline import footer, headline
from kiosk.rules.actions import Draw
from kiosk.rules.real.actions import Give, Load, Retry, Undo, Wrong
from kiosk.rules.real.telling import cards_owed
from tests.games.real.rig import RealRig, by_hand, dealt

NAMES = dict(enumerate(["Inês", "Lurdes", "Rui", "Zé", "Eva"], 1))


def middle(table):
    names = table.match.header.seats
    words = headline(table.view, table.snapshot, names)
    below = footer(table.view, table.snapshot, names, words)
    return {part: str(text) for part, text in (words._asdict() | {"footer": below}).items()}


def draw(table, outcome="dealt"):
    table.player(table.view.turn).does(Draw)
    table.lands(outcome)


def retry(table, outcome):
    table.ines.does(Retry)
    table.lands(outcome)


@pytest.mark.parametrize("fault", ["jam", "empty", "unknown"])
def test_a_seat_is_the_one_served_until_its_card_is_settled(fault):
    table = dealt("gringo", [1, 3, 6])
    draw(table, fault)
    assert table.view.served == 1
    table.ines.does(Retry)
    assert middle(table)["hint"] == "The next card is for Inês."
    table.lands()
    assert table.view.served == 3


@pytest.mark.parametrize(
    ("owed", "said"),
    [
        (dict.fromkeys(NAMES, 11), "11 cards each"),
        (
            {1: 10, 2: 10, 3: 11, 4: 11, 5: 11},
            "10 cards each (Inês and Lurdes) and 11 cards each (the others)",
        ),
        ({3: 1, 4: 1, 5: 1}, "1 card each (Rui, Zé and Eva)"),
        ({3: 1}, "1 card (Rui)"),
    ],
)
def test_the_cards_owed_are_grouped_by_count(owed, said):
    assert str(cards_owed(owed, NAMES)) == said


def test_cards_to_put_back_stand_apart_from_those_still_owed():
    table = RealRig(dealer=True).start("gringo", [1, 3])
    table.ines.does(Load)
    table.lands("jam")
    table.ines.does(Give)
    table.ines.does(Undo)
    assert middle(table)["put_back"] == "Put 8 cards back in the dealer."
    assert middle(table)["hint"] == "Still to deal: 4 cards each"


def test_an_empty_hopper_on_the_first_turn_never_asks_for_discards():
    table = dealt("eleven", [1, 2, 3, 4])
    draw(table, "empty")
    for tries in 2, 3:
        retry(table, "empty")
        assert middle(table)["title"] == f"No card after {tries} tries"
        assert middle(table)["trouble"].startswith("The dealer still sees no cards.")
    retry(table, "dealt")
    assert (table.view.stock, table.view.hopper.rebuilds) == (108 - 45, 0)


def test_discards_are_asked_for_and_then_said_not_to_be_seen():
    table = dealt("gringo", [1, 3])
    for outcome in "dealt", "dealt", "empty":
        draw(table, outcome)
    retry(table, "empty")
    assert middle(table)["title"] == "The dealer is empty"
    assert middle(table)["trouble"].startswith("Shuffle the discards")
    retry(table, "empty")
    assert middle(table)["trouble"].startswith("The dealer still sees no cards.")


def test_the_dealer_is_said_to_go_on_only_while_it_does():
    table = RealRig(dealer=True).start("gringo", [1, 3])
    table.ines.does(Load)
    table.lands("jam")
    table.ines.does(Retry)
    assert middle(table)["footer"] == "The dealer went on."
    table.all_land()
    assert middle(table)["footer"] == ""


def test_with_no_dealer_a_wrong_caller_is_told_to_take_the_card():
    table = by_hand("gringo", [1, 3])
    table.rui.press()
    table.rui.does(Wrong)
    assert middle(table)["hint"] == "Wrong! Rui, take a penalty card from the stock."
    assert middle(table)["footer"] == ""
