"""A phone in a real browser. It finds things as a screen reader does: by role and name."""

import contextlib
import os
from pathlib import Path

from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from kiosk.controls.guard import STEADY_S
from tests.phones.client import wait_for

_FIND = """
const [name, role, within] = arguments;
const native = { button: "button", img: "img", textbox: "input", heading: "h1, h2, h3" };
const nameOf = (node) =>
  node.getAttribute("aria-label") ?? node.labels?.[0]?.textContent ?? node.alt ?? node.textContent;
const all = (area, role, name) =>
  [...area.querySelectorAll([`[role=${role}]`, native[role] ?? []].flat().join())].filter(
    (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest("[inert]")
      && new RegExp(`^(?:${name})`).test(nameOf(node).trim()));
return (within ? all(document, "group", within) : [document]).flatMap((a) => all(a, role, name));
"""
_MIDDLE = """
arguments[0].scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
const box = arguments[0].getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
"""


class Phone:
    def __init__(self, browser, url, size, shots, *, until=wait_for, speed=1):
        """`until` does the waiting: with a real window, give one that keeps it drawing."""
        self.browser, self.driver, self.until = browser, browser.driver, until
        self.steady_s, self._shots, self._errors = STEADY_S / speed, shots, []
        self.resize(*size)
        self.driver.get(url)
        self._errors += browser.take_errors()

    @property
    def errors(self):
        """All that the console has complained of, but for a table that is away."""
        self._errors += self.browser.take_errors()
        return self._errors

    def resize(self, width, height):
        self.size = width, height
        self.browser.resize(width, height)

    def reload(self):
        self._errors += self.browser.take_errors()
        self.driver.refresh()
        self._errors += self.browser.take_errors()

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return ({expression})", *arguments)

    def all(self, name="", role="button", within=None):
        """What is on show now. `name` and `within`, a group, are patterns for a name's start."""
        while True:
            # WebKit's driver fails if an element goes while it is making its answer.
            with contextlib.suppress(StaleElementReferenceException):
                return self.driver.execute_script(_FIND, name, role, within)

    def find(self, name, role="button", within=None):
        return self.until(lambda: self.all(name, role, within))[0]

    def select(self, css):
        return self.until(lambda: self.driver.find_elements("css selector", css))[0]

    def text(self):
        return self.evaluate("document.body.innerText")

    def reads(self, text):
        self.until(lambda: text in self.text())

    def tap(self, name, within=None):
        """The table ignores a tap on what has only just come, so this waits as a person would."""
        self.find(name, within=within)
        self.wait(self.steady_s)
        self.touch(self.until(lambda: self._middle_of(name, within)))

    def touch(self, *places):
        """At once: down on the first element or point, through the others, and up."""
        points = [each if isinstance(each, list | tuple) else self.middle(each) for each in places]
        finger = PointerInput(self.browser.pointer, "finger")
        actions = ActionBuilder(self.driver, mouse=finger, duration=0)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point).pause(0.03)
        actions.pointer_action.pointer_up()
        actions.perform()

    def drag(self, source, target):
        """From one element to another, in several steps."""
        self.wait(self.steady_s)
        (x, y), (to_x, to_y) = self.middle(source), self.middle(target)
        self.touch(*((x + (to_x - x) * n // 4, y + (to_y - y) * n // 4) for n in range(5)))

    def type(self, text, name=""):
        self.find(name, "textbox").send_keys(text)

    def wait(self, seconds):
        self.driver.execute_async_script("setTimeout(arguments[1], arguments[0])", seconds * 1000)

    def middle(self, element):
        return self.driver.execute_script(_MIDDLE, element)

    def box(self, element):
        return self.evaluate("arguments[0].getBoundingClientRect().toJSON()", element)

    def shoot(self, name):
        """PHONE_SHOTS names a folder in which to look."""
        engine = type(self.browser).__name__.lower()
        path = Path(os.environ.get("PHONE_SHOTS", self._shots), f"{name}-{engine}.png")
        path.write_bytes(self.driver.get_screenshot_as_png())
        return path

    def put_away(self):
        """The browser is left as if it had never seen a table."""
        self.driver.execute_script("try { localStorage.clear(); sessionStorage.clear() } catch {}")
        self.driver.get("about:blank")
        self.browser.take_errors()

    def _middle_of(self, name, within):
        try:
            return next(map(self.middle, self.all(name, within=within)), None)
        except StaleElementReferenceException:
            return None
