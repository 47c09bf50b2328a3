"""Gringo: four cards face down, and the lowest total wins.

The rules are the family's, as kiosk/games/gringo/rules.en.md gives them; `house` has the variants.
"""

from kiosk.rules.game import Rulebook
from kiosk.rules.gringo.actions import ACTIONS
from kiosk.rules.gringo.game import Gringo
from kiosk.rules.gringo.house import HOUSE_RULES
from kiosk.rules.gringo.telling import tell

RULEBOOK = Rulebook(
    name="gringo",
    title="Gringo",
    players=range(2, 7),
    house_rules=HOUSE_RULES,
    actions=ACTIONS,
    start=Gringo,
    tell=tell,
    has_slots=True,
)
