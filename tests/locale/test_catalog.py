from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import extract, pofile

import kiosk
from kiosk.locale import counted, listed, say
from kiosk.locale.catalog import Translator, catalog, include, system_language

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
    book = catalog("pt")
    for _, m in translated():
        if m.pluralizable:
            assert [book.ngettext(*m.id, n) for n in (1, 2, 0)] == [*m.string, m.string[1]]
        else:
            assert (book.pgettext(m.context, m.id) if m.context else book.gettext(m.id)) == m.string


@pytest.fixture
def outside(tmp_path, monkeypatch):
    """Writes the catalogue of a game outside the package, and translates as a new start would."""
    monkeypatch.setattr("kiosk.locale.catalog._FOLDERS", set())
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "pt").mkdir()

    def start(word):
        (tmp_path / "pt/game.po").write_text(f'msgid "Trump"\nmsgstr "{word}"\n', "utf-8")
        include(tmp_path)
        return Translator("pt")(say("Trump"))

    yield start
    catalog.cache_clear()


def test_a_changed_catalogue_is_read_at_the_next_start(outside):
    assert [outside(word) for word in ("Trunfo", "Bisca", "Trunfo")] == [
        "Trunfo",
        "Bisca",
        "Trunfo",
    ]


def test_a_half_written_cache_is_made_again(outside, tmp_path):
    outside("Trunfo")
    (cached,) = (tmp_path / "cache/gringo").iterdir()
    whole = cached.read_bytes()
    cached.write_bytes(whole[:20])
    assert (outside("Trunfo"), cached.read_bytes()) == ("Trunfo", whole)


def test_a_cache_that_cannot_be_written_stops_nothing(outside, tmp_path):
    (tmp_path / "cache").touch()
    assert outside("Trunfo") == "Trunfo"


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
