from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages import extract, pofile

import kiosk
from kiosk.locale import counted, listed, say
from kiosk.locale.catalog import Translator, catalog, system_language

PACKAGE = Path(kiosk.__file__).parent
KEYWORDS = {"say": None, "say_in": ((1, "c"), 2), "counted": (1, 2)}


@cache
def used():
    found = extract.extract_from_dir(PACKAGE, keywords=KEYWORDS)
    return {(context, text): f"{path}:{line}" for path, line, text, _, context in found}


@cache
def translated():
    messages = []
    for path in sorted(PACKAGE.rglob("pt/*.po")):
        with path.open("rb") as source:
            messages += [(path.name, m) for m in pofile.read_po(source, abort_invalid=True) if m.id]
    return messages


def fields(texts):
    texts = [texts] if isinstance(texts, str) else texts
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def test_every_phrase_is_translated():
    known = {(m.context, m.id) for _, m in translated() if m.string and all(m.string)}
    assert [f"{where} {key[1]!r}" for key, where in used().items() if key not in known] == []


def test_no_translation_is_left_over():
    assert [(name, m.id) for name, m in translated() if (m.context, m.id) not in used()] == []


def test_a_phrase_has_one_translation():
    times = Counter((m.context, m.id) for _, m in translated())
    assert [key for key, count in times.items() if count > 1] == []


def test_a_translation_uses_the_values_of_its_phrase():
    assert [m.id for _, m in translated() if fields(m.id) != fields(m.string)] == []


def test_the_table_reads_the_catalogues_as_babel_does():
    assert catalog("pt") == {
        (m.context, m.id[0] if m.pluralizable else m.id): (
            tuple(m.string) if m.pluralizable else (m.string,)
        )
        for _, m in translated()
    }


def test_a_name_is_never_a_template():
    names = listed(["{last}", "Rui", "%s"])
    assert Translator("pt")(names) == "{last}, Rui e %s"
    assert str(names) == "{last}, Rui and %s"


def test_portuguese_has_a_decimal_comma():
    assert Translator("pt")(say("{gap:.3f} s", gap=0.043)) == "0,043 s"
    assert Translator("en")(say("{gap:.3f} s", gap=0.043)) == "0.043 s"


def test_none_is_plural():
    texts = [Translator("pt")(counted("{n} fig", "{n} figs", n)) for n in (0, 1, 2)]
    assert texts == ["0 figs", "1 fig", "2 figs"]


def test_the_default_language_follows_the_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pt_PT")
    assert system_language() == "pt"
    monkeypatch.setenv("LANGUAGE", "fr_FR")
    assert system_language() == "en"
