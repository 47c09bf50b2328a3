"""Eleven: five levels of trios and runs, for 4 to 6 players.

The rules are the family's, as `kiosk/locale/rules/eleven.en.md` tells them. The house rules are
`levels`, `jokers`, `claim_penalty` and `joker_swap`.
"""

from kiosk.rules.eleven.rulebook import RULEBOOK

__all__ = ["RULEBOOK"]
