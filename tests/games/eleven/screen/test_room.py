"""Cards are as large as promised; and however crowded the table gets, everything can be hit."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from kiosk.games.eleven.screen.spots import Spots
from kiosk.rules.eleven.levels import CONTRACTS
from kiosk.screen import theme
from kiosk.screen.board.board import Board
from kiosk.screen.scene import HEIGHT, WIDTH, Text
from tests.games.eleven.screen.positions import SIX, full_table, hand_of, record
from tests.rules.eleven.rig import INES, Match

SEATINGS = SIX, (1, 3, 4, 6), (1, 2, 4, 5), (1, 2, 3, 4, 5)
LONG_HAND = "card", "draft", "page"

facings = pytest.mark.parametrize("upright", [False, True])


def bounds(pose, width, height):
    corners = [pose.at(x * width / 2, y * height / 2) for x in (-1, 1) for y in (-1, 1)]
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    return min(xs), min(ys), max(xs), max(ys)


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1


def check_apart_and_on_the_table(spots):
    boxes = {key: bounds(*spot) for key, spot in spots.items()}
    outside = [k for k, b in boxes.items() if min(b) < -0.5 or b[2] > WIDTH or b[3] > HEIGHT]
    assert outside == []
    assert [(a, b) for a, b in combinations(boxes, 2) if overlap(boxes[a], boxes[b])] == []


def check_every_target(table, may_be_small=()):
    zones = [zone for zone in table.scene.zones if zone.tap or zone.key[1] == "race"]
    small = [zone.key for zone in zones if min(zone.width, zone.height) < theme.TOUCH]
    assert [key for key in small if key[1] not in may_be_small] == []
    assert [zone.key for zone in zones if table.touches.zone_at(zone.pose) is not zone] == []
    check_apart_and_on_the_table({z.key: (z.pose, z.width, z.height) for z in zones})


@facings
@pytest.mark.parametrize("seats", SEATINGS)
def test_piles_hands_and_words_are_large_with_every_hand_open(seated, seats, upright):
    table = seated(record(hand_of(12, seats)), upright)
    check_every_target(table)
    for seat in seats:
        table.open(seat)
    held = [card for card in table.cards() if card.key[1] == "card"]
    assert len(held) == 11 * len(seats) + 1
    assert min(card.width for card in held) >= 58
    assert table.item("stock").width >= (170 if len(seats) <= 4 else 130)
    assert min(item.size for item in table.scene.items if isinstance(item, Text)) >= 22
    check_every_target(table)


def test_a_card_stays_as_wide_when_it_is_picked_or_put_aside(seated):
    def narrowest():
        return min(card.width for card in table.cards() if card.key[:2] == (INES, "card"))

    table = seated(record(hand_of(12)))
    table.open(INES)
    table.pick(INES, "5H 5S 5D")
    assert narrowest() >= 58
    table.choose(INES, "make", 0)
    assert narrowest() >= 58


@facings
@pytest.mark.parametrize("seats", [SIX, (1, 2, 4, 5)])
def test_each_of_30_cards_can_be_hit(seated, seats, upright):
    table = seated(record(hand_of(30, seats, levels=[5])), upright)
    table.open(INES)
    assert sum(zone.key[:2] == (INES, "card") for zone in table.scene.zones) == 30
    check_every_target(table, LONG_HAND)
    table.choose(INES, "propose")
    assert len(table.hand(INES)) == 30
    check_every_target(table, LONG_HAND)


def test_a_longer_hand_turns_pages(seated):
    match = hand_of(32, levels=[5])
    table = seated(record(match))
    table.open(INES)
    first = table.hand(INES)
    table.tap((INES, "page"))
    assert sorted(first + table.hand(INES)) == sorted(match.view(INES).hand)


@facings
def test_each_of_18_melds_with_75_cards_can_be_hit(seated, upright):
    table = seated(record(full_table()), upright)
    for seat in SIX:
        table.open(seat)
    table.pick(INES, "JK")
    laid = {i.key: (i.pose, i.width, i.height) for i in table.cards() if i.key[0] == "laid"}
    assert len(laid) == 75
    assert min(width for _, width, _ in laid.values()) >= 44
    assert len({zone.key[1] for zone in table.scene.zones if zone.key[0] == "meld"}) == 18
    check_apart_and_on_the_table(laid)
    check_every_target(table)


def melds_of_30_cards(rng, seats):
    """Only their owners and their lengths."""
    contract = CONTRACTS[rng.randint(1, 5)]
    sizes = [3] * contract.trios + [4] * contract.runs
    down = rng.sample(seats, rng.randint(1, min(len(seats), 30 // sum(sizes))))
    melds = [
        SimpleNamespace(owner=s, cards=[0] * n, most=8 if n == 3 else 13)
        for s in down
        for n in sizes
    ]
    for _ in range(30 - len(down) * sum(sizes)):
        if growing := [meld for meld in melds if len(meld.cards) < meld.most]:
            rng.choice(growing).cards.append(0)
    return tuple(down), tuple(melds)


@facings
@pytest.mark.parametrize("seats", SEATINGS)
@pytest.mark.parametrize("alone", [None, 1, 2])
def test_melds_of_up_to_30_cards_are_68_wide_and_lie_on_nothing(
    seated, seats, upright, alone, times
):
    person = seats[alone - 1] if alone else None
    bots = [seat for seat in seats if person and seat != person]
    match = seated(record(Match(seats).deal(), bots), upright).table.match
    board = Board(SimpleNamespace(upright=upright), match)
    for seed in range(times(15, 500)):
        down, melds = melds_of_30_cards(Random(seed), seats)
        spots = Spots(board, replace(match.view, down=down, melds=melds), shows_all=False)
        assert min(spots.laid(number)[0][1] for number in spots.melds) >= 68 - 1e-6, seed
        panels = {("seat", seat): each.kept_clear[:3] for seat, each in spots.layouts.items()}
        for key, spot in {**panels, "stock": spots.stock, "pile": spots.pile}.items():
            check_apart_and_on_the_table({**spots.melds, key: spot})


@pytest.mark.parametrize("longest", range(3, 9))
def test_growing_melds_stay_on_their_owners_side(seated, longest):
    match = seated(record(Match((1, 3, 4, 6)).deal(), [3, 4]), True).table.match
    sizes = (1, 3), (1, 9), (6, longest), (6, 4)
    melds = tuple(SimpleNamespace(owner=seat, cards=[0] * size) for seat, size in sizes)
    board = Board(SimpleNamespace(upright=True), match)
    spots = Spots(board, replace(match.view, down=(1, 6), melds=melds), shows_all=False)
    assert [pose.x > WIDTH / 2 for pose, _, _ in spots.melds.values()] == [False, False, True, True]
