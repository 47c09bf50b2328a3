"""Who wins, with real interrupts."""

from itertools import permutations
from random import Random

import pytest

from kiosk.panel import open_panel
from kiosk.rules.actions import SEATS
from kiosk.settings import PanelSettings
from kiosk.table.latch import Spoiled
from tests.rigs.kernel.session import hogged_interpreter, listen
from tests.rigs.kernel.stimulus import MICROSWITCH, MS, SECOND, US, Script

PAIRS = list(permutations(SEATS, 2))


def races(orders, gap_ns, rng=None):
    script = Script()
    for number, order in enumerate(orders):
        for place, seat in enumerate(order):
            script.press(seat, number * 50 * MS + place * gap_ns, rng=rng)
    return script


def test_the_first_of_every_pair_wins_and_the_margin_is_true():
    heard = listen(races(PAIRS, 3 * MS))
    assert heard.orders == PAIRS
    assert heard.winners == [pair[:1] for pair in PAIRS]
    for finish in heard.finishes:
        first_ns, second_ns = finish.pressed_ns.values()
        assert second_ns - first_ns == pytest.approx(3 * MS, abs=250 * US)


def test_presses_half_a_millisecond_apart_tie():
    assert listen(races(PAIRS, 500 * US)).winners == PAIRS


def test_bounce_changes_no_order_and_makes_no_press():
    heard = listen(races(PAIRS * 2, 3 * MS, Random(1)))
    assert heard.winners == [pair[:1] for pair in PAIRS * 2]
    assert [press.seat for press in heard.presses] == [seat for pair in PAIRS * 2 for seat in pair]


def test_a_press_that_the_kernel_labels_a_release_still_wins():
    script = Script()
    script.close(4, 0, edges=(0, 8 * US, 4 * MS))
    script.release(4, 20 * MS)
    script.press(1, 2 * MS)
    messages = []
    with open_panel(PanelSettings(), messages.append) as panel:
        script.play()
        panel.drain()
    _levels, first, *_ = messages
    assert (first.seat, first.closed) == (4, False)
    assert listen(script).winners == [(4,)]


def test_a_short_tap_counts_and_so_does_the_next():
    script = Script()
    for number in range(10):
        script.press(2, number * 35 * MS, hold_ns=15 * MS, rng=Random(number))
    assert listen(script).winners == [(2,)] * 10


def test_a_spike_is_no_press_even_just_before_a_rival():
    script = Script()
    for number, (noisy, pressed) in enumerate(PAIRS):
        script.spike(noisy, number * 50 * MS)
        script.press(pressed, number * 50 * MS + 2 * MS)
    assert listen(script).orders == [pair[1:] for pair in PAIRS]


def test_a_held_button_wins_once_and_its_release_is_no_press():
    script = Script()
    script.close(1, 0, MICROSWITCH)
    script.press(2, 100 * MS)
    script.release(1, 200 * MS, MICROSWITCH)
    script.press(3, 202 * MS)
    assert listen(script).orders == [(1,), (2,), (3,)]


def test_six_people_mash_and_every_press_is_heard_in_order():
    rng, script, planned = Random(2), Script(), []
    for number in range(25):
        for place, seat in enumerate(rng.sample(SEATS, 6)):
            script.press(seat, number * 80 * MS + place * 2 * MS, rng.randrange(15, 45) * MS, rng)
            planned.append(seat)
    heard = listen(script)
    assert [seat for order in heard.orders for seat in order] == planned
    assert heard.winners == [(seat,) for seat in planned[::6]]
    assert len(heard.presses) == len(planned)


def test_a_thread_that_hogs_the_interpreter_changes_nothing():
    heard = listen(races(PAIRS, 3 * MS, Random(3)), load=hogged_interpreter)
    assert heard.orders == PAIRS
    assert heard.winners == [pair[:1] for pair in PAIRS]


def test_a_process_stopped_for_a_second_in_mid_race_still_gets_it_right():
    script = races([(5, 2), (3, 6), (1, 4)], 3 * MS, Random(4))
    script.stop_the_process(1 * MS, SECOND)
    assert listen(script).orders == [(5, 2), (3, 6), (1, 4)]


def stopped_and_flooded(edges):
    script = Script()
    script.stop_the_process(0, SECOND)
    script.press(1, 10 * MS)
    script.flood(6, 50 * MS, edges)
    script.press(2, 900 * MS)
    script.press(3, 1500 * MS)
    return listen(script)


def test_a_buffer_that_is_nearly_full_loses_nothing():
    assert stopped_and_flooded(1000).winners == [(1,), (2,), (3,)]


def test_a_race_whose_first_press_overflowed_goes_to_nobody():
    heard = stopped_and_flooded(1200)
    assert heard.news.count(Spoiled()) == 1
    assert heard.winners == [(3,)]
