"""Eleven: five levels of trios and runs, for 4 to 6 players.

The rules are the family's, as `kiosk/games/eleven/rules.en.md` tells them. The house rules are
`levels`, `jokers`, `claim_penalty` and `joker_swap`.
"""

from kiosk.locale import say
from kiosk.rules.actions import Deal, Draw, Pass, Race, Shuffle, Take
from kiosk.rules.eleven.actions import Add, Discard, Lay, Redeem
from kiosk.rules.eleven.game import Eleven
from kiosk.rules.eleven.house import HOUSE_RULES
from kiosk.rules.eleven.telling import count_deals, name_deal, tell
from kiosk.rules.game import Rulebook

RULEBOOK = Rulebook(
    name="eleven",
    title="Eleven",
    players=range(4, 7),
    house_rules=HOUSE_RULES,
    actions=(Deal, Shuffle, Race, Draw, Take, Pass, Discard, Lay, Add, Redeem),
    start=Eleven,
    tell=tell,
    name_deal=name_deal,
    count_deals=count_deals,
    next_deal=say("Next level"),
)
