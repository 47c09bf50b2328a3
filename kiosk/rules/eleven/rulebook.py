"""What the lobby and the records know of Eleven."""

from kiosk.rules.actions import Deal, Draw, Pass, Race, Shuffle, Take
from kiosk.rules.eleven.actions import Add, Discard, Lay, Redeem
from kiosk.rules.eleven.game import Eleven
from kiosk.rules.eleven.house import HOUSE_RULES
from kiosk.rules.eleven.telling import tell
from kiosk.rules.game import Rulebook

RULEBOOK = Rulebook(
    name="eleven",
    title="Eleven",
    players=range(4, 7),
    house_rules=HOUSE_RULES,
    actions=(Deal, Shuffle, Race, Draw, Take, Pass, Discard, Lay, Add, Redeem),
    start=Eleven,
    tell=tell,
)
