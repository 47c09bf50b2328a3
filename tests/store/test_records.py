import codecs
import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.games import RULEBOOKS
from kiosk.locale import Problem
from kiosk.locale.catalog import Translator
from kiosk.rules.record import action_of, entry_of, header_of
from kiosk.rules.words import spelled
from kiosk.store.record_file import RecordFile
from kiosk.store.records import Replay, read_record, record_of
from tests.store.faults import full_disk
from tests.store.matches import RECORDS, sample

MATCH = sample("gringo-tie")
TEXT = record_of(MATCH)
STORED = {7: MATCH}.get


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


def replayed(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    replay = Replay(path, RULEBOOKS)
    return [entry for entry, _ in replay], replay.refusal


def test_replay_agrees_with_every_sample(gringo):
    def comparable(result, name):
        order = sorted if name.startswith("eleven") else list
        hands = {seat: order(hand) for seat, hand in result["hands"].items()}
        return result | {"hands": hands, "refused": result["refused"] and result["refused"]["line"]}

    paths = sorted(RECORDS.glob("*.jsonl"))
    done = gringo("replay", "--json", *paths)
    assert done.returncode == 1
    for path, line in zip(paths, done.stdout.splitlines(), strict=True):
        right = json.loads(path.with_suffix(".result.json").read_text())
        assert comparable(json.loads(line), path.name) == comparable(right, path.name)


def test_replay_tells_the_match_and_a_name_cannot_drive_the_terminal(gringo, path):
    path.write_text(record_of(sample("gringo-tie", ["\x1b[2J[b]", "", "Inês"])), "utf-8")
    done = gringo("replay", path, env={"LANGUAGE": "pt"})
    assert done.returncode == 0
    assert done.stdout.startswith("Gringo: \\x1b[2J[b] (1), Jogador 2 (2) e Inês (4)\n")
    assert "7 de copas" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_seat_sees_its_near_row_and_nobody_else_does(gringo, path):
    path.write_text(record_of(MATCH[:2]), "utf-8")
    near = json.dumps(MATCH[1]["hands"]["1"][2])
    assert near in gringo("replay", "--seat", 1, path).stdout
    assert near not in gringo("replay", "--json", "--seat", 0, path).stdout
    nobody = gringo("replay", "--seat", 3, path)
    assert "Nobody sits at seat 3" in nobody.stderr
    assert json.loads(nobody.stdout)["refused"]["line"] is None


def test_everybody_sees_every_hand_once_a_level_of_eleven_is_over(gringo):
    path = Path(__file__).parents[1] / "samples/records/eleven-five-levels.jsonl"
    hands = json.loads(gringo("replay", "--json", path).stdout)["hands"]
    assert json.loads(gringo("replay", "--seat", 0, path).stdout)["shown"] == hands


def test_a_file_with_no_header_gets_its_line_and_the_next_is_still_played(gringo, path):
    path.write_text(record_of(MATCH[:1]), "utf-8")
    done = gringo("replay", "--json", path.with_stem("missing"), path)
    missing, fresh = map(json.loads, done.stdout.splitlines())
    assert (list(missing), done.returncode) == (["refused"], 1)
    assert (fresh["hands"], fresh["stock"]) == ({"1": [], "2": [], "4": []}, 0)


@pytest.mark.parametrize("name", ["gringo-three-games", "eleven-crowded-table"])
def test_a_line_is_written_as_it_was_read(name):
    header, *rest = sample(name)
    assert entry_of(header_of(header)) == {"rules": {}} | header
    assert [entry_of(action_of(entry, RULEBOOKS[header["game"]])) for entry in rest] == rest


SAVED_AS = {
    "bom": codecs.BOM_UTF8 + TEXT.encode(),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "blank lines and spaces": ("\n" + TEXT.replace("\n", " \t\n\u00a0\n\n")).encode(),
    "powershell": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "windows-1252": TEXT.encode("cp1252"),
}


@pytest.mark.parametrize("editor", SAVED_AS)
def test_it_reads_the_same_however_it_was_saved(path, editor):
    assert replayed(path, SAVED_AS[editor]) == (MATCH, None)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('{"seat":1,"do":"ready"', "not JSON"),
        ('{"seat":1 "do":"ready"}', "near character 11"),
        ("{“seat”:1,“do”:“ready”}", "straight double quotes"),
        ("{", "whole, on one line"),
        ('{"do":"deal","hands":{"1":["as"]},"stock":[]}', '"as" is not a card'),
        ('{"do":"shuffle","stock":["1H"]}', '"1H" is not a card'),
        ("[1]", "one JSON object"),
        ('{"seat":1}', 'no "do"'),
        ('{"do":"ready"}', 'no "seat"'),
        ('{"seat":1,"do":"lay"}', 'no action "lay"'),
        ('{"seat":1,"do":["ready"]}', "no action"),
        ('{"seat":true,"do":"ready"}', '"seat" cannot be true'),
        ('{"seat":"1","do":"ready"}', '"1". It must be a whole number, with no quotes.'),
        ('{"seat":1.0,"do":"ready"}', '"seat" cannot be 1.0'),
        ('{"seat":1,"seat":2,"do":"ready"}', '"seat" appears twice'),
        ('{"seat":1,"do":"race","seats":[]}', "action of the table"),
        ('{"seat":1,"do":"throw","shape":"well"}', '"rock"'),
        ('{"do":"deal","hands":[],"stock":[]}', '{"1": ["…", …]}'),
        ('{"seat":1,"do":"ready","t":NaN}', "cannot be"),
        ('{"seat":1,"do":"ready","t":"\\ud800"}', "cannot be"),
        ('{"seat":' + "1" * 5000 + "}", "cannot be"),
        ('{"t":' + "[" * 30_000, "deeper than the limit of 32"),
        ('{"t":"' + "x" * 66_000 + '"}', "limit of 64 kB"),
    ],
    ids=lambda text: text[:40],
)
def test_a_malformed_line_is_refused_with_its_number_and_cause(path, line, said):
    entries, refusal = replayed(path, f"{record_of(MATCH[:2])}\r\n{line}\n{record_of(MATCH[2:])}")
    assert (entries, refusal.line) == (MATCH[:2], 4)
    assert said in str(refusal.reason)


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"format": True},
        {"game": "sueca"},
        {"first": 3},
        {"rules": {"target": 21}},
        {"seats": {"1": "Inês"}},
        {"seats": {"1": "x" * 25, "2": ""}},
        {"seats": {"1": "", "2": "", "02": ""}},
    ],
    ids=str,
)
def test_a_wrong_header_is_refused(path, change):
    entries, refusal = replayed(path, record_of([MATCH[0] | change]))
    assert (entries, refusal.line) == ([], 1)


