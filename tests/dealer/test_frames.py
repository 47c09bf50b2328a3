import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.dealer.protocol import (
    Greeting,
    MoveOrder,
    MoveResult,
    Parser,
    Poll,
    Sensors,
    Status,
    encode,
    frame,
    tenths_of,
)

BYTE = st.sampled_from([0x7D, 0x7E, 0x5D, 0x5E]) | st.integers(0, 255)
WORD = st.builds(lambda high, low: high << 8 | low, BYTE, BYTE)
SENSORS = st.integers(0, 7).map(Sensors)
MESSAGES = st.one_of(
    st.just(Poll()),
    st.builds(MoveOrder, WORD, WORD, WORD, BYTE),
    st.builds(Greeting, BYTE, WORD, BYTE),
    st.builds(Status, WORD, WORD, st.sampled_from(MoveResult), SENSORS),
)


def test_the_checksum_is_the_one_written_down():
    assert frame(b"123456789") == b"\x7e123456789\x29\xb1\x7e"


@given(st.binary(), MESSAGES)
def test_a_message_is_found_after_any_junk_and_byte_by_byte(junk, message):
    parser = Parser()
    parser.take(junk)
    assert [found for byte in encode(message) for found in parser.take([byte])][-1:] == [message]


@given(MESSAGES)
def test_one_spoilt_byte_never_makes_another_message(message):
    sound = encode(message)
    for at, byte in enumerate(sound):
        for instead in [[], [byte] * 2, *([byte ^ 1 << bit] for bit in range(8))]:
            assert Parser().take(sound[:at] + bytes(instead) + sound[at + 1 :]) in ([], [message])


def test_a_later_version_may_say_more_in_its_greeting():
    assert Parser().take(frame(b"G\x02\x00\x05\x07more")) == [Greeting(2, 5, revision=7)]


def test_a_greeting_that_names_no_revision_is_of_the_first():
    assert Parser().take(frame(b"G\x01\x00\x05")) == [Greeting(1, 5, revision=1)]


def test_an_unknown_result_is_dropped():
    assert Parser().take(frame(b"S\0\0\0\0\x08\0")) == []


@pytest.mark.parametrize(
    ("angle", "tenths"), [(0, 0), (38.24, 382), (345, 3450), (350, 3450), (355, 0), (-90, 2700)]
)
def test_an_angle_becomes_the_nearest_that_the_turret_can_reach(angle, tenths):
    assert tenths_of(angle) == tenths
