"""The pictures that ship are the drawings, as they are now."""

import shutil

from PIL import Image

from tools import pictures
from tools.pictures import ART, PICTURES, bled, is_fresh, names


def test_every_drawing_has_a_fresh_picture_and_no_picture_is_left_over():
    stale = [name for name in names(ART) if not is_fresh(name)]
    assert stale == [], "run: python -m tools.pictures"
    assert names(PICTURES) == names(ART) != []


def test_a_changed_drawing_is_found_stale(tmp_path, monkeypatch):
    shutil.copytree(ART / "suits", tmp_path / "suits")
    monkeypatch.setattr(pictures, "ART", tmp_path)
    shutil.copy(tmp_path / "suits/clubs.svg", tmp_path / "suits/hearts.svg")
    assert is_fresh("suits/clubs")
    assert not is_fresh("suits/hearts")


def test_suits_and_symbols_are_white_all_over_so_that_they_take_any_tint():
    for path in [*PICTURES.glob("suits/*"), *PICTURES.glob("symbols/*")]:
        with Image.open(path) as picture:
            assert picture.getextrema() == (*[(255, 255)] * 3, (0, 255)), path.name


def test_clear_pixels_take_the_colour_beside_them_and_stay_clear():
    picture = Image.new("RGBA", (40, 9))
    picture.putpixel((10, 4), (255, 0, 0, 255))
    picture.putpixel((30, 4), (0, 0, 255, 128))
    result = bled(picture)
    assert result.getpixel((8, 2)) == (255, 0, 0, 0)
    assert result.getpixel((32, 6)) == (0, 0, 255, 0)
    assert result.getchannel("A") == picture.getchannel("A")
