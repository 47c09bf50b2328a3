"""A card's flights and turns, on a fake clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.screen import theme
from kiosk.screen.scene import CardItem, Flight, Pose
from kiosk.screen.stage.motion import LEGIBLE, Motion

START, END = Pose(0, 0, 350), Pose(100, 200, 10)
CARD = CardItem("card", END, 100, 140)
FLIGHT = Flight(1, START, 50, 70, seconds=1, delay_s=1)
DISCARD = replace(CARD, face="7H", flight=FLIGHT)


def test_a_card_waits_then_flies_the_short_way_round_growing_as_it_goes():
    motion = Motion(DISCARD, now=0)
    assert motion.place(0.9) == (START, 50, 70)
    assert motion.place(1.5) == (Pose(50, 100, 360), 75, 105)
    assert motion.place(2) == (END, 100, 140)


def test_a_discard_travels_face_down_and_can_be_read_as_soon_as_it_shows():
    motion = Motion(DISCARD, now=0)
    sides = {ms: motion.side(ms / 1000) for ms in range(2500)}
    first = next(ms for ms, (face, _) in sides.items() if face)
    assert 2000 < first < 2000 + 1000 * theme.TURN_OVER_S
    assert sides[first][1] >= LEGIBLE
    assert sides[2499] == ("7H", 1)


def test_a_face_that_is_learnt_on_the_way_waits_for_the_landing():
    motion = Motion(replace(DISCARD, face=None), now=0)
    motion.aim(DISCARD, now=1.2)
    assert [motion.side(now)[0] for now in (1.9, 2.5)] == [None, "7H"]


def test_an_open_flight_shows_its_face_all_the_way():
    motion = Motion(replace(DISCARD, flight=replace(FLIGHT, face_down=False)), now=0)
    assert {motion.side(now) for now in (0, 1.5, 2.05)} == {("7H", 1)}


def test_a_flight_is_flown_once_for_each_serial():
    motion = Motion(DISCARD, now=0)
    motion.aim(replace(DISCARD, dim=True), now=5)
    assert motion.is_still(5)
    motion.aim(replace(DISCARD, flight=replace(FLIGHT, serial=2)), now=6)
    assert motion.place(6).pose == START


def test_a_card_glides_on_from_wherever_it_has_got_to():
    motion = Motion(CARD, now=0)
    motion.aim(replace(CARD, pose=Pose(300, 200)), now=0)
    halfway = theme.GLIDE_S / 2
    motion.aim(CARD, now=halfway)
    assert motion.place(halfway).pose.x == pytest.approx(200)
    assert motion.place(1).pose == END


def test_a_pulled_card_is_aloft_until_it_has_glided_back():
    motion = Motion(CARD, now=0)
    motion.pull((30, 40), now=1)
    motion.pull(None, now=2)
    assert motion.place(2).pose == Pose(130, 240, 10)
    assert [motion.is_aloft(now) for now in (2, 3)] == [True, False]


CHANGES = st.tuples(st.sampled_from([None, "7H", "KS"]), st.integers(0, 2), st.floats(0, 1.2))


@given(st.lists(CHANGES, max_size=12))
def test_no_face_but_the_newest_is_ever_drawn(changes):
    motion, now = Motion(DISCARD, now=0), 0
    for face, serial, seconds in changes:
        flight = replace(FLIGHT, serial=serial, face_down=serial == 1) if serial else None
        motion.aim(replace(CARD, face=face, flight=flight), now)
        assert {motion.side(now + seconds * n / 20)[0] for n in range(20)} <= {None, face}
        now += seconds
