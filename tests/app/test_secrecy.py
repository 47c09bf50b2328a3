"""Nothing drawn on the shared screen depends on a hidden card, unless its owner is looking.

Two tables play the same moves. The cards that are never shown to everybody are rotated at the
second. Every scene of each, and the pixels at rest, must be the same.
"""

from random import Random

import pytest

from kiosk.games import GAMES
from kiosk.rules.actions import Draw, Pass
from kiosk.rules.gringo.actions import Block, Discard, Look, Ready, Show, Swap, Throw, Trade
from kiosk.screen.director import Screen
from kiosk.screen.host import Services
from kiosk.screen.scene import CardItem
from kiosk.table import inputs
from kiosk.table.effects import ShowSnapshot as ShowEffect
from tests.screen.rig import NO_HISTORY
from tests.table.deals import stacked
from tests.table.rig import Rig

HANDS = {1: "7S 2H 3H 4H", 3: "7D 5C JD 8C", 5: "AC 9C JC 9H"}
STOCK = "7H QS JS KH 6D 10D"
SHOWN = {"7H", "7D", "QS", "AC", "KH", "6D", "JD"}


def play(table, throw):
    """Each yield is a moment at which the screen is compared."""
    moves = [
        *((seat, Ready) for seat in HANDS),
        *((1, Draw), (1, Discard), {3: 400}, (3, Show, 1)),
        *((3, Draw), (3, Discard), {5: 400}, (5, Show, 1), (3, Look, 3, 2), (3, Pass)),
        *((5, Draw), (5, Discard), {1: 400, 3: 400}, (1, Throw, throw)),
    ]
    if throw == "rock":
        moves += [
            *((3, Throw, "paper"), (3, Pass), (5, Look, 1, 2), (5, Trade, 2, 1, 2), (1, Block)),
            *((3, Draw), (3, Swap, 3), {}, (3, Trade, 4, 5, 2)),
        ]
    yield
    for move in moves:
        if isinstance(move, dict):
            table.show_card()
            yield
            table.presses(move) if move else table.wait(3.1)
        else:
            seat, kind, *fields = move
            table.send(inputs.Act(kind(seat, *fields), table.match.prompts[seat]))
            assert table.match.seats[seat].remark is None, move
        yield


def with_hidden_cards_moved(entries, seed):
    header, deal = entries
    hidden = [
        c for cards in (*deal["hands"].values(), deal["stock"]) for c in cards if c not in SHOWN
    ]
    to = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
    hands = {seat: [to.get(card, card) for card in cards] for seat, cards in deal["hands"].items()}
    return [header, deal | {"hands": hands, "stock": [to.get(c, c) for c in deal["stock"]]}]


def watch(window, entries, throw="rock", looking=(), pixels=False):
    table = Rig()
    table.send(inputs.Choose({"sound": False}), inputs.LoadRecord(entries))
    table.send(*(inputs.OpenHand(seat) for seat in looking))
    screen = Screen(
        window.stage, Services(lambda *messages: None, NO_HISTORY, GAMES), upright=False
    )
    window.play(screen)
    seen = []
    for _ in play(table, throw):
        screen.show(ShowEffect(table.snapshot, {}))
        seen.append(screen.scene(table.now).items)
        if pixels and table.view.phase in ("hold", "look"):
            window.settle()
            seen.append(window.pixels().tobytes())
    return seen


@pytest.fixture(autouse=True)
def lasting_words(monkeypatch):
    """What fades by the clock would differ between a quick run and a slow one."""
    monkeypatch.setattr("kiosk.screen.theme.MARGINS_S", 1000)
    monkeypatch.setattr("kiosk.screen.theme.FLIGHT_S", 0.01)


def test_nothing_drawn_depends_on_a_hidden_card(window):
    entries = stacked(HANDS, STOCK)
    assert watch(window, entries, pixels=True) == watch(
        window, with_hidden_cards_moved(entries, 1), pixels=True
    )


def test_nothing_drawn_depends_on_a_throw_until_all_have_thrown(window):
    entries = stacked(HANDS, STOCK)
    paper = watch(window, entries, "paper")
    assert paper == watch(window, entries, "scissors")


def test_an_open_hand_shows_only_its_own_looks_and_only_on_its_pad(window):
    items = [item for scene in watch(window, stacked(HANDS, STOCK), looking=[3]) for item in scene]
    secrets = [i for i in items if isinstance(i, CardItem) and i.face and i.face not in SHOWN]
    assert {item.face for item in secrets} == {"8C", "5C", "10D"}
    assert {item.key[:2] for item in secrets} == {(3, "secret")}
