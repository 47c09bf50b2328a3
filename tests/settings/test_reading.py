import codecs
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.locale import Problem
from kiosk.locale.catalog import Translator
from kiosk.settings import PanelSettings, PhoneSettings, RaceSettings, Settings, file, load
from kiosk.settings.keys import KEYS, as_toml
from kiosk.settings.reading import SettingsReader

TYPED = """# A mesa da avó
language = "pt"
[race]
seconds = 4.5
[panel]
buttons = [4, 6, "none",  # por soldar
           17, 22, 23]
lamps = []
[phones]
hotspot_name = "Casa da Inês"
"""
MEANT = Settings(
    language="pt",
    race=RaceSettings(seconds=4.5),
    panel=PanelSettings(buttons=(4, 6, None, 17, 22, 23), lamps=()),
    phones=PhoneSettings(hotspot_name="Casa da Inês"),
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "gringo.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(path)

    return read


@pytest.fixture
def errors(read, tmp_path):
    def errors(content, language="en"):
        with pytest.raises(Problem) as caught:
            read(content)
        text = Translator(language)(caught.value.words)
        return text.replace(f"{tmp_path}/", "").splitlines()

    return errors


SAVED_AS = {
    "plain": TYPED.encode(),
    "bom": codecs.BOM_UTF8 + TYPED.encode(),
    "crlf": TYPED.replace("\n", "\r\n").encode(),
    "cr": TYPED.replace("\n", "\r").encode(),
    "spaces": TYPED.replace("\n", " \t\u00a0\n\n").encode(),
    "no last line end": TYPED.rstrip().encode(),
    "notepad": TYPED.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": codecs.BOM_UTF16_BE + TYPED.encode("utf-16-be"),
    "utf-16 with no mark": TYPED.encode("utf-16-le"),
    "utf-32": TYPED.encode("utf-32"),
    "windows-1252": TYPED.encode("cp1252"),
    "capitals": TYPED.upper().replace("CASA DA INÊS", "Casa da Inês").encode(),
}


@pytest.mark.parametrize("editor", SAVED_AS)
def test_it_reads_the_same_however_it_was_saved(read, editor):
    assert read(SAVED_AS[editor]) == MEANT


@pytest.mark.parametrize("pin", ["4", '"4"', '"GPIO4"', "'gpio04'", '"BCM 4"'])
def test_a_pin_has_many_spellings(read, pin):
    assert read(f"panel.buttons = [{pin}, 6, 16, 17, 22, 23]").panel.buttons[0] == 4


@pytest.mark.parametrize("no", ["false", "False", "FALSE", '"false"'])
def test_false_may_be_in_any_case(read, no):
    assert read(f"[screen]\nsound = {no}").screen.sound is False


def test_a_path_keeps_its_case(read):
    assert read('[Dealer]\nPort = "/dev/ttyUSB0"').dealer.port == "/dev/ttyUSB0"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["É", "ÃÉÇ", "Иван", "李明", "😀", "½§¶", "True\u00a0#"])
def test_a_short_file_of_symbols_is_not_taken_for_another_encoding(read, name, encoding):
    typed = f'{"#" * 80}\nphones.hotspot_name = "{name}"'
    assert read(typed.encode(encoding)).phones.hotspot_name == name


@pytest.mark.parametrize("name", ["É", "ÃÉÇ", "“café”", "Conceição", "1º ½€", "Avó «IRMÃ»"])
def test_windows_1252_is_not_taken_for_broken_utf_8(read, name):
    assert read(f'phones.hotspot_name = "{name}"'.encode("cp1252")).phones.hotspot_name == name


def test_a_stray_byte_in_a_comment_garbles_no_accent(read):
    assert (
        read('phones.hotspot_name = "Inês" # caf'.encode() + b"\xe9").phones.hotspot_name == "Inês"
    )


def test_every_wrong_setting_is_told_at_once(errors):
    typed = '[dealer]\nport = 1\n[rase]\nsecnds = 3\n[phones]\n# port = 2\nport = "any"'
    assert errors(typed) == [
        'gringo.toml, line 2: dealer.port cannot be 1. Allowed: "auto", "none", or a path.',
        "gringo.toml, line 4: There is no setting rase.secnds. "
        "The nearest is seconds, under [race].",
        'gringo.toml, line 7: phones.port cannot be "any". '
        "Allowed: a whole number from 0 to 65535.",
    ]


