"""What a `Zone` promises, with no window."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.screen import theme
from kiosk.screen.scene import Pose, Zone
from kiosk.screen.stage.touch import Touches

HERE, THERE, NOWHERE = Pose(100, 100), Pose(400, 100), Pose(900, 900)


class Glass:
    """Fingers on a fake clock. `done` lists the callbacks, as "zone gesture"."""

    def __init__(self):
        self.touches, self.now_ns, self.done = Touches(), 0, []

    def zone(self, key, pose, *gestures, **fields):
        callbacks = {gesture: partial(self._note, key, gesture) for gesture in gestures}
        return Zone(key, pose, 120, 60, **callbacks, **fields)

    def show(self, *zones):
        self.touches.lay_out(list(zones))

    def down(self, at, finger=1):
        self.touches.begin(finger, at, self.now_ns)

    def move(self, at, finger=1):
        self.touches.move(finger, at)

    def up(self, finger=1):
        self.touches.end(finger, self.now_ns)

    def tap(self, at, finger=1):
        self.down(at, finger)
        self.up(finger)

    def wait(self, seconds):
        self.now_ns += round(seconds * 1e9)
        self.touches.advance(self.now_ns)

    def _note(self, key, gesture, *values):
        self.done.append(" ".join(map(str, (key, gesture, *values))))


@pytest.fixture
def glass():
    return Glass()


def test_a_tap_goes_to_the_last_zone_under_it_when_the_finger_lifts(glass):
    glass.show(glass.zone("under", HERE, "tap"), glass.zone("over", HERE, "tap"))
    glass.down(HERE)
    assert glass.done == []
    glass.up()
    assert glass.done == ["over tap"]


def test_a_zone_with_no_callbacks_shields_those_under_it(glass):
    glass.show(glass.zone("under", HERE, "tap", "press"), glass.zone("shield", HERE))
    glass.tap(HERE)
    assert glass.done == []


def test_a_turned_zone_is_touched_where_it_is_drawn(glass):
    glass.show(glass.zone("side", Pose(100, 100, 90), "tap"))
    glass.tap(HERE.at(50, 0))
    assert glass.done == []
    glass.tap(HERE.at(0, 50))
    assert glass.done == ["side tap"]


def test_sliding_off_or_onto_a_zone_is_no_tap(glass):
    glass.show(glass.zone("a", HERE, "tap"), glass.zone("b", THERE, "tap"))
    for start in (HERE, NOWHERE):
        glass.down(start)
        glass.move(THERE)
        glass.up()
    assert glass.done == []


def test_a_resting_hand_is_no_tap(glass):
    glass.show(glass.zone("a", HERE, "tap"))
    glass.down(HERE)
    glass.wait(theme.TAP_S + 0.01)
    glass.up()
    assert glass.done == []


def test_a_contact_answers_the_question_that_it_began_with(glass):
    glass.show(glass.zone("old", HERE, "tap"))
    glass.down(HERE)
    glass.show(replace(glass.zone("new", HERE, "tap"), key="old"))
    glass.up()
    assert glass.done == ["old tap"]


def test_a_hold_shows_its_progress_then_fires_once_and_is_no_tap(glass):
    zone = glass.zone("block", HERE, "tap", "hold")
    glass.show(zone)
    glass.down(HERE)
    glass.wait(theme.HOLD_S / 2)
    assert list(glass.touches.pressed(glass.now_ns)) == [(zone, pytest.approx(0.5))]
    assert glass.done == []
    glass.wait(theme.HOLD_S / 2)
    glass.wait(0.1)
    assert list(glass.touches.pressed(glass.now_ns)) == []
    glass.up()
    assert glass.done == ["block hold"]


def test_a_hold_is_given_up_by_sliding_off(glass):
    glass.show(glass.zone("block", HERE, "hold"))
    glass.down(HERE)
    glass.move(THERE)
    glass.move(HERE)
    glass.wait(1)
    assert glass.done == []


def test_a_hold_whose_zone_left_is_cancelled_even_if_it_comes_back(glass):
    zone = glass.zone("block", HERE, "hold")
    glass.show(zone)
    glass.down(HERE)
    glass.show()
    glass.show(zone)
    glass.wait(1)
    assert glass.done == []


@pytest.mark.parametrize("gesture", ["tap", "hold"])
def test_two_people_on_one_control_work_it_once(glass, gesture):
    glass.show(glass.zone("block", HERE, gesture))
    glass.down(HERE, finger=1)
    glass.down(HERE, finger=2)
    glass.wait(1)
    glass.up(1)
    glass.up(2)
    assert glass.done == [f"block {gesture}"]


def test_people_on_different_controls_do_not_disturb_each_other(glass):
    glass.show(glass.zone("a", HERE, "hold"), glass.zone("b", THERE, "tap"))
    glass.down(HERE, finger=1)
    glass.tap(THERE, finger=2)
    glass.wait(1)
    assert glass.done == ["b tap", "a hold"]


def test_a_release_comes_though_the_zone_has_gone(glass):
    glass.show(glass.zone("look", HERE, "press", "release"))
    glass.now_ns = 7
    glass.down(HERE)
    glass.show()
    glass.move(NOWHERE)
    glass.up()
    assert glass.done == ["look press 7", "look release"]


def test_a_lost_contact_releases_but_does_not_tap(glass):
    glass.show(glass.zone("a", HERE, "tap", "release"))
    glass.down(HERE)
    glass.touches.cancel(1)
    assert glass.done == ["a release"]


@pytest.mark.parametrize(("end", "target"), [(THERE, "pile"), (NOWHERE, None)])
def test_a_dragged_card_follows_and_is_dropped_on_what_is_under_it(glass, end, target):
    glass.show(glass.zone("slot", HERE, "tap", "drop", drags="card"), glass.zone("pile", THERE))
    glass.down(HERE)
    glass.move(end)
    assert glass.touches.drags() == {"card": (end.x - HERE.x, end.y - HERE.y)}
    glass.up()
    assert glass.done == [f"slot drop {target}"]
    assert glass.touches.drags() == {}


def test_a_shaky_tap_is_no_drag(glass):
    glass.show(glass.zone("slot", HERE, "tap", "drop", drags="card"))
    glass.down(HERE)
    glass.move(HERE.at(theme.DRAG_START - 1, 0))
    glass.up()
    assert glass.done == ["slot tap"]


def test_a_drag_whose_zone_left_drops_nothing(glass):
    pile = glass.zone("pile", THERE)
    glass.show(glass.zone("slot", HERE, "tap", "drop", drags="card"), pile)
    glass.down(HERE)
    glass.move(THERE)
    glass.show(pile)
    assert glass.touches.drags() == {}
    glass.up()
    assert glass.done == []


def test_a_card_follows_only_the_first_finger_that_pulls_it(glass):
    glass.show(glass.zone("slot", HERE, "drop", drags="card"), glass.zone("pile", THERE))
    for finger, end in ((1, THERE), (2, NOWHERE)):
        glass.down(HERE, finger)
        glass.move(end, finger)
    glass.up(2)
    glass.up(1)
    assert glass.done == ["slot drop pile"]


def test_a_cupped_hand_makes_no_move_in_its_own_panel(glass):
    glass.show(
        glass.zone("look", HERE, "release", group=1, exclusive=True),
        glass.zone("mine", THERE, "tap", "hold", group=1),
        glass.zone("theirs", NOWHERE, "tap", group=2),
    )
    glass.down(THERE, finger=1)
    glass.down(HERE, finger=2)
    glass.down(THERE, finger=3)
    glass.tap(NOWHERE, finger=4)
    glass.up(2)
    glass.wait(1)
    glass.up(1)
    glass.up(3)
    assert glass.done == ["theirs tap", "look release"]
    glass.tap(THERE)
    assert glass.done[-1] == "mine tap"


STEPS = st.tuples(
    st.sampled_from(["down", "move", "up", "wait", "show", "hide"]),
    st.sampled_from([HERE, THERE, NOWHERE]),
    st.integers(1, 3),
)


@given(st.lists(STEPS, max_size=40))
def test_whatever_the_fingers_do_every_press_is_released(steps):
    glass = Glass()
    gestures = ("press", "release", "tap", "hold", "drop")
    zones = [
        glass.zone("a", HERE, *gestures, exclusive=True),
        glass.zone("b", THERE, *gestures, drags="card"),
    ]
    glass.show(*zones)
    for step, at, finger in steps:
        if step in ("down", "move"):
            getattr(glass, step)(at, finger)
        elif step == "up":
            glass.up(finger)
        elif step == "wait":
            glass.wait(0.4)
        else:
            glass.show(*zones[: 2 * (step == "show")])
    for finger in (1, 2, 3):
        glass.up(finger)
    for key in "ab":
        presses = sum(line.startswith(f"{key} press") for line in glass.done)
        assert glass.done.count(f"{key} release") == presses
