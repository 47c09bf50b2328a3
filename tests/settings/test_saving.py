import tomllib

import pytest

from kiosk.locale import Problem
from kiosk.settings import file, load, save
from tests.store.faults import full_disk

BUTTONS = (4, None, 16, 17, 22, 23)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "gringo.toml"


def test_comments_and_spelling_are_kept(path):
    path.write_text("# Ours\n[Panel]\nButtons = [5, 6, 16,\n 17, 22, 23]  # left first\n# End\n")
    save(path, {"panel.buttons": BUTTONS})
    assert path.read_text() == (
        '# Ours\n[Panel]\nButtons = [4, "none", 16,\n 17, 22, 23]  # left first\n# End\n'
    )


def test_a_heading_that_is_written_twice_is_read_and_saved_as_one(path):
    typed = "[race]\nseconds = 2\n[screen]\nsound = false\n[race]  # again\ntie_ms = 5\n"
    path.write_text(typed)
    save(path, {"race.tie_ms": 9})
    assert path.read_text() == typed.replace("5", "9")
    assert (load(path).race.seconds, load(path).race.tie_ms) == (2, 9)


def test_the_comments_inside_a_list_are_kept(path):
    typed = (
        "[dealer]\nangles = [\n  74,  # by the window\n  88,  # the sofa\n  116, 126, 27, 45,\n]"
    )
    path.write_text(typed)
    save(path, {"dealer.angles": (74, 90.5, 116, 126, 27, 40)})
    assert path.read_text() == typed.replace("88", "90.5").replace("45", "40")


@pytest.mark.parametrize(
    "before",
    [
        "",
        "[race]\nseconds = 3",
        "[panel]\n[race]\n",
        'panel.chip = "auto"\n',
        'panel.chip = "auto"\nrace.seconds = 2\npanel.lamps = []\n[screen]\nsound = False',
        'panel = {chip = "auto"}',
        'panel = {chip = "auto", buttons = []}\n',
    ],
)
def test_a_setting_finds_its_place(path, before):
    path.write_text(before)
    save(path, {"panel.buttons": BUTTONS, "language": "pt"})
    assert (load(path).panel.buttons, load(path).language) == (BUTTONS, "pt")
    assert tomllib.loads(path.read_text())["language"] == "pt"


def test_it_writes_the_file_that_load_reads(path, monkeypatch):
    monkeypatch.setattr(file, "SHARED", path)
    own = save(None, {"screen.sound": False})
    assert (own.exists(), path.exists(), load().screen.sound) == (True, False, False)
    own.rename(path)
    assert save(None, {"screen.rotate": 90}) == path


def test_a_link_and_a_mode_are_kept(path, tmp_path):
    path.touch(0o640)
    (tmp_path / "link").symlink_to(path)
    save(tmp_path / "link", {"language": "pt"})
    assert (load(path).language, path.stat().st_mode & 0o777) == ("pt", 0o640)


def test_a_change_that_would_not_load_is_not_written(path):
    path.write_text("# Ours\n")
    with pytest.raises(Problem, match="used twice"):
        save(path, {"panel.buttons": [12, 6, 16, 17, 22, 23]})
    assert path.read_text() == "# Ours\n"


def test_a_full_disk_leaves_the_old_file(path):
    path.write_text("# Ours\n")
    with pytest.raises(Problem, match="disk is full"), full_disk(room=10):
        save(path, {"panel.buttons": BUTTONS})
    assert (path.read_text(), list(path.parent.iterdir())) == ("# Ours\n", [path])
