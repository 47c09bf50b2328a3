import pytest

from kiosk.table.presses import BOT, Down
from kiosk.table.signals import Decided, LosingPress, Spoiled, TooEarly
from tests.table.latch.rig import MICROSWITCH, Rig, ns, span


@pytest.fixture
def rig():
    return Rig().open()


def test_of_two_presses_a_few_ms_apart_one_wins_and_the_other_is_told_by_how_much(rig):
    rig.press(4, 500, bounce=MICROSWITCH)
    rig.press(1, 504, bounce=MICROSWITCH)
    rig.press(1, 700)
    rig.run()
    assert (rig.winners, rig.latch.lit) == ((4,), {4})
    assert rig.heard(LosingPress) == [LosingPress(1, span(504))]


def test_a_loser_who_was_heard_before_the_decision_is_told_after_it(rig):
    rig.press(1, 500)
    rig.press(2, 543)
    rig.wake_late()
    assert rig.heard(Decided | LosingPress) == [
        Decided((1,), {1: span(500), 2: span(543)}),
        LosingPress(2, span(543)),
    ]


def test_a_bouncy_switch_beats_a_clean_one_that_is_confirmed_sooner(rig):
    rig.close(1, 500, bounce=(0, 0.1, 5))
    rig.close(2, 501.5)
    rig.run(505)
    assert (rig.presses, rig.latch.lit) == ([(2, 501.5)], set())
    rig.run(506)
    assert (rig.winners, rig.latch.lit) == ((1,), {1})


def test_the_lamp_lights_after_3_ms_and_ties_join_it():
    rig = Rig(tie_ms=250).open()
    rig.press(2, 500, bounce=MICROSWITCH)
    rig.press(5, 700)
    rig.run(503)
    assert rig.latch.lit == {2}
    rig.run(703)
    assert (rig.latch.lit, rig.heard(Decided)) == ({2, 5}, [])
    rig.run(753)
    assert rig.winners == (2, 5)


@pytest.mark.parametrize(
    ("tie_ms", "gap_ms", "winners"),
    [(1, 1, (6, 1)), (1, 1.001, (6,)), (0, 0.001, (6,)), (250, 250, (6, 1))],
)
def test_presses_tie_up_to_tie_ms_apart(tie_ms, gap_ms, winners):
    rig = Rig(tie_ms).open()
    rig.press(6, 500)
    rig.press(1, 500 + gap_ms)
    rig.run()
    assert rig.winners == winners


def test_a_tie_is_measured_from_the_first_press_and_does_not_chain(rig):
    for seat, at_ms in ((1, 500), (2, 500.8), (3, 501.6)):
        rig.press(seat, at_ms)
    rig.run()
    assert rig.winners == (1, 2)


def test_keys_in_one_frame_tie_even_with_no_margin():
    rig = Rig(tie_ms=0).open()
    for seat in (1, 2):
        rig.latch.tap(seat, ns(500))
    rig.run()
    assert rig.winners == (1, 2)


def test_an_edge_that_is_still_in_the_kernel_beats_a_key(rig):
    rig.latch.tap(2, ns(502))
    rig.run(502.5)
    rig.latch.edge(1, ns(500), closed=True)
    rig.run()
    assert rig.winners == (1,)


def test_with_no_press_the_time_runs_out_once(rig):
    rig.press(1, 3001)
    rig.run(2999)
    assert rig.heard(Decided) == []
    rig.run()
    assert rig.heard(Decided | LosingPress) == [Decided((), {})]


def test_a_press_in_the_last_instant_counts_though_it_is_confirmed_after(rig):
    rig.close(1, 2999.9, bounce=(0, 0.1, 5))
    rig.run()
    assert rig.winners == (1,)


def test_a_race_with_no_closing_time_waits_until_it_is_given_one():
    rig = Rig().open(closes_ms=None)
    assert rig.latch.due_ns is None
    rig.latch.close_at(ns(60_000))
    rig.run(60_003)
    assert rig.winners == ()


def test_a_held_button_does_not_win_the_race():
    rig = Rig()
    rig.close(2, -900)
    rig.run(0)
    rig.open().press(1, 400)
    rig.run()
    assert rig.winners == (1,)


