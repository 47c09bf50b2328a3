"""Which letters the table's font has."""

import re
import unicodedata

LONGEST = 4000
"""More letters than the screen can hold; the rest are not even measured."""
_LATIN = r" -~\xa0-\u0148\u014a-\u01c3\u01c5-\u024f\u0300-\u030c\u0323\u0327\u0328\u1e00-\u1eff"
_SIGNS = r"\u2010-\u2027‹›⁄€⅓⅚-⅟←-↕−≈≤≥✓"
_MISSING = re.compile(rf"[^\n{_LATIN}{_SIGNS}]")


def can_write(text: str) -> bool:
    return not _MISSING.search(_tidy(text))


def printable(text: str) -> str:
    """Without the letters that the font would draw as striped boxes."""
    return _MISSING.sub("", _tidy(text))


def _tidy(text: str) -> str:
    """Accents are joined to their letters. Control characters, but for new lines, are spaces."""
    text = unicodedata.normalize("NFC", text[:LONGEST])
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\xa0" else " " for c in text)
