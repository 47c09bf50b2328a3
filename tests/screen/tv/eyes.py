"""What must be true of every scene on a television."""

import re
from collections import Counter
from functools import cache
from itertools import combinations

from kiosk.screen.board.edge import Area
from kiosk.screen.letters import printable
from kiosk.screen.scene import HEIGHT, WIDTH, Bitmap, Box, CardItem, Picture, Text
from kiosk.screen.wrap import fit
from tests.screen.tv.sofa import covers, width_of

SMALLEST = 32
_OF_A_TOUCH_TABLE = re.compile(
    r"(?i)\b(touch|click|cover|the eye|hold (the|to|this|its)|tapa|clica|o olho|na mesa)\b"
)


def faults_of(scene):
    items = scene.items
    found = {f"{zone.key} can be touched" for zone in scene.zones}
    found |= {f"two of {key}" for key, n in Counter(item.key for item in items).items() if n > 1}
    found |= {f"{item.key} {fault}" for item in items for fault in _faults_of_item(item)}
    texts = [
        (item, _area_of(item))
        for index, item in enumerate(items)
        if isinstance(item, Text) and not any(covers(each, item) for each in items[index:])
    ]
    still = [(item, area) for item, area in texts if not _comes_or_goes(item)]
    return found | {
        f"“{one.text}” meets “{other.text}”"
        for (one, its), (other, others) in combinations(still, 2)
        if its.meets(others)
    }


def _comes_or_goes(item):
    return any(tween.end == 0 and tween.property in ("scale", "opacity") for tween in item.tweens)


def _faults_of_item(item):
    area = _area_of(item)
    if area and min(area.left, area.bottom, WIDTH - area.right, HEIGHT - area.top) < 0:
        yield "is off the screen"
    if isinstance(item, CardItem) and abs(item.pose.angle) > 20:
        yield "is not upright"
    if isinstance(item, Text):
        lines, size = _fitted(item.text, item.size, item.width, item.lines, item.bold, item.least)
        if item.pose.angle % 360:
            yield "is not upright"
        if size < SMALLEST:
            yield f"is {size:g} px"
        if "".join("".join(lines).split()) != "".join(printable(item.text).split()):
            yield f"is cut short: {item.text}"
        if _OF_A_TOUCH_TABLE.search(item.text):
            yield f"speaks of a touch table: {item.text}"


@cache
def _fitted(text, size, width, most, bold, least):
    return fit(text, size, width, most, lambda line: width_of(line, bold), least)


def _area_of(item):
    if isinstance(item, Text):
        lines, size = _fitted(item.text, item.size, item.width, item.lines, item.bold, item.least)
        width = size * max(width_of(line, item.bold) for line in lines)
        shift = {"left": width / 2, "center": 0, "right": -width / 2}[item.align]
        return Area.of(item.pose.at(shift, 0), width, size * (1.21 * len(lines) - 0.3))
    if isinstance(item, Box | CardItem):
        scale = min((t.end for t in item.tweens if t.property == "scale" and t.end), default=1)
        return Area.of(item.pose, item.width * min(1, scale), item.height * min(1, scale))
    if isinstance(item, Bitmap) or (isinstance(item, Picture) and "words/" not in item.name):
        return Area.of(item.pose._replace(angle=0), item.size, item.size)
    return None
