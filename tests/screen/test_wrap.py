import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.screen.wrap import fit


@pytest.mark.parametrize(
    ("text", "most", "lines", "size"),
    [
        ("ten signs.", 1, ["ten signs."], 10),
        ("wraps before it shrinks", 3, ["wraps", "before it", "shrinks"], 10),
        ("shrinks a bit", 1, ["shrinks a bit"], 7.5),
        ("then it is cut off short", 1, ["then it is c…"], 7.5),
        ("Unbreakableword!! ok", 2, ["Unbreakablew…", "ok"], 7.5),
        ("to Player 2, ok", 3, ["to", "Player 2,", "ok"], 10),
        ("on /dev/by-id/usb_Uno.", 4, ["on /dev/", "by-id/usb_", "Uno."], 10),
        ("on /dev/serial/by-id/usb_Arduino", 2, ["on /dev/", "serial/by-id…"], 7.5),
        ("is on /dev/tty0", 2, ["is on", "/dev/tty0"], 10),
        ("a\nb", 2, ["a", "b"], 10),
        ("a\nb", 1, ["a b"], 7.5),
        ("Ine\u0302s\0\ud800\x1b!", 1, ["Inês   !"], 10),
    ],
)
def test_a_text_wraps_then_shrinks_then_is_cut(text, most, lines, size):
    assert fit(text, 100, 1000, most, len) == (lines, 10 * size)


@given(st.text(), st.integers(10, 300), st.integers(1, 4))
def test_no_text_overruns_its_room(text, width, most):
    lines, size = fit(text, 10, width, most, len)
    assert 1 <= len(lines) <= most
    assert max(map(len, lines)) * size <= width + 0.01


def test_a_text_never_shrinks_below_the_smallest_size():
    assert fit("far too long for its room", 24, 240, 1, len) == (["far too l…"], 22)


def test_a_text_with_a_least_size_is_cut_rather_than_shrunk_below_it():
    assert fit("far too long for its room", 40, 340, 1, len, least=34) == (["far too l…"], 34)