def test_a_refused_value_keeps_its_accents_and_loses_its_controls():
    assert spelled("Inês\x9b\u202e\ud800") == '"Inês\\u009b\\u202e\\ud800"'


def test_more_keys_are_passed_over_and_brackets_in_text_do_not_nest(path):
    entries = [entry | {"note": "[" * 99, "t": {"a": [1]}} for entry in MATCH]
    assert replayed(path, record_of(entries)) == (entries, None)


def test_a_record_past_the_limit_is_refused_unread(path):
    with path.open("wb") as file:
        file.truncate(2**33)
    with pytest.raises(Problem) as caught:
        read_record(path, RULEBOOKS)
    assert "limit of 20 MB" in str(caught.value.words)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([1, 2, "1", "AS", "JK", "", "low"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("12x"), inner),
    max_leaves=5,
)


@pytest.mark.parametrize("name", ["gringo-three-games", "eleven-joker-low"])
@given(data=st.data())
def test_a_wrong_value_never_spoils_the_lines_before_it(tmp_path_factory, name, data):
    entries = sample(name)
    at = data.draw(st.integers(0, len(entries) - 1))
    entries[at][data.draw(st.sampled_from(sorted(entries[at])))] = data.draw(JSON)
    played, refusal = replayed(tmp_path_factory.getbasetemp() / "value", record_of(entries))
    assert len(played) >= at
    assert played == entries or (refusal.line > at and Translator("pt")(refusal.reason))


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.binary(max_size=6))
def test_broken_bytes_play_or_are_refused(tmp_path_factory, at, cut, noise):
    whole = TEXT.encode()
    broken = whole[:at] + noise + whole[at + cut :]
    played, refusal = replayed(tmp_path_factory.getbasetemp() / "bytes", broken)
    before = whole[:at].count(b"\n")
    # Noise that outnumbers the header's accents can make it a file in Windows-1252.
    assert len(played) >= before
    assert played[1:before] == MATCH[1:before]
    assert refusal is None or (refusal.line or 1) > before


