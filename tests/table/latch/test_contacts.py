import tracemalloc

import pytest

from kiosk.table.latch import Up
from tests.table.latch.rig import MICROSWITCH, Rig, ns


@pytest.fixture
def rig():
    return Rig().open()


def test_the_measured_microswitch_is_one_press_at_its_first_edge(rig):
    rig.press(1, 100, bounce=MICROSWITCH)
    rig.run()
    assert rig.presses == [(1, 100)]
    assert len(rig.heard(Up)) == 1


def test_a_tap_of_15_ms_counts_and_so_does_the_next(rig):
    for at_ms in (100, 130):
        rig.press(1, at_ms, hold_ms=15, bounce=MICROSWITCH)
    rig.run()
    assert rig.presses == [(1, 100), (1, 130)]


@pytest.mark.parametrize("bounce", [MICROSWITCH, (0, 1, 5), (0, 9, 15, 24, 30)])
def test_a_held_button_that_is_released_and_bounces_makes_no_press(bounce):
    rig = Rig()
    rig.close(1, -1000)
    rig.run(0)
    rig.open().release(1, 500, bounce)
    rig.run()
    assert rig.presses == [(1, -1000)]
    assert rig.winners == ()


@pytest.mark.parametrize("labels", [(True, False), (False, False), (False,)])
def test_a_spike_of_20_microseconds_is_no_press_however_it_is_labelled(rig, labels):
    rig.edges = [(ns(100 + 0.02 * n), 1, closed) for n, closed in enumerate(labels)]
    rig.run()
    assert (rig.presses, rig.winners) == ([], ())


def test_a_second_spike_at_the_moment_of_confirming_is_no_press(rig):
    for at_ms in (100, 102.99):
        rig.press(1, at_ms, hold_ms=0.02)
    rig.run()
    assert rig.presses == []


def test_a_spike_on_a_held_button_is_neither_a_release_nor_a_press(rig):
    rig.close(1, 100)
    rig.release(1, 500, bounce=(0, 0.02))
    rig.run()
    assert (rig.presses, rig.heard(Up)) == ([(1, 100)], [])


def test_a_spike_gives_no_head_start_to_a_press_10_ms_later(rig):
    rig.press(1, 100, hold_ms=0.02)
    rig.press(2, 105)
    rig.press(1, 110)
    rig.run()
    assert rig.presses == [(2, 105), (1, 110)]


def test_a_press_whose_first_edge_is_labelled_a_release_keeps_its_time(rig):
    rig.edges = [(ns(100), 1, False), (ns(104), 1, True)]
    rig.run()
    assert rig.presses == [(1, 100)]


def test_a_line_that_is_never_quiet_neither_wins_nor_holds_up_the_race(rig):
    for at_ms in range(0, 1000, 2):
        rig.press(1, at_ms, hold_ms=0.02)
    rig.press(2, 500)
    rig.run(510)
    assert rig.winners == (2,)


def test_a_press_on_a_noisy_line_is_timed_from_its_own_edge(rig):
    for at_ms in range(0, 100, 2):
        rig.press(1, at_ms, hold_ms=0.02)
    rig.press(1, 100)
    rig.run()
    assert rig.presses == [(1, 100)]


def test_a_line_that_is_never_quiet_uses_no_more_memory(rig):
    tracemalloc.start()
    try:
        for at_ms in range(2000):
            rig.latch.edge(1, ns(at_ms), closed=False)
            rig.latch.advance(ns(at_ms))
        only = tracemalloc.Filter(True, "*/contacts.py", all_frames=True)
        kept = tracemalloc.take_snapshot().filter_traces([only]).traces
    finally:
        tracemalloc.stop()
    assert len(kept) < 50


def test_an_edge_that_arrives_after_its_press_was_judged_changes_nothing(rig):
    rig.close(1, 100, bounce=(0, 0.1, 0.2))
    rig.run(110)
    rig.latch.edge(1, ns(100.15), closed=False)
    rig.run()
    assert (rig.presses, rig.heard(Up)) == ([(1, 100)], [])


def test_a_pin_that_is_closed_from_power_on_is_stuck_and_the_rest_play_on():
    rig = Rig(held={3}).open()
    rig.latch.tap(3, ns(200))
    rig.press(5, 100)
    rig.run()
    assert rig.latch.stuck == {3}
    assert rig.presses == [(5, 100), (3, 200)]


def test_a_stuck_button_that_comes_free_works_again():
    rig = Rig(held={3}).open()
    rig.release(3, 100, MICROSWITCH)
    rig.press(3, 500)
    rig.run()
    assert (rig.latch.stuck, rig.presses) == (set(), [(3, 500)])


def test_a_button_is_stuck_after_eleven_seconds_down(rig):
    rig.close(2, 0)
    rig.run(10_999)
    assert rig.latch.stuck == set()
    rig.run(11_000)
    assert rig.latch.stuck == {2}


def test_levels_that_are_read_after_an_overflow_mend_what_was_lost(rig):
    rig.close(1, 100)
    rig.run(200)
    rig.latch.wired({1: False, 2: True}, ns(300))
    rig.release(2, 400, bounce=(0, 1, 5))
    rig.press(1, 500)
    rig.run()
    assert rig.presses == [(1, 100), (1, 500)]
    assert [up.seat for up in rig.heard(Up)] == [1, 2, 1]
    assert rig.latch.stuck == set()
