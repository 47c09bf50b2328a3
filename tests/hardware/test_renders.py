"""The renders are fresh, small and printable, and the pages and parts list agree with them."""

import hashlib
import re
from collections import Counter

import pytest

from tests.hardware.files import HARDWARE, facets, read, rows, words_in

FILES = [
    path
    for pattern in ("render", "requirements.txt", "*.py", "*.scad", "[a-z]*/*.*")
    for path in HARDWARE.glob(pattern)
]


def by_name(path):
    return path.name


def test_nothing_has_changed_since_it_was_rendered():
    recorded = {tuple(line.split()) for line in read("rendered.sha256").splitlines()}
    found = {
        (hashlib.sha256(path.read_bytes()).hexdigest(), path.relative_to(HARDWARE).as_posix())
        for path in FILES
    }
    assert sorted({name for _, name in recorded ^ found}) == [], "run hardware/render"


def test_the_renders_are_small():
    assert sum(path.stat().st_size for path in FILES) < 1_000_000


@pytest.mark.parametrize("path", sorted(HARDWARE.glob("*/*.stl")), ids=by_name)
def test_a_printed_part_is_watertight_and_lies_on_a_small_bed(path):
    edges = Counter((facet[side - 1], facet[side]) for facet in facets(path) for side in range(3))
    assert all(edges[end, start] == count for (start, end), count in edges.items())
    xs, ys, zs = zip(*(start for start, _ in edges), strict=True)
    assert min(zs) == pytest.approx(0, abs=0.01)
    assert max(max(axis) - min(axis) for axis in (xs, ys, zs)) < 180


@pytest.mark.parametrize("page", sorted(HARDWARE.glob("*.md")), ids=by_name)
def test_a_pages_links_lead_somewhere(page):
    for target, _, anchor in (
        link.partition("#") for link in re.findall(r"\]\((.+?)\)", read(page.name))
    ):
        assert (HARDWARE / target).is_file(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_every_part_has_a_step_a_quantity_a_price_a_rating_and_advice():
    columns = ["step", "quantity", "part", "estimated euros in all", "rating", "what to look for"]
    for part in rows("parts.csv"):
        assert list(part) == columns
        assert all(part.values()), part
        assert int(part["quantity"]) > 0


@pytest.mark.parametrize("diagram", ["buttons", "lamps", "loopback", "dealer"])
def test_every_component_in_a_diagram_is_on_the_parts_list(diagram):
    drawn = " ".join(words_in(f"wiring/{diagram}.svg"))
    components = set(re.findall(r"[\d.]+ (?:k?Ω|[nµ]F)|\b[A-Z]+\d{4}[A-Z]*", drawn))
    listed = " ".join(f" {part['part']} " for part in rows("parts.csv"))
    assert components
    assert {component for component in components if f" {component} " not in listed} == set()