def test_one_stray_byte_is_refused_at_its_line_and_garbles_no_accent(path):
    lines = TEXT.encode().splitlines(keepends=True)
    assert not lines[0].isascii()
    for stray in range(0x80, 0x100):
        played, refusal = replayed(path, b"".join([*lines[:3], bytes([stray]), *lines[3:]]))
        assert (played, refusal.line) == (MATCH[:3], 4)


def test_a_record_grows_line_by_line_and_holds_no_notes(path):
    record = RecordFile(path, STORED)
    record.begin(MATCH[:1])
    for length, entry in enumerate(MATCH[1:], 2):
        record.append([entry, {"note": "looked", "seat": 1}])
        assert read_record(path, RULEBOOKS) == MATCH[:length]


def test_a_match_can_go_on_in_the_file_that_it_came_from(path):
    path.write_bytes(record_of(MATCH[:5]).encode("utf-16"))
    record = RecordFile(path, STORED)
    record.begin(read_record(path, RULEBOOKS))
    record.append(MATCH[5:])
    assert (read_record(path, RULEBOOKS), list(path.parent.iterdir())) == (MATCH, [path])


def test_no_other_file_is_destroyed(path):
    path.write_text("Shopping")
    path.with_stem("match-2").write_text("Recipes")
    record = RecordFile(path, STORED)
    record.reopen(7)
    record.begin(MATCH[:2])
    assert {found.stem: found.read_text("utf-8") for found in path.parent.iterdir()} == {
        "match-old-1": "Shopping",
        "match-2": "Recipes",
        "match": TEXT,
        "match-3": record_of(MATCH[:2]),
    }


def test_a_full_disk_leaves_whole_lines_and_the_rest_follow(path):
    record = RecordFile(path, STORED)
    record.begin(MATCH[:2])
    with pytest.raises(Problem, match="disk is full"), full_disk(path.stat().st_size + 5):
        record.append(MATCH[2:4])
    assert read_record(path, RULEBOOKS) == MATCH[:2]
    assert "disk is full" in str(record.trouble)
    record.append(MATCH[4:])
    assert (read_record(path, RULEBOOKS), record.trouble) == (MATCH, None)


@pytest.mark.parametrize("other", [None, "", "Shopping"])
def test_a_record_that_is_deleted_or_overwritten_is_written_again_whole(path, other):
    record = RecordFile(path, STORED)
    record.begin(MATCH[:4])
    path.unlink() if other is None else path.write_text(other)
    record.append(MATCH[4:])
    texts = {found.read_text("utf-8") for found in path.parent.iterdir()}
    assert (path.read_text("utf-8"), texts) == (TEXT, {TEXT, other or TEXT})


def test_a_pipe_with_no_reader_keeps_nobody_waiting_and_loses_no_line(path):
    os.mkfifo(path)
    record = RecordFile(path, STORED)
    with pytest.raises(Problem, match="no program is reading it"):
        record.begin(MATCH[:2])
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        record.append(MATCH[2:])
        assert (pipe.read().decode(), record.trouble) == (TEXT, None)
    with pytest.raises(Problem, match="no program is reading it"):
        record.begin(MATCH[:2])


def test_a_pipe_whose_reader_has_stalled_gets_the_rest_later(path):
    os.mkfifo(path)
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        record, many = RecordFile(path, STORED), 100_000 // len(TEXT)
        with pytest.raises(Problem, match="no program is reading it"):
            record.begin(MATCH * many)
        start = pipe.read()
        record.append([])
        assert (start + pipe.read()).decode() == TEXT * many


def test_a_path_that_cannot_be_written_is_said_at_once(path):
    with pytest.raises(Problem, match="no such file or folder"):
        RecordFile(path / "match.jsonl", STORED)
    with pytest.raises(Problem, match="it is a folder"):
        RecordFile(path.parent, STORED)


@pytest.mark.parametrize(("command", "usage"), [("replay", "FILE..."), ("history export", "ID")])
def test_a_usage_line_has_no_braces(gringo, command, usage):
    assert f"[OPTIONS] {usage}" in gringo(*command.split(), "--help", env={"TERM": "dumb"}).stdout
