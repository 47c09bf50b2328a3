"""What a seat is told and offered in Eleven, mostly as its phone draws it."""

import pytest

from kiosk.controls.offer import PILE, STOCK
from kiosk.games.eleven.controls.offer import DISCARD, LAY, PROPOSE
from kiosk.table import inputs
from kiosk.table.journal import Unfinished
from tests.games.eleven.screen.positions import full_table, record
from tests.rules.eleven.rig import EVA, INES, RUI, ZE, Match
from tests.table.rig import Rig
from tests.table.seat.devices import Panels, Phones

HAND = "5S 5H 5D 9S 9D 9C 7H 8H 9H 10H JK"
MAKE, RIGHT = ("make", 0), ("nudge", 1)


def having_drawn(device=Phones, hand=HAND, **rules):
    at = device(record(Match(**rules).deal(ines=hand, stock="KD")))
    at.tap(INES, STOCK)
    return at


def with_a_trio_aside(device=Phones, cards="9S 9D 9C", **options):
    at = having_drawn(device, **options)
    at.pick(INES, cards)
    at.tap(INES, MAKE)
    return at


def drafts(at):
    return [sorted(held.card for held in draft.cards) for draft in at.hand(INES).offer.drafts]


def picked(phones):
    return [i for i, tile in enumerate(phones.page(INES).layout.hand[-1].tiles) if tile.picked]


def test_the_buttons_keep_their_places_while_a_card_is_nudged_to_the_end():
    phones = having_drawn()
    phones.pick(INES, "5S")
    phones.settle()
    place, tools = phones.controls(INES)[RIGHT].place, phones.page(INES).layout.sorters
    for _ in range(20):
        phones.table.send(*phones.sent_from(INES, place))
        phones.table.wait(ms=150)
        assert [each.tap for each in phones.page(INES).layout.sorters] == [t.tap for t in tools]
    assert (picked(phones), phones.match.paused) == ([11], False)


def test_a_card_moves_past_its_twin():
    phones = having_drawn(hand="2C 2C 5S 5H 5D 9S 9D 7H 8H 9H 10H")
    phones.tap(INES, ("sort", "rank"), ("card", "2C", 0))
    [start] = picked(phones)
    for step in (1, 2):
        phones.tap(INES, RIGHT)
        assert picked(phones) == [start + step]


def test_a_phone_follows_a_claim_to_its_end():
    phones = having_drawn()
    phones.pick(INES, "KD")
    phones.tap(INES, DISCARD)
    phones.settle()
    assert phones.page(ZE).instruction == "Want the discard? Press your button!"
    phones.table.ze.press()
    assert phones.page(ZE).instruction == "Waiting on Rui"
    for seat in (EVA, ZE):
        page = phones.page(seat)
        assert page.status == "Zé pressed first · waiting on Rui"
        assert "Press your button" not in page.instruction
    phones.tap(RUI, STOCK)
    for seat in (INES, RUI, EVA, ZE):
        assert "Zé claimed the King of diamonds" in phones.page(seat).story


def test_drafts_outlive_a_restart():
    phones = Phones(table=with_a_trio_aside().table.restarted())
    assert drafts(phones) == [["9C", "9D", "9S"]]


def test_drafts_go_with_the_hand_from_the_phone_to_the_table():
    table = with_a_trio_aside().table
    table.send(inputs.OnPhone(INES, False), inputs.OpenHand(INES))
    assert drafts(Panels(table=table)) == [["9C", "9D", "9S"]]


@pytest.mark.parametrize("cards", ["5S 5H 5D", "9S 9D 9C"])
def test_show_me_builds_on_the_trio_that_is_aside(cards):
    phones = with_a_trio_aside(cards=cards)
    phones.tap(INES, PROPOSE)
    assert drafts(phones)[0] == sorted(cards.split())
    phones.tap(INES, LAY)
    assert INES in phones.match.view.down


def test_show_me_starts_again_if_the_trio_has_a_card_that_the_run_needs():
    phones = with_a_trio_aside(cards="9S 9D 9H", hand="5S 5H 5D 9S 9D 2C 7H 8H 9H 10H KS")
    phones.tap(INES, PROPOSE)
    assert ["10H", "7H", "8H", "9H"] in drafts(phones)


def test_a_draft_does_not_outlive_its_level():
    """The next level deals the same cards, so the draft could still be made of them."""
    match = Match().deal(ines=HAND, stock="KD")
    first, dealt = with_a_trio_aside().table.journal, len(record(match)) + 1
    match.run_out()
    played = first + record(match)[dealt:]
    assert drafts(resumed(played[: len(first) + 1])) == [["9C", "9D", "9S"]]
    assert drafts(resumed(played + record(match.deal(ines=HAND))[-1:])) == []


def resumed(entries):
    table = Rig()
    table.send(inputs.OfferToResume(Unfinished(1, entries)), inputs.Resume())
    return Phones(table=table)


def test_a_stored_order_with_no_drafts_still_opens():
    order = HAND.split()[::-1]
    note = {"note": "order", "seat": INES, "cards": order}
    phones = resumed([*record(Match().deal(ines=HAND)), note])
    assert list(phones.faces(INES).values()) == [order]


@pytest.mark.parametrize("bad", [[[]], [["5S"]], [["5S", "9D", "JK"]], [["XX"] * 3]])
def test_a_stored_draft_that_is_no_meld_is_left_out(bad):
    note = {"note": "order", "seat": INES, "cards": [], "drafts": bad}
    phones = resumed([*record(Match().deal(ines=HAND)), note])
    assert (drafts(phones), len(phones.hand(INES).offer.hand)) == ([], 11)


@pytest.mark.parametrize("device", [Panels, Phones])
@pytest.mark.parametrize(
    ("taps", "words"),
    [
        ([("card", "JK", 0), DISCARD], "That is a joker!"),
        ([("card", "7S", 0), PILE], "That card fits on the table!"),
        ([("card", "2D", 0), ("meld", 3)], "That card does not continue that run."),
        ([("card", "2D", 0), ("meld", 1)], "trio"),
    ],
)
def test_a_warning_or_a_refusal_about_a_card_changes_nothing_that_is_public(device, taps, words):
    at = device(record(full_table()))
    at.settle()
    public = at.match.seats, at.match.story, at.match.prompts
    for tap in taps:
        at.settle()
        at.table.send(inputs.Tapped(INES, (tap,), at.match.prompts[INES], device is Phones))
    hand = at.hand(INES)
    assert words in str(hand.remark.words if hand.remark else hand.offer.prompt)
    assert (at.match.seats, at.match.story, at.match.prompts) == public
