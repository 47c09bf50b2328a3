from random import Random

import pytest
from msgspec.structs import astuple, replace

from kiosk.rules.cards import DECK
from kiosk.rules.eleven.actions import Lay
from kiosk.screen.scene import Text
from kiosk.table import inputs
from tests.games.eleven.screen.positions import SIX, record, sample
from tests.games.eleven.screen.test_room import bounds
from tests.rules.eleven.rig import INES, READY, RUI, Match
from tests.rules.eleven.subject import ELEVEN
from tests.rules.harness import legal_action, with_unseen_cards_moved
from tests.table.deals import stacked


def all_that_shows(table):
    """A zone's callbacks count only by being there."""
    zones = [[callable(value) or value for value in astuple(zone)] for zone in table.scene.zones]
    return [replace(item, tweens=()) for item in table.scene.items], zones


def uncovered(table):
    """All that shows, but for what lies wholly inside an open hand's cover."""
    covers = [bounds(z.pose, z.width + 1, z.height + 1) for z in map(table.zone, open_hands(table))]

    def is_covered(thing):
        size = getattr(thing, "size", 0)
        width, height = getattr(thing, "width", size), getattr(thing, "height", size)
        if isinstance(thing, Text):
            width, height = min(width, len(thing.text) * size), size * thing.lines
        left, bottom, right, top = bounds(thing.pose, width, height)
        return any(a <= left and b <= bottom and right <= c and top <= d for a, b, c, d in covers)

    zones = [(z.key, z.pose, z.width, z.height) for z in table.scene.zones if not is_covered(z)]
    return [item for item in table.scene.items if not is_covered(item)], zones


def open_hands(table):
    return [(seat, "hand") for seat in table.table.match.hands]


def twins(seat, count):
    """Pairs of matches that differ only in cards which this seat has not seen."""
    for seed in range(count):
        rng, match = Random(seed), Match(SIX[: 4 + seed % 3], claim_penalty=seed % 2 == 1)
        for _ in range(rng.randrange(2, 200)):
            match.do(legal_action(ELEVEN, match.game, rng))
        twin = with_unseen_cards_moved(ELEVEN, match.header, match.actions, seat, rng)
        if not twin or match.game.chance(list):
            continue
        other = Match(tuple(match.header.seats), **match.header.rules)
        for action in twin:
            other.do(action)
        yield match, other


@pytest.mark.parametrize("open_seat", [0, RUI])
def test_nothing_that_is_drawn_depends_on_a_hidden_card(seated, open_seat, times):
    compared = 0
    for match, other in twins(open_seat, times(8, 200)):
        shown = []
        for each in (match, other):
            table = seated(record(each))
            if open_seat:
                table.open(open_seat)
            shown.append(all_that_shows(table))
        assert shown[0] == shown[1]
        compared += match.game.position() != other.game.position()
    assert compared >= 4


def while_choosing(table, seat):
    """What is uncovered as the seat picks three cards, one by one, and asks for advice."""
    table.open(seat)
    yield uncovered(table)
    for index in range(min(3, table.view.counts[seat])):
        table.tap([zone.key for zone in table.scene.zones if zone.key[:2] == (seat, "card")][index])
        yield uncovered(table)
    table.table.send(inputs.AskHint(seat))
    table.frame()
    yield uncovered(table)


def test_nothing_uncovered_depends_on_an_open_hand_or_on_its_picks(seated, times):
    compared = 0
    for pair in twins(0, times(10, 200)):
        seat = pair[0].view().turn
        if seat and pair[0].view(seat).hand != pair[1].view(seat).hand:
            one, other = (list(while_choosing(seated(record(each)), seat)) for each in pair)
            assert one == other
            compared += 1
    assert compared >= 4


@pytest.mark.parametrize(
    ("entries", "seat", "taps", "secret"),
    [
        (sample("ready-hand"), 2, [], "Show me"),
        (sample("ready-hand"), 2, ["9S", "9D", "9H"], "Make trio"),
        (sample("ready-hand"), 2, ["9S", "9D", "2H"], "?"),
        (sample("going-out"), 1, ["9C", (1, "why")], "Choose where it goes."),
        (sample("going-out"), 1, ["9C", "pile"], "That card fits on the table!"),
        (sample("going-out"), 1, ["9C", ("meld", 1)], "trio"),
    ],
)
def test_what_tells_of_a_hand_is_said_only_under_its_cover(seated, entries, seat, taps, secret):
    table = seated(entries)
    table.open(seat)
    before = uncovered(table)
    table.tap(*((seat, "card", tap, 0) if tap in DECK else tap for tap in taps))
    assert table.reads(secret)
    assert uncovered(table) == before
    assert not any(secret in item.text for item in before[0] if isinstance(item, Text))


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
    table.tap(*((seat, "choice", ("next",)) for seat in hands))
    assert (table.view.deal, table.table.match.hands) == (2, {})
