"""The host's side against a dealer: whatever goes wrong, what it says of each card is true."""

import random
from collections import Counter

import pytest

from kiosk.dealer.conversation import Conversation, Job
from kiosk.dealer.protocol import Greeting, MoveOrder, MoveResult, Parser, Sensors, Status, encode
from kiosk.table.dealing import Thrown
from tests.dealer.bench import OFF, Bench, Noise

CARDS_BY_OUTCOME = {"dealt": {1}, "unknown": {0, 1}}


def cut(data):
    return b""


def assert_true_to(outcome, cards):
    assert cards in CARDS_BY_OUTCOME.get(outcome, {0}), outcome


def test_nothing_is_written_to_a_board_in_its_bootloader(new_chip):
    bench = Bench(new_chip())
    bench.machine.reset()
    bench.wait(1000)
    assert (bench.state.status, bench.throw(), bench.written) == ("connecting", "absent", 0)
    assert bench.connected().throw() == "dealt"


@pytest.mark.parametrize(("version", "words"), [(0, "is older"), (2, "is newer")])
def test_another_firmware_is_named_and_never_written_to(new_chip, version, words):
    bench = Bench(new_chip(version))
    bench.wait(8000)
    assert bench.state.status == "wrong_firmware"
    assert words in str(bench.state.words)
    assert (bench.throw(), bench.written) == ("absent", 0)


def test_the_present_firmware_needs_no_update(bench):
    assert not bench.state.is_outdated


@pytest.mark.parametrize(
    ("fault", "value", "outcome"),
    [("cards", 0, "empty"), ("snags", 2, "jam"), ("home_stuck_at", False, "no_home")],
)
def test_after_a_fault_is_put_right_the_card_is_dealt(bench, fault, value, outcome):
    sound = getattr(bench.mechanism, fault)
    setattr(bench.mechanism, fault, value)
    assert (bench.throw(), bench.mechanism.thrown) == (outcome, [])
    setattr(bench.mechanism, fault, sound)
    bench.wait(10)
    assert (bench.throw(), len(bench.mechanism.thrown)) == ("dealt", 1)


def test_orders_given_together_are_done_in_turn(bench):
    tickets = [bench.order(30), bench.order(200, strength=0), bench.order(60)]
    assert [bench.outcome(ticket) for ticket in tickets] == ["dealt", "aimed", "dealt"]
    assert bench.mechanism.thrown == pytest.approx([30, 60], abs=0.7)


def test_a_reset_puts_in_doubt_only_the_card_under_way(bench):
    tickets = [bench.order(), bench.order()]
    bench.wait(100)
    bench.machine.reset()
    assert [bench.outcome(ticket) for ticket in tickets] == ["unknown", "absent"]


def test_an_interrupted_aim_needs_no_question(bench):
    ticket = bench.order(strength=0)
    bench.wait(100)
    bench.machine.reset()
    assert bench.outcome(ticket) == "absent"


def test_a_reset_at_any_moment_is_asked_about_and_never_dealt_again(new_chip, times):
    seen = set()
    for moment_ms in range(1, 2600, times(79, 5)):
        bench = Bench(new_chip()).connected()
        ticket = bench.order(20)
        bench.wait(moment_ms)
        bench.machine.reset()
        outcome = bench.outcome(ticket)
        cards = len(bench.mechanism.thrown)
        assert_true_to(outcome, cards)
        bench.connected().wait(1200)
        assert len(bench.mechanism.thrown) == cards
        assert (bench.throw(20), len(bench.mechanism.thrown)) == ("dealt", cards + 1)
        seen.add((outcome, cards))
    assert seen == {("unknown", 0), ("unknown", 1), ("dealt", 1)}


@pytest.mark.parametrize("snags", [0, 1])
def test_a_host_that_stalls_at_any_moment_still_knows_of_its_card(new_chip, times, snags):
    outcomes = Counter()
    for moment_ms in range(1, 2400 + 1900 * snags, times(127, 7)):
        bench = Bench(new_chip()).connected()
        bench.mechanism.snags = snags
        ticket = bench.order(180)
        bench.wait(1)
        bench.wait(moment_ms - 1)
        bench.conversation.due_s = 0  # so that its last word falls on this very moment
        bench.wait(1)
        bench.wait(1020, is_host_stalled=True)
        assert bench.machine.motors == OFF
        bench.wait(3000, is_host_stalled=True)
        outcome = bench.outcome(ticket)
        assert_true_to(outcome, len(bench.mechanism.thrown))
        outcomes[outcome] += 1
    assert set(outcomes) == ({"dealt", "jam"} if snags else {"dealt"})


@pytest.mark.parametrize(("direction", "cards"), [("outward", 0), ("inward", 1)])
def test_a_line_cut_one_way_is_noticed_and_mended(bench, direction, cards):
    setattr(bench, direction, cut)
    assert bench.throw() == "unknown"
    setattr(bench, direction, bytes)
    bench.connected().wait(3000)
    assert len(bench.mechanism.thrown) == cards
    assert (bench.throw(), len(bench.mechanism.thrown)) == ("dealt", cards + 1)


def deal_over_noise(bench, cards, mishap):
    """Returns how the orders ended, having checked each against what really left the mouth."""
    chance, outcomes = random.Random(5000), Counter()
    noise = bench.outward = bench.inward = Noise(chance, 0.01)
    thrown = bench.mechanism.thrown
    while len(thrown) < cards:
        bench.mechanism.cards = 52
        before, angle = len(thrown), chance.choice([27, 45, 74, 88, 116, 126])
        ticket = bench.connected().order(angle)
        mishap(chance)
        outcome = bench.outcome(ticket)
        assert_true_to(outcome, len(thrown) - before)
        assert all(abs(left_at - angle) < 1 for left_at in thrown[before:])
        outcomes[outcome] += 1
    bench.wait(5000)
    assert len(thrown) == cards
    assert noise.spoilt > noise.bytes * 0.008
    print(dict(outcomes), f"{noise.spoilt} of {noise.bytes} bytes spoilt, {bench.now_ms} ms")
    return outcomes


def test_a_noisy_line_deals_every_card_once(bench, times):
    cards = times(300, 5000)
    assert deal_over_noise(bench, cards, lambda chance: None) == {"dealt": cards}


def test_with_resets_and_jams_too_no_card_is_doubled_or_missing_unreported(bench, times):
    def mishap(chance):
        bench.mechanism.snags = chance.choice([0] * 18 + [1, 2])
        if chance.random() < 0.1:
            bench.wait(chance.randrange(1, 1000))
            bench.machine.reset()

    assert set(deal_over_noise(bench, times(150, 5000), mishap)) >= {"dealt", "jam", "unknown"}


def scripted(number):
    reports = []
    conversation = Conversation("script", 0, reports.append)
    status = Status(3, number, MoveResult.DEALT, Sensors(0))
    conversation.hear(encode(Greeting(1, 3)) + encode(status), 0)
    conversation.order(Job(1, 90, 60))
    return conversation, reports


def test_numbers_wrap():
    conversation, _ = scripted(0xFFFF)
    assert Parser().take(conversation.speak(0)) == [MoveOrder(3, 0, 900, 60)]


def test_a_dealer_that_stays_busy_for_ever_is_given_up():
    conversation, reports = scripted(0)
    for second in range(1000):
        conversation.speak(second)
        conversation.hear(encode(Status(3, 1, MoveResult.BUSY, Sensors(0))), second)
    assert conversation.is_lost
    conversation.hang_up()
    assert reports[-1] == Thrown(1, "unknown")
