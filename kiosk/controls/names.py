"""How levels and scores are written."""

from fractions import Fraction
from functools import lru_cache

from kiosk.locale import Phrase, Words, counted, say

LEVEL_NAMES = {"easy": say("easy"), "normal": say("normal"), "expert": say("expert")}
_FRACTIONS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}


def written_total(total: str) -> Words:
    """From "3/2" to "1½". A fraction with no sign of its own is shorter as a decimal: "1.6"."""
    whole, part = divmod(Fraction(total), 1)
    if not part or whole < 0:
        return total
    if sign := _FRACTIONS.get(str(part)):
        return f"{whole or ''}{sign}"
    return say("{total:.1f}", total=float(whole + part))


@lru_cache(maxsize=64)
def points_of(total: str) -> Phrase:
    written = written_total(total)
    count = 1 if written in ("1", *_FRACTIONS.values()) else 2
    return counted("{total} point", "{total} points", count, total=written)


def how_to_look(*, is_on_phone: bool, is_tapping: bool) -> Phrase:
    """At a secret card. `is_tapping` is for somebody who has a tap in place of every hold."""
    if is_on_phone:
        return say("Look at your phone")
    return say("Tap the eye") if is_tapping else say("Hold the eye")
