from msgspec import to_builtins
from msgspec.structs import replace

from kiosk.games import RULEBOOKS
from kiosk.settings import Settings
from kiosk.table.preferences import recall


def test_preferences_stored_without_a_volume_open_at_full_volume_and_not_calm():
    chosen = recall({"pace": "quick", "known_names": ["Inês"]}, Settings(), RULEBOOKS)
    assert (chosen.pace, chosen.people[0].name) == ("quick", "Inês")
    assert (chosen.gain, chosen.calm) == (1, False)


def test_the_volume_and_calm_are_remembered():
    chosen = replace(recall({}, Settings(), RULEBOOKS), volume=3, calm=True)
    again = recall(to_builtins(chosen), Settings(), RULEBOOKS)
    assert (again.gain, again.calm) == (0.25, True)


def test_with_the_sound_off_nothing_is_heard_at_any_volume():
    assert replace(recall({}, Settings(), RULEBOOKS), sound=False).gain == 0
