"""firmware/PROTOCOL.md, from the dealer's side."""

import random
from itertools import groupby, pairwise, takewhile
from pathlib import Path

import pytest

from kiosk.dealer.protocol import (
    Greeting,
    MoveOrder,
    MoveResult,
    Parser,
    Poll,
    Sensors,
    encode,
    frame,
)
from kiosk.dealer.simulator.mechanism import Motors
from tests.dealer.bench import OFF, Wire

PROTOCOL = Path(__file__).parents[2] / "firmware/PROTOCOL.md"
FIRST = MoveOrder(boot=0, number=1, tenths=900, strength=60)


def vectors():
    rows = PROTOCOL.read_text().partition("## Test vectors")[2].splitlines()
    for _, wait, host, dealer, *_ in (row.split("|") for row in rows if "| `" in row):
        yield int(wait), bytes.fromhex(host.strip(" `")), bytes.fromhex(dealer.strip(" `"))


def rollers(seen):
    """Each stretch in which a roller ran: (feed, flywheel, milliseconds)."""
    runs = groupby((motors.feed, motors.flywheel) for motors in seen)
    return [(*state, len(list(run))) for state, run in runs if any(state)]


def test_the_written_vectors_hold(new_chip):
    wire, rows = Wire(new_chip()), list(vectors())
    for wait_ms, host, dealer in rows:
        assert wire.machine.run(wait_ms) + wire.machine.run(50, host) == dealer
        assert [encode(message) for message in Parser().take(host)] == (
            [host] if host and dealer else []
        )
    assert len(rows) == 11
    assert wire.mechanism.thrown == pytest.approx([90], abs=0.5)


def test_it_greets_until_it_is_spoken_to_and_again_when_left_alone(wire):
    assert wire.wait(1000) == [Greeting(version=1, boot=0)] * 4
    wire.ask(Poll())
    assert wire.wait(950) == []
    assert wire.wait(100) == [Greeting(version=1, boot=0)]


def test_a_move_from_before_a_reset_is_not_taken(wire):
    wire.machine.reset()
    assert wire.wait(1050) == [Greeting(version=1, boot=1)]
    assert wire.finish(boot=0) is MoveResult.NONE
    assert wire.finish(boot=1) is MoveResult.DEALT


def test_a_repeated_move_deals_once(wire):
    assert {wire.finish() for _ in range(200)} == {MoveResult.DEALT}
    assert len(wire.mechanism.thrown) == 1


def test_the_next_move_waits_for_this_one(wire):
    wire.ask(FIRST)
    assert wire.ask(FIRST._replace(number=2)).number == 1


@pytest.mark.parametrize("wrong", [{"tenths": 3451}, {"strength": 101}, {"number": 0}])
def test_an_impossible_move_is_not_taken(wire, wrong):
    assert wire.finish(**wrong) is MoveResult.NONE
    assert set(wire.watch(300)) == {OFF}


@pytest.mark.parametrize("start", [-10, 0, 700, 1530])
def test_cards_leave_at_their_angles_wherever_the_turret_began(wire, start):
    wire.mechanism.position = start
    wire.wait(10)
    for number, angle in enumerate([345, 0, 180, 179], start=1):
        assert wire.finish(number, angle * 10) is MoveResult.DEALT
    assert wire.mechanism.thrown == pytest.approx([345, 0, 180, 179], abs=0.7)


@pytest.mark.parametrize("strength", [20, 55, 100])
def test_a_card_is_thrown_as_hard_as_it_was_ordered(wire, strength):
    wire.ask(FIRST._replace(strength=strength))
    ran = [run[:2] for run in rollers(wire.watch(3000))]
    assert ran == [(0, strength), (1, strength), (-1, 0)]


def test_a_card_that_lingers_is_fed_free_pushed_again_and_pulled_ever_harder(wire):
    wire.mechanism.snags = 1
    wire.ask(FIRST._replace(strength=20))
    _, feeding, passing, *pulling = takewhile(lambda run: run[1] > 0, rollers(wire.watch(4500)))
    assert feeding == (1, 20, pytest.approx(125 + 130, abs=4))
    assert passing == (0, 20, 150)
    assert sum(ms for feed, _, ms in pulling if feed) == 40
    assert [strength for _, strength, _ in pulling] == list(range(20, 101))


