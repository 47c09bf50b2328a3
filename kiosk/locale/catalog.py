"""Puts phrases into a language, from the gettext catalogues beside this file."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from kiosk.locale.phrase import Phrase, Value, Words

Language: TypeAlias = Literal["pt", "en"]
LANGUAGES: dict[Language, str] = {"pt": "Português", "en": "English"}

Catalog: TypeAlias = dict[tuple[str | None, str], tuple[str, ...]]
"""By context and English text: the translation, and then its plural if it has one."""

_FIELD = re.compile(r'^(msg\S+) (".*")$', re.MULTILINE)


_FOLDERS = {Path(__file__).parent}


def include(*folders: Path) -> None:
    """Read the catalogues of these folders too."""
    _FOLDERS.update(folders)
    catalog.cache_clear()


def system_language() -> Language:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return "pt" if value.lower().startswith("pt") else "en"
    return "en"


class Translator:
    """Call it with words to get their text. A float takes its format from the template."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._catalog = catalog(language)

    def __call__(self, words: Words) -> str:
        if isinstance(words, str):
            return words
        return self._template(words).format_map({k: self._value(v) for k, v in words.values})

    def _template(self, phrase: Phrase) -> str:
        forms = self._catalog.get((phrase.context, phrase.text))
        if phrase.plural and dict(phrase.values)["n"] != 1:
            return forms[-1] if forms else phrase.plural
        return forms[0] if forms else phrase.text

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
def catalog(language: Language) -> Catalog:
    """Read from the sources, so that no built file can fall behind them.

    Babel would add a fifth to the time of every start. A test checks that it reads them alike.
    """
    whole: Catalog = {}
    if language != "en":
        for path in (path for folder in _FOLDERS for path in folder.glob(f"{language}/*.po")):
            whole |= _read(path.read_text(encoding="utf-8"))
    return whole


def _read(source: str) -> Catalog:
    """A blank line ends an entry, and a string may go on over several lines."""
    found: Catalog = {}
    for entry in source.replace('"\n"', "").split("\n\n"):
        fields = {name: json.loads(text) for name, text in _FIELD.findall(entry)}
        if forms := tuple(text for name, text in fields.items() if name.startswith("msgstr")):
            found[fields.get("msgctxt"), fields["msgid"]] = forms
    return found