def test_errors_can_be_read_in_portuguese(errors):
    assert errors("[race]\nseconds = 0", "pt") == [
        "gringo.toml, linha 2: race.seconds não pode ser 0. Pode ser: um número de 1 a 10."
    ]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            "seconds = 3",
            "line 1: There is no setting seconds. The nearest is seconds, under [race]",
        ),
        ('[race]\nlanguage = "pt"', "The nearest is language, above the first section."),
        ("[race]\nseconds = 2\nSECONDS = 3", "line 3: race.seconds is already set on line 2"),
        ("[race]\nseconds = 2\nseconds = 3\n\n[panel]", "line 3: The file is not TOML from here"),
        ("[race]\nseconds = true", "cannot be true"),
        ("[race]\nseconds = nan", "cannot be NaN"),
        ("[race]\nseconds = 2,5\n", "a point in 2.5"),
        ("[race]\nseconds: 2\ntie_ms = 1", "line 2: The file is not TOML from here"),
        ("language = “pt”", "straight quotes"),
        ("[screen]\nrotate = [1\n\n", "line 2: The file is not TOML from here"),
        ("\n[rase]", "line 2: There is no setting rase."),
        ("[[race]]", "under [race]"),
        ("phones.address = 'auto'\ndealer.port = 'auto'\nphones.port = -1", "line 3: phones.port"),
        ("[phones]\nport = 80.5", "a whole number"),
        ('[phones]\naddress = "192.168.1"', "an address such as"),
        ("[panel]\nbuttons = [5, 6]", "six pins"),
        ("[panel]\nbuttons = [29, 31, 36, 11, 15, 16]", "not its place on the 40-pin header."),
        ("[panel]\nbuttons = [5, 6, 16, 17, 22, true]", "cannot be [5, 6, 16, 17, 22, true]"),
        ("[dealer]\nangles = [1, 2, 3, 4, 5, 600]", "each a number from 0 to 345."),
        ('[panel]\nbuttons = [5, "GPIO5", 16, 17, 22, 23]', "line 2: Pin 5 is used twice"),
        ("[panel]\nbuttons = [12, 6, 16, 17, 22, 23]", "the lamps [12, 13, 24, 25, 26, 27]"),
        ('"\\u001b[2J" = 1', "\\x1b[2j"),
        ("x = " + "[\n" * 30_000, "every bracket closed"),
        ("a." * 30_000 + "a = 1", "at most 1000 characters"),
        ("#" * 70_000, "limit of 64 kB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named(errors, typed, said):
    (error,) = errors(typed)
    assert said in error


def test_a_wrong_password_is_not_shown(errors):
    assert "segredo" not in "".join(errors('[phones]\nhotspot_password = "segredo"'))
    assert "segredo" not in "".join(errors("[phones]\nhotspot_password = segredo123"))


@pytest.mark.parametrize(
    "typed",
    [
        '[phones]\nhotspot_name = "casa", hotspot_password = "segredo123"',
        "[phones]\nhotspot_name = casa password=segredo123",
        "[phones]\nhotspot_name = casa password segredo123",
        '[phones]\nhotspot_name = "casa" "segredo123"',
        "[phones]\nhotspot_name = '''casa\nhotspot_password = \"segredo123\"\n'''",
        '[phones]\nport = 8011; senha: "segredo123"',
        '[phones]\nport = [8011,\n"hotspot_password" = "segredo123"',
        '[phones] hotspot_password = "segredo123"\nport = 1\nchip = 2',
        'phones = {hotspot_name = "casa" hotspot_password = "segredo123"}',
    ],
)
def test_a_password_that_runs_into_another_line_is_not_shown(errors, typed):
    assert "segredo" not in "".join(errors(typed))


def test_the_given_file_outranks_the_users_which_outranks_the_machines(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(file, "SHARED", tmp_path / "shared.toml")
    assert load(None) == Settings()
    file.SHARED.write_text("race.seconds = 5")
    assert load(None).race.seconds == 5
    (tmp_path / "gringo").mkdir()
    (tmp_path / "gringo/gringo.toml").write_text("race.seconds = 6")
    assert load(None).race.seconds == 6
    (tmp_path / "given.toml").write_text("race.seconds = 7")
    assert load(tmp_path / "given.toml").race.seconds == 7


@pytest.mark.parametrize("settings", [Settings(language="en"), MEANT])
def test_the_sample_is_toml_and_reads_back(read, settings):
    assert tomllib.loads(as_toml(settings))["race"]["seconds"] == settings.race.seconds
    assert read(as_toml(settings)) == settings


def test_config_prints_the_settings_but_not_the_password(gringo, tmp_path):
    (tmp_path / "mine.toml").write_text(TYPED + 'hotspot_password = "bacalhau"', "utf-8")
    done = gringo("config", tmp_path / "mine.toml")
    assert tomllib.loads(done.stdout)["panel"]["buttons"] == [4, 6, "none", 17, 22, 23]
    assert "bacalhau" not in done.stdout + done.stderr


@pytest.mark.parametrize("option", [(), ("--config",)])
def test_config_refuses_a_file_that_is_not_there(gringo, tmp_path, option):
    done = gringo("config", *option, tmp_path / "mine.toml")
    assert done.returncode == 1
    assert "mine.toml: It cannot be read: there is no such file" in done.stderr


PIECES = st.sampled_from(
    [*KEYS, *"[]{}=,.#'\"\n\\ ", '"""', "[race]", "[panel]", "1e999", "17", "1979-05-27", "\0"]
)
VALUES = st.sampled_from(["{a=1}", "[[1],2,3,4,5,{}]", "-inf", "07:32:00", '""', "9" * 400, "[]"])


@given(
    st.lists(PIECES | st.binary(max_size=3).map(lambda b: b.decode("latin-1")), max_size=30).map(
        "".join
    )
)
def test_broken_text_gives_errors_with_lines_that_exist(text):
    for line, cause in SettingsReader(text).errors:
        assert 1 <= line <= text.count("\n") + 1
        assert Translator("pt")(cause)


@given(st.sampled_from(list(KEYS)), VALUES)
def test_any_value_is_refused_or_reads_back(key, value):
    reading = SettingsReader(f"{key} = {value}")
    assert reading.errors or SettingsReader(as_toml(reading.settings)).settings == reading.settings


@given(st.integers(0, len(TYPED)), st.integers(0, 9), st.binary(max_size=6))
def test_broken_bytes_load_or_name_the_file(tmp_path_factory, at, cut, noise):
    path = tmp_path_factory.getbasetemp() / "broken.toml"
    path.write_bytes(TYPED.encode()[:at] + noise + TYPED.encode()[at + cut :])
    try:
        outcome = load(path)
    except Problem as problem:
        outcome = str(problem.words)
    assert isinstance(outcome, Settings) or "broken.toml, line " in outcome