def test_an_early_press_shuts_that_button_for_300_ms():
    rig = Rig()
    for at_ms in (-100, 50, 199, 300):
        rig.press(1, at_ms)
    rig.run(0)
    assert rig.heard(TooEarly) == [TooEarly(1)]
    rig.open().run()
    assert rig.heard(Decided) == [Decided((1,), {1: span(300)})]


def test_mashing_loses_to_a_quick_reaction():
    rig = Rig()
    for at_ms in range(-990, 1000, 80):
        rig.press(1, at_ms, hold_ms=30)
    rig.run(0)
    rig.open().press(2, 250)
    rig.run()
    assert rig.winners == (2,)


def test_a_press_just_before_the_opening_is_early_though_it_is_confirmed_after(rig):
    rig.press(1, -0.1)
    rig.run()
    assert (rig.heard(TooEarly), rig.winners) == ([TooEarly(1)], ())


def test_a_press_counts_when_the_opening_is_dated_back_before_it():
    rig = Rig()
    rig.press(3, 5)
    rig.run(20)
    rig.open(at_ms=0).run()
    assert rig.winners == (3,)


def test_a_seat_that_is_not_entitled_is_heard_but_takes_no_part():
    rig = Rig(entitled={1, 2})
    rig.press(3, -100)
    rig.press(3, 400)
    rig.press(2, 500)
    rig.run(0)
    rig.open().run()
    assert [down.seat for down in rig.heard(Down)] == [3, 3, 2]
    assert (rig.winners, rig.heard(TooEarly | LosingPress)) == ((2,), [])


def test_a_bots_press_waits_for_its_time(rig):
    rig.latch.arm(frozenset({1, 5}), bots=frozenset({5}))
    rig.open().latch.tap(5, ns(1500), BOT)
    rig.press(1, 1400)
    rig.run(1499)
    assert (rig.winners, rig.heard(LosingPress)) == ((1,), [])
    rig.run()
    assert [late.seat for late in rig.heard(LosingPress)] == [5]


def test_a_bots_button_is_heard_but_only_the_bot_can_race(rig):
    rig.latch.arm(frozenset({1, 5}), bots=frozenset({5}))
    rig.open().latch.tap(5, ns(1500), BOT)
    rig.press(5, 100)
    rig.run()
    assert rig.presses == [(5, 100), (5, 1500)]
    assert rig.heard(Decided) == [Decided((5,), {5: span(1500)})]


def test_cancelling_forgets_the_race_and_the_bots(rig):
    rig.latch.tap(5, ns(1500), BOT)
    rig.latch.cancel()
    rig.press(1, 100)
    rig.run()
    assert (rig.presses, rig.heard(Decided), rig.latch.lit) == ([(1, 100)], [], set())


def test_the_next_race_starts_afresh(rig):
    rig.press(1, 100)
    rig.run(1000)
    rig.latch.arm(frozenset({1, 2}))
    assert rig.latch.lit == set()
    rig.open(1000).press(2, 1200)
    rig.run()
    assert [decided.seats for decided in rig.heard(Decided)] == [(1,), (2,)]


def test_an_overflow_spoils_an_open_race_and_lights_nobody(rig):
    rig.press(2, 600)
    rig.latch.overflowed(ns(1000))
    rig.wake_late()
    assert (rig.heard(Spoiled | Decided), rig.latch.lit) == ([Spoiled()], set())
    rig.latch.arm(frozenset({1, 2}))
    rig.open(5000, 8000).press(1, 5500)
    rig.run(9000)
    assert rig.winners == (1,)


def test_an_overflow_spoils_a_race_whose_opening_is_dated_back_before_it():
    rig = Rig()
    rig.latch.overflowed(ns(10))
    rig.open(at_ms=0).run()
    assert rig.heard(Spoiled | Decided) == [Spoiled()]


def test_an_overflow_before_the_opening_or_after_the_decision_spoils_nothing():
    rig = Rig()
    rig.latch.overflowed(ns(-1))
    rig.open().press(1, 100)
    rig.run(200)
    rig.latch.overflowed(ns(300))
    rig.run()
    assert (rig.winners, rig.heard(Spoiled)) == ((1,), [])
