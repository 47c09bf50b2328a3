import pytest

from kiosk.table.photo_finish import Lane, RaceTimes, Seconds, photo_finish


def test_it_shows_true_times_and_head_starts_in_the_order_of_the_result():
    race = RaceTimes(first=(3,), after_ms={1: 512.34, 5: 700, 3: 870.2}, head_start_ms={3: 400})
    assert photo_finish(race) == (
        Lane(3, True, Seconds(0.87, 3), 400, None),
        Lane(1, False, Seconds(0.512, 3), 0, Seconds(0.042, 3)),
        Lane(5, False, Seconds(0.7, 3), 0, Seconds(0.23, 3)),
    )


@pytest.mark.parametrize("coarse_seat", [1, 3])
@pytest.mark.parametrize(
    ("off_ms", "margin"),
    [(1, Seconds(0.143, 3)), (8, Seconds(0.14, 2)), (17, Seconds(0.1, 1)), (150, Seconds(0, 0))],
)
def test_a_margin_is_no_finer_than_the_coarser_button(coarse_seat, off_ms, margin):
    race = RaceTimes(first=(1,), after_ms={1: 500, 3: 643.2}, off_ms={coarse_seat: off_ms})
    lanes = {lane.seat: lane for lane in photo_finish(race)}
    assert lanes[3].behind == margin
    assert lanes[coarse_seat].time.decimals == margin.decimals


def test_those_who_tied_have_no_margin_between_them():
    race = RaceTimes(first=(5, 2), after_ms={5: 500, 2: 507}, off_ms={2: 8})
    assert [(lane.seat, lane.behind) for lane in photo_finish(race)] == [(2, None), (5, None)]


def test_a_record_with_no_time_for_its_winner_shows_no_margin():
    (lane,) = photo_finish(RaceTimes(first=(1,), after_ms={3: 500}))
    assert (lane.won, lane.behind) == (False, None)
