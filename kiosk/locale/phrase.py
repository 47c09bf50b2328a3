"""A sentence that has not yet been put into a language."""

from collections.abc import Iterable
from typing import TypeAlias

import msgspec

Value: TypeAlias = "Phrase | str | int | float"


class Phrase(msgspec.Struct, frozen=True):
    """An English template and its values. A `str` value, such as a name, is never interpreted."""

    text: str
    values: tuple[tuple[str, Value], ...] = ()
    plural: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        values = dict(self.values)
        template = self.plural if self.plural and values["n"] != 1 else self.text
        return template.format_map(
            {k: str(v) if isinstance(v, Phrase) else v for k, v in self.values}
        )


Words: TypeAlias = Phrase | str
"""A phrase, or text that is the same in every language."""


def say(text: str, /, **values: Value) -> Phrase:
    """`text` must be a literal, so that the test of the catalogues finds it."""
    return Phrase(text, tuple(values.items()))


def say_in(context: str, text: str, /, **values: Value) -> Phrase:
    """For an English text that has more than one translation."""
    return Phrase(text, tuple(values.items()), context=context)


def counted(one: str, many: str, n: int, /, **values: Value) -> Phrase:
    """Either template may use `{n}`."""
    return Phrase(one, (("n", n), *values.items()), plural=many)


def listed(items: Iterable[Words]) -> Words:
    """As in "Inês, Rui and Eva"."""
    *rest, last = list(items) or [""]
    if not rest:
        return last
    head = rest[0]
    for item in rest[1:]:
        head = say("{head}, {item}", head=head, item=item)
    return say("{head} and {last}", head=head, last=last)


class Problem(Exception):
    """Something that a person can put right. It is shown as its words, never as a traceback."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words
