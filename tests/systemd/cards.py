import re

_RANKS = "Ace|Jack|Queen|King|Ás|Valete|Dama|Rei|10|[2-9]"
_CARD = rf"\b(?:10|[2-9AJQK])[SHDC]\b|\b(?:{_RANKS}) (?:of|de) [a-z]+s\b|[♠♥♦♣]|\b[Jj]oker"


def cards_named(text):
    """By its code, or in either language."""
    return re.findall(_CARD, text)
