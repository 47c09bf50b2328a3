"""What must be true of every scene, whatever is on it."""

from collections import Counter
from functools import lru_cache

from kiosk.screen import theme
from kiosk.screen.letters import printable
from kiosk.screen.scene import HEIGHT, WIDTH, Text
from kiosk.screen.wrap import fit
from tests.soak.purpose import words_in

USUAL_NAME = 10
"""In letters. A longer name may be cut short, and may push the end off its sentence."""
LONG_HAND = 17
"""The cards of so long a hand may be smaller than a touch."""
_ROUNDING = 0.01


class Audit:
    def __init__(self, measure, stored_names=tuple):
        """`measure` is the stage's. `stored_names` is slow, and is asked only about a cut text."""
        self.faults = {}
        """One example of each kind."""
        self.scenes = Counter()
        """By language."""
        self._measure, self._stored_names = measure, stored_names
        self._long_names = set()
        self._is_cut = lru_cache(maxsize=512)(self._is_cut)

    def note_names(self, names):
        self._long_names.update(name for name in names if len(name) > USUAL_NAME)

    def check(self, scene, language):
        self.scenes[language] += 1
        keys = [item.key for item in scene.items]
        if len(set(keys)) < len(keys):
            for key in (key for key, count in Counter(keys).items() if count > 1):
                self._report("two items have one key", key, "")
        held = Counter(zone.key[0] for zone in scene.zones if _is_in_a_hand(zone))
        for zone in scene.zones:
            if _is_in_a_hand(zone) and held[zone.key[0]] >= LONG_HAND:
                continue
            if fault := _fault_of(zone.pose, zone.width, zone.height):
                self._report(fault, zone.key, f"{zone.width:g} by {zone.height:g}")
        for item in scene.items:
            if type(item) is Text and isinstance(item.key, tuple) and item.key[-1] == "typed":
                self.note_names([item.text.strip("| ")])
            if (
                type(item) is Text
                and self._is_text_cut(item, item.text)
                and self._is_too_long(item)
            ):
                self.note_names(self._stored_names())
                if self._is_too_long(item):
                    self._report("a text is cut short", item.key, repr(item.text))

    def _is_too_long(self, item):
        """Even with no long name in it."""
        text = item.text
        for name in sorted(self._long_names, key=len, reverse=True):
            text = text.replace(name, "Avó Lurdes")
        return self._is_text_cut(item, text)

    def _is_text_cut(self, item, text):
        return self._is_cut(text, item.size, item.bold, item.width, item.lines)

    def _is_cut(self, text, size, bold, width, most):
        lines, _ = fit(text, size, width, most, lambda line: self._measure(line, 1, bold))
        return "".join("".join(lines).split()) != "".join(printable(text).split())

    def _report(self, fault, key, detail):
        self.faults.setdefault((fault, *words_in(key)), f"{fault}: {key} {detail}")


def _is_in_a_hand(zone):
    return isinstance(zone.key, tuple) and zone.key[1:2] in (("card",), ("draft",), ("page",))


@lru_cache(maxsize=512)
def _fault_of(pose, width, height):
    if min(width, height) < theme.TOUCH - _ROUNDING:
        return "a zone is too small"
    if width > WIDTH and height > HEIGHT:
        return None  # It is meant to cover the margins too.
    corners = [pose.at(x * width / 2, y * height / 2) for x in (-1, 1) for y in (-1, 1)]
    beyond = max(max(-x, x - WIDTH, -y, y - HEIGHT) for x, y, _ in corners)
    return "a zone is off the screen" if beyond > _ROUNDING else None
