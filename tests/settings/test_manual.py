import re
from operator import attrgetter
from pathlib import Path

from kiosk.games import RULEBOOKS
from kiosk.settings import Settings
from kiosk.settings.keys import KEYS
from kiosk.settings.kinds import spelled

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manual_lists_every_setting_with_its_default():
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \|", (DOCS / "settings.md").read_text("utf-8"), re.M)
    defaults = {key: f"`{spelled(attrgetter(key)(Settings()))}`" for key in KEYS}
    assert dict(rows) == defaults | {"language": "the system's"}


def test_the_manual_lists_every_action_and_field_of_a_record():
    actions = [action for book in RULEBOOKS.values() for action in book.actions]
    words = {word for a in actions for word in (a.__struct_config__.tag, *a.__struct_fields__)}
    assert words - set(re.findall(r"`(\w+)`", (DOCS / "formats.md").read_text("utf-8"))) == set()