def test_the_turret_gathers_speed_and_loses_it_gently(wire):
    wire.finish(tenths=0, strength=0)
    wire.ask(MoveOrder(boot=0, number=2, tenths=1800, strength=0))
    steps = [motors.step for motors in wire.watch(1200)]
    speeds = [0, *(sum(steps[ms : ms + 50]) * 20 for ms in range(0, 1200, 50))]
    assert (max(speeds), speeds[-1]) == (1000, 0)
    assert max(abs(after - before) for before, after in pairwise(speeds)) <= 320


def test_an_empty_hopper_is_no_jam(wire):
    wire.mechanism.cards = 1
    assert [wire.finish(1), wire.finish(2)] == [MoveResult.DEALT, MoveResult.EMPTY]
    wire.mechanism.cards = 5
    wire.wait(10)
    assert wire.finish(3) is MoveResult.DEALT


def test_cards_taken_out_in_mid_move_are_no_jam(wire):
    wire.ask(FIRST)
    wire.mechanism.cards = 0
    assert wire.finish() is MoveResult.EMPTY


def test_a_card_that_sticks_once_is_pulled_back_and_dealt(wire):
    wire.mechanism.snags = 1
    assert wire.finish() is MoveResult.DEALT
    assert len(wire.mechanism.thrown) == 1


def test_a_card_that_sticks_twice_is_a_jam(wire):
    wire.mechanism.snags = 5
    assert wire.finish() is MoveResult.JAM
    assert (wire.mechanism.snags, wire.mechanism.thrown) == (3, [])


def test_a_feed_that_takes_too_long_is_stopped(wire):
    wire.mechanism.is_slipping = True
    wire.ask(FIRST)
    feeds_ms = [ms for feed, _, ms in rollers(wire.watch(7000)) if feed > 0]
    assert feeds_ms == pytest.approx([1000, 1000], abs=3)
    assert (wire.finish(), wire.machine.motors) == (MoveResult.JAM, Motors(is_turret_on=True))


@pytest.mark.parametrize(("stuck_at", "steps"), [(False, -1800), (True, 200)])
def test_a_dead_home_switch_stops_the_turret_and_throws_nothing(wire, stuck_at, steps):
    wire.mechanism.home_stuck_at = stuck_at
    wire.wait(10)
    wire.ask(FIRST)
    seen = wire.watch(5700)
    assert sum(motors.step for motors in seen) == pytest.approx(steps, abs=20)
    assert (wire.finish(), seen[-1], rollers(seen)) == (MoveResult.NO_HOME, OFF, [])
    wire.mechanism.home_stuck_at = None
    assert wire.finish(2) is MoveResult.DEALT


def test_a_quiet_host_stops_every_motor_in_a_second(wire):
    wire.mechanism.is_slipping = True
    wire.ask(FIRST._replace(tenths=0))
    wire.until_feeding()
    wire.wait(950)
    assert wire.machine.motors == Motors(True, feed=1, flywheel=60)
    wire.wait(50)
    assert wire.machine.motors == OFF
    assert wire.finish() is MoveResult.STOPPED


def test_junk_does_not_pass_for_a_host(wire):
    wire.ask(FIRST._replace(tenths=3000))
    for _ in range(20):
        wire.wait(50, b"AT+GCAP\r\n" + frame(b"X") + frame(b"PP"))
    assert wire.machine.motors == OFF


def test_junk_moves_nothing_and_is_never_answered(wire, times):
    chance = random.Random(6)
    for _ in range(times(50, 2000)):
        heard = wire.wait(40, chance.randbytes(100))
        assert set(heard) <= {Greeting(version=1, boot=0)}
        assert wire.machine.motors == OFF
    assert wire.finish() is MoveResult.DEALT


def test_half_a_move_is_not_completed_long_afterwards(wire):
    wire.wait(100, encode(FIRST)[:-1])
    assert wire.ask(Poll()).result is MoveResult.NONE


def test_a_resting_turret_is_let_go_and_then_finds_home_again(wire):
    wire.finish()
    seen = wire.watch(30_100)
    assert (seen[29_900], seen[-1]) == (Motors(is_turret_on=True), OFF)
    wire.mechanism.position += 300
    wire.finish(2)
    assert wire.mechanism.thrown == pytest.approx([90, 90], abs=0.7)


def test_the_status_tells_each_sensor(wire):
    assert wire.ask(Poll()).sensors == Sensors.HAS_CARDS
    wire.mechanism.snags = 2
    wire.ask(FIRST._replace(tenths=0))
    wire.watch(2200)
    assert wire.ask(Poll()).sensors == Sensors.AT_HOME | Sensors.BARRIER_CUT | Sensors.HAS_CARDS
