"""Puts phrases into a language, from the gettext catalogues beside this file."""

import gettext
import io
import os
from functools import cache
from importlib.resources import files
from typing import Literal, TypeAlias

from kiosk.locale.phrase import Phrase, Value, Words

Language: TypeAlias = Literal["pt", "en"]
LANGUAGES: dict[Language, str] = {"pt": "Português", "en": "English"}


def system_language() -> Language:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return "pt" if value.lower().startswith("pt") else "en"
    return "en"


class Translator:
    """Call it with words to get their text. A float takes its format from the template."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._catalog = _catalog(language)

    def __call__(self, words: Words) -> str:
        if isinstance(words, str):
            return words
        return self._template(words).format_map({k: self._value(v) for k, v in words.values})

    def _template(self, phrase: Phrase) -> str:
        if phrase.plural:
            one = dict(phrase.values)["n"] == 1
            return self._catalog.ngettext(phrase.text, phrase.plural, 1 if one else 2)
        if phrase.context:
            return self._catalog.pgettext(phrase.context, phrase.text)
        return self._catalog.gettext(phrase.text)

    def _value(self, value: Value) -> str | int | float:
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, float) and self.language == "pt":
            return _DecimalComma(value)
        return value


class _DecimalComma(float):
    def __format__(self, spec: str) -> str:
        return format(float(self), spec).replace(".", ",")


@cache
def _catalog(language: Language) -> gettext.NullTranslations:
    """Compiled on first use, so that no built file can fall behind its source."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages import Catalog, mofile, pofile

    whole = Catalog(fuzzy=False)
    for path in (files("kiosk.locale") / language).iterdir():
        with path.open("rb") as source:
            for message in pofile.read_po(source):
                if message.id:
                    whole[message.id] = message
    compiled = io.BytesIO()
    mofile.write_mo(compiled, whole)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
