"""Whatever the bounce, the labels and the lateness of Python, the result follows the fingers."""

from hypothesis import given
from hypothesis import strategies as st

from kiosk.rules.actions import SEATS
from kiosk.table.latch import Decided, LosingPress, Up
from tests.table.latch.rig import Rig, ns, span

bounces = st.tuples(st.integers(0, 3), st.sets(st.integers(1, 5000), min_size=6, max_size=6)).map(
    lambda drawn: (0, *(us / 1000 for us in sorted(list(drawn[1])[: 2 * drawn[0]])))
)
fingers = st.dictionaries(
    st.sampled_from(SEATS),
    st.tuples(st.integers(0, 12_000), st.integers(15, 200), bounces, bounces),
    min_size=1,
)


@given(fingers, st.sampled_from([0, 1, 5, 250]), st.booleans(), st.randoms())
def test_the_result_is_that_of_the_first_edges(fingers, tie_ms, is_late, rng):
    rig = Rig(tie_ms).open()
    at_ms = {seat: us / 1000 for seat, (us, *_) in fingers.items()}
    for seat, (_, hold_ms, closing, opening) in fingers.items():
        for burst, start_ms, edges in ((rig.close, 0, closing), (rig.release, hold_ms, opening)):
            burst(seat, at_ms[seat] + start_ms, edges)
            # Only the label of a burst's last edge can be trusted.
            for index in range(-len(edges), -1):
                rig.edges[index] = (*rig.edges[index][:2], rng.random() < 0.5)
    if is_late:
        rng.shuffle(rig.edges)
        rig.wake_late()
    else:
        rig.run()

    behind_ns = {seat: ns(ms) - ns(min(at_ms.values())) for seat, ms in at_ms.items()}
    losers = {seat: gap for seat, gap in behind_ns.items() if gap > span(tie_ms)}
    assert sorted(rig.presses) == sorted(at_ms.items())
    assert sorted(up.seat for up in rig.heard(Up)) == sorted(fingers)
    assert set(rig.winners) == rig.latch.lit == fingers.keys() - losers.keys()
    won_ns = min(rig.heard(Decided)[0].after_ns.values())
    assert {late.seat: late.after_ns - won_ns for late in rig.heard(LosingPress)} == losers


edges = st.lists(st.tuples(st.integers(0, 60_000), st.sampled_from((1, 2, 3)), st.booleans()))


@given(edges)
def test_any_edges_at_all_give_one_result_however_late_they_are_read(edges):
    prompt, late = Rig().open(closes_ms=40), Rig().open(closes_ms=40)
    for rig in (prompt, late):
        rig.edges = sorted({(ns(us / 1000), seat, closed) for us, seat, closed in edges})
    prompt.run()
    late.wake_late()
    assert set(prompt.winners) == set(late.winners)
    assert sorted(prompt.presses) == sorted(late.presses)
