"""The manual leads somewhere, and names only commands that exist."""

import re
from pathlib import Path

import pytest

from kiosk.cli.main import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("[dhf]*/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_command_on_a_page_exists(page):
    text = page.read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    assert set(re.findall(r"`gringo ([a-z]+)", text)) <= set(COMMANDS)


def test_the_readme_lists_every_page_and_every_command():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if page.name not in readme] == []
    assert [name for name in COMMANDS if not re.search(f"`(gringo )?{name}", readme)] == []
