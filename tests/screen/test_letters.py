"""No name is drawn as striped boxes."""

import pytest
from PIL import ImageFont

from kiosk.locale.catalog import Translator
from kiosk.screen import letters
from kiosk.screen.assets import FOLDER
from kiosk.screen.painter import Painter
from kiosk.screen.scene import CENTRE, Text
from tests.screen.samples import Still


@pytest.mark.parametrize("weight", ["Regular", "Bold"])
def test_the_letters_that_pass_are_those_that_the_font_has(weight):
    font = ImageFont.truetype(
        FOLDER / f"Inter-{weight}.otf", 20, layout_engine=ImageFont.Layout.BASIC
    )
    box = bytes(font.getmask("中"))
    for letter in map(chr, range(0x21, 0x2800)):
        if letters.printable(letter) in (letter, ""):
            assert letters.can_write(letter) == (bytes(font.getmask(letter)) != box), ascii(letter)


def test_a_painter_knows_which_names_it_can_write():
    names = "Conceição", "Ine\u0302s", "Łukasz", "Nguyễn", "小明", "ليلى", "Rui 😀"
    assert list(map(Painter(Translator("en"), 0).can_write, names)) == [True] * 4 + [False] * 3


@pytest.mark.parametrize(("name", "drawn"), [("Rui😀", "Rui"), ("小明", ""), ("ليلى 👩‍👧", "")])
def test_a_text_leaves_out_what_it_cannot_draw(window, name, drawn):
    def picture(text):
        window.play(Still(Text("name", CENTRE, text, 60, (1, 1, 1, 1))))
        return window.pixels()

    assert picture(name) == picture(drawn) != picture("Eva")
