"""Cuts TOML into statements.

A TOML parser stops at its first error and forgets where each key was. Given one statement at a
time, it can report every error with its line.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r'''"""(?s:.*?)"""|'{3}(?s:.*?)'{3}|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*|\w+|(?s:.)'''
)
_NEW_STATEMENT = re.compile(r"[ \t]*(\[[ \t]*[A-Za-z]+[ \t]*\]|[\w.-]+[ \t]*=)")
_NESTS = {"[": 1, "{": 1, "]": -1, "}": -1}


class Statement(NamedTuple):
    line: int
    text: str
    """As it was typed, with its comments and its line end."""
    code: str
    """For a TOML parser: no comments, plain spaces, and `true` and `false` in lower case."""
    depth: int
    """How deep its brackets nest."""


def statements(text: str) -> Iterator[Statement]:
    """Their texts add up to `text`. A bracket left open ends where the next statement begins."""
    line, depth, deepest = 1, 0, 0
    tokens: list[str] = []
    for found in _TOKEN.finditer(text):
        tokens.append(found.group())
        depth += _NESTS.get(found.group(), 0)
        deepest = max(deepest, depth)
        ends = found.group() == "\n" and (depth <= 0 or _NEW_STATEMENT.match(text, found.end()))
        if ends or found.end() == len(text):
            typed = "".join(tokens)
            yield Statement(line, typed, "".join(map(_mended, tokens)).strip(), deepest)
            line, depth, deepest, tokens = line + typed.count("\n"), 0, 0, []


def comment_of(statement: Statement) -> str:
    """What follows the code on its last line: spaces, and the comment if there is one."""
    tokens = _TOKEN.findall(statement.text.rstrip())
    if not tokens or not tokens[-1].startswith("#"):
        return ""
    before = "".join(tokens[:-1])
    return before[len(before.rstrip()) :] + str(tokens[-1])


def _mended(token: str) -> str:
    if token.startswith("#"):
        return ""
    if token in ("\u00a0", "\ufeff"):
        return " "
    return token.lower() if token.lower() in ("true", "false") else token
