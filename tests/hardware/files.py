"""Reads the design's sources and committed renders, with no drawing tool."""

import csv
import json
import math
import struct
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
HARDWARE = ROOT / "hardware"
SCATTER = math.radians(2)
"""How far a throw may stray, and still hit nothing."""


def read(name):
    return (HARDWARE / name).read_text(encoding="utf-8")


def rows(name):
    return list(csv.DictReader(read(name).splitlines()))


def facets(name):
    """Each triangle of a binary STL."""
    records = struct.iter_unpack("<12x9f2x", (HARDWARE / name).read_bytes()[84:])
    return [(numbers[0:3], numbers[3:6], numbers[6:9]) for numbers in records]


def words_in(picture):
    """Each piece of text in an SVG, in the order drawn."""
    texts = ElementTree.fromstring(read(picture)).findall(".//{*}text")
    return ["".join(text.itertext()) for text in texts]


TABLES = json.loads(read("table/measures.json"))
"""The table as drawn, and then the same design at each size of screen."""
DRAWN = TABLES[0]
