"""Puts phrases into a language, from the gettext catalogues beside this file."""

import gettext
import io
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, cast

import platformdirs

from kiosk.locale.phrase import Phrase, Value, Words

Language: TypeAlias = Literal["pt", "en"]
LANGUAGES: dict[Language, str] = {"pt": "Português", "en": "English"}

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
        if phrase.plural:
            count = cast(int, dict(phrase.values)["n"])
            return self._catalog.ngettext(phrase.text, phrase.plural, count)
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
def catalog(language: Language) -> gettext.NullTranslations:
    """Compiled on first use, and cached under a checksum of the sources so that it cannot age."""
    paths = sorted(path for folder in _FOLDERS for path in folder.glob(f"{language}/*.po"))
    if not paths:
        return gettext.NullTranslations()
    checksum = zlib.crc32(b"".join(path.read_bytes() for path in paths))
    cached = platformdirs.user_cache_path("gringo") / f"{language}-{checksum:08x}.mo.z"
    try:
        compiled = zlib.decompress(cached.read_bytes())  # This also notices a half-written file.
    except (OSError, zlib.error):
        compiled = _compiled(paths)
        with suppress(OSError):  # On a read-only disk, every start compiles.
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(zlib.compress(compiled))
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _compiled(paths: list[Path]) -> bytes:
    import polib

    whole = polib.POFile()
    whole.metadata["Content-Type"] = "text/plain; charset=utf-8"
    whole.extend(entry for path in paths for entry in polib.pofile(str(path)))
    return whole.to_binary()
