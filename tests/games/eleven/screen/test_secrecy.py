from random import Random

import pytest
from msgspec.structs import astuple, replace

from kiosk.rules.eleven.actions import Lay
from tests.games.eleven.screen.positions import SIX, record
from tests.rules.eleven.rig import INES, READY, RUI, Match
from tests.rules.eleven.subject import ELEVEN
from tests.rules.harness import legal_action, with_unseen_cards_moved
from tests.table.deals import stacked


def all_that_shows(table):
    """A zone's callbacks count only by being there."""
    zones = [[callable(value) or value for value in astuple(zone)] for zone in table.scene.zones]
    return [replace(item, tweens=()) for item in table.scene.items], zones


@pytest.mark.parametrize("open_seat", [0, RUI])
def test_nothing_that_is_drawn_depends_on_a_hidden_card(seated, open_seat, times):
    compared = 0
    for seed in range(times(8, 200)):
        rng, match = Random(seed), Match(SIX[: 4 + seed % 3], claim_penalty=seed % 2 == 1)
        for _ in range(rng.randrange(2, 200)):
            match.do(legal_action(ELEVEN, match.game, rng))
        twin = with_unseen_cards_moved(ELEVEN, match.header, match.actions, open_seat, rng)
        if not twin or match.game.chance(list):
            continue
        other = Match(tuple(match.header.seats), **match.header.rules)
        for action in twin:
            other.do(action)
        shown = []
        for each in (match, other):
            table = seated(record(each))
            if open_seat:
                table.open(open_seat)
            shown.append(all_that_shows(table))
        assert shown[0] == shown[1]
        compared += match.game.position() != other.game.position()
    assert compared >= 4


def test_a_closed_hand_shows_nothing_of_its_order_its_picks_or_its_drafts(seated):
    match = Match().deal(ines=READY, stock="KH")
    match.draw(INES)
    idle, busy = seated(record(match)), seated(record(match))
    busy.open(INES)
    busy.choose(INES, "sort", "rank")
    busy.choose(INES, "propose")
    busy.pick(INES, "KH")
    assert all_that_shows(busy) != all_that_shows(idle)
    busy.tap((INES, "close"))
    assert all_that_shows(busy) == all_that_shows(idle)


def test_a_bots_cards_are_never_drawn(seated):
    table = seated(record(Match().deal(), bots=(1, 2, 3, 4)))
    while table.view.playing:
        table.wait(2)
        on_show = [card for meld in table.view.melds for card in meld.cards]
        public = ("pile", "pile under", "passing", "claimed")
        cards = [c for c in table.cards() if c.key not in public and c.key[0] not in public]
        assert [card.face for card in cards if card.face] == on_show or not table.view.playing
    assert table.view.melds


def test_a_hand_left_open_shows_its_own_draw_but_not_the_next_levels_cards(seated):
    trio, run = ("9H", "9D", "9C"), tuple(f"{rank}S" for rank in range(2, 11))
    hands = {1: " ".join(trio + run[:-1]), 2: "", 3: "", 4: ""}
    table = seated(stacked(hands, "10S", game="eleven"))
    table.open(1)
    table.choose(1, "stock")
    assert "10S" in table.hand(1)
    table.open(3)
    table.table.ines.does(Lay, (trio, run))
    table.frame()
    table.wait(14)
    table.tap((1, "choice", ("next",)))
    assert (table.view.deal, table.table.match.hands) == (2, {})
