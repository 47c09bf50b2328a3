"""Whatever the buttons and the head starts, whoever was truly first never loses."""

from hypothesis import given
from hypothesis import strategies as st

from kiosk.rules.actions import SEATS
from kiosk.table.inputs import Plugged, Press
from kiosk.table.latch import Latch
from kiosk.table.presses import GPIO, MS, Source
from kiosk.table.signals import Decided
from kiosk.table.wire import Edge

USB = Source("usb", late_ns=8 * MS)
TOUCH = Source("screen", late_ns=8 * MS, delay_ns=34 * MS)
PHONE = Source("phone", late_ns=25 * MS, early_ns=25 * MS, delay_ns=200 * MS)
SOURCES = GPIO, USB, Source("usb", late_ns=MS), Source("screen", late_ns=17 * MS), TOUCH, PHONE
START_NS = 500 * MS


class Finger:
    """It lands `net_ns` into the race once its head start is taken off."""

    def __init__(self, source, net_ns, head_start_ns=0, error=0.0, delay=0.0):
        self.source, self.net_ns, self.head_start_ns = source, net_ns, head_start_ns
        self.net_stamp_ns = net_ns - source.early_ns + round(error * source.off_ns)
        self.stamp_ns = START_NS + head_start_ns + self.net_stamp_ns
        self.arrives_ns = self.stamp_ns + round(delay * source.delay_ns)

    def message(self, seat):
        if self.source == GPIO:
            return Edge(seat, self.stamp_ns, True)
        return Press(seat, self.stamp_ns, source=self.source)


def race(fingers, tie_ms=1, idle=None, is_late=False):
    """The winners, and when they were known. `idle` has the buttons that nobody presses."""
    latch = Latch(tie_ms * MS)
    for seat, source in ({s: f.source for s, f in fingers.items()} | (idle or {})).items():
        latch.feed(Plugged(seat, source), 0)
    latch.arm(frozenset(SEATS), head_starts_ns={s: f.head_start_ns for s, f in fingers.items()})
    latch.open(0, 3000 * MS)
    coming = dict(fingers)
    while True:
        times = [latch.due_ns, *(finger.arrives_ns for finger in coming.values())]
        now_ns = 9000 * MS if is_late else min(ns for ns in times if ns is not None)
        for seat in [seat for seat, finger in coming.items() if finger.arrives_ns <= now_ns]:
            latch.feed(coming.pop(seat).message(seat), now_ns)
        for signal in latch.advance(now_ns):
            if isinstance(signal, Decided):
                return set(signal.seats), now_ns


fingers = st.builds(
    Finger,
    st.sampled_from(SOURCES),
    st.integers(0, 160).map(lambda quarters: quarters * MS // 4),
    st.sampled_from([0, 0, 400 * MS, 1000 * MS]),
    st.floats(0, 1),
    st.floats(0, 1),
)
tables = st.dictionaries(st.sampled_from(SEATS), fingers, min_size=2)
ties_ms = st.sampled_from([0, 1, 20])


@given(tables, ties_ms)
def test_the_first_finger_never_loses_and_one_that_is_clearly_later_never_wins(table, tie_ms):
    winners, _ = race(table, tie_ms)
    first = min(table.values(), key=lambda finger: finger.net_ns)
    for seat, finger in table.items():
        doubt_ns = tie_ms * MS + finger.source.off_ns + first.source.off_ns
        if finger.net_ns == first.net_ns:
            assert seat in winners
        elif finger.net_ns - first.net_ns > doubt_ns:
            assert seat not in winners


@given(fingers, fingers, ties_ms)
def test_two_presses_tie_within_tie_ms_or_when_neither_is_surely_earlier(one, other, tie_ms):
    earlier, later = sorted((one, other), key=lambda finger: finger.net_stamp_ns)
    is_sure = (
        earlier.net_stamp_ns + earlier.source.early_ns < later.net_stamp_ns - later.source.late_ns
    )
    is_clear = later.net_stamp_ns - earlier.net_stamp_ns > tie_ms * MS
    winners, _ = race({2: earlier, 5: later}, tie_ms)
    assert winners == ({2} if is_sure and is_clear else {2, 5})


@given(tables, ties_ms, st.permutations(SEATS))
def test_changing_seats_changes_nothing(table, tie_ms, order):
    moved_to = dict(zip(SEATS, order, strict=True))
    winners, at_ns = race(table, tie_ms)
    moved = {moved_to[seat]: table[seat] for seat in reversed(table)}
    assert race(moved, tie_ms) == ({moved_to[seat] for seat in winners}, at_ns)


@given(tables, ties_ms)
def test_the_latch_waits_for_every_press_that_matters(table, tie_ms):
    assert race(table, tie_ms)[0] == race(table, tie_ms, is_late=True)[0]


def test_usb_and_gpio_win_about_as_often_between_equal_players():
    wins = {1: 0, 2: 0}
    for gap_ms in range(-20, 21):
        for eighths in range(8):
            usb = Finger(USB, gap_ms * MS, error=(eighths + 0.5) / 8)
            winners, _ = race({1: Finger(GPIO, 0), 2: usb}, tie_ms=0)
            wins[min(winners)] += len(winners) == 1
    assert wins[1] == wins[2] > 0


def test_the_latch_waits_only_as_long_as_a_better_press_could_come():
    def waited_ms(idle, source=GPIO):
        return (race({1: Finger(source, 0)}, idle=idle)[1] - START_NS) / MS

    assert waited_ms(dict.fromkeys((2, 3, 4, 5, 6), GPIO)) == 1 + 3
    assert waited_ms({2: USB}) == 8 + 3
    assert waited_ms({2: GPIO}, source=USB) == 1 + 3
    assert waited_ms({2: USB, 3: TOUCH}) == 8 + 34
    assert waited_ms({2: PHONE}) == 25 + 200


def test_a_usb_press_that_may_have_been_in_time_counts():
    assert race({1: Finger(USB, 2499 * MS, error=1)})[0] == {1}
    assert race({1: Finger(USB, 2501 * MS, error=1)})[0] == set()
