"""Each of the soak's checks fails when it should."""

import pytest

from kiosk.screen import theme
from kiosk.screen.scene import CENTRE, Box, Pose, Scene, Text, Zone
from tests.soak import gauges
from tests.soak.audit import Audit


def faults_in(items=(), zones=(), names=()):
    audit = Audit(lambda text, size, bold: len(text) * size / 2)
    audit.note_names(names)
    audit.check(Scene(list(items), list(zones)), "en")
    return [kind[0] for kind in audit.faults]


def line(text):
    """With room for 26 letters."""
    return Text("line", CENTRE, text, 20, theme.INK, width=200)


@pytest.mark.parametrize(
    ("zone", "faults"),
    [
        (Zone("a", Pose(24, 24), 48, 48), []),
        (Zone("a", CENTRE, 200, 47), ["a zone is too small"]),
        (Zone("a", Pose(900, 30, 90), 80, 48), ["a zone is off the screen"]),
    ],
)
def test_a_zone_must_take_a_finger(zone, faults):
    assert faults_in(zones=[zone]) == faults


def test_a_key_belongs_to_one_item():
    assert faults_in([Box("line", CENTRE, 9, 9), line("Hello")]) == ["two items have one key"]


def test_only_a_long_name_may_cut_a_text_short():
    name = "Maria da Conceição Silva"
    assert faults_in([line("Wait for it…")]) == []
    assert faults_in([line(f"{name} wins")], names=[name]) == []
    assert faults_in([line(f"{name} wins by a long way")], names=[name]) == ["a text is cut short"]


def test_a_file_that_stays_open_shows_on_the_gauges(window, tmp_path):
    before = gauges.read(window)
    files = [(tmp_path / "leak").open("w") for _ in range(before["open files"] // 10 + 1)]
    after = gauges.read(window)
    for file in files:
        file.close()
    assert "open files" in gauges.drifted(before, after)


def test_objects_and_memory_that_are_kept_show_on_the_gauges(window):
    before = gauges.read(window)
    kept = [[] for _ in range(before["Python objects"] // 10)]
    kept.append(b"x" * (before["memory in kB"] * 1024 // 10))
    assert gauges.drifted(before, gauges.read(window)).keys() == {"Python objects", "memory in kB"}
