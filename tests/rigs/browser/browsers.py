"""Debian's Chromium and WebKit, each started so that it behaves as nearly as it can as a phone."""

import contextlib
import os

from selenium import webdriver
from selenium.webdriver.common.actions import interaction
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.screen.window import xvfb

_QUIET = "--disable-quic --disable-background-networking --disable-component-update --disable-sync"
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px }"
_TAKE_ERRORS = """
if (!window.errors) {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", () => errors.push("Content Security Policy"));
}
return errors.splice(0);
"""


class Chromium(contextlib.ExitStack):
    """Headless, as a mobile device with a touch screen."""

    pointer = interaction.POINTER_TOUCH

    def __init__(self, folder, language):
        super().__init__()
        options = webdriver.ChromeOptions()
        options.binary_location = "/usr/bin/chromium"
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        own = f"--accept-lang={language}", f"--user-data-dir={folder}"
        for argument in "--headless", "--no-sandbox", *own, *_QUIET.split():
            options.add_argument(argument)
        service = webdriver.ChromeService("/usr/bin/chromedriver")
        self.driver = self.enter_context(webdriver.Chrome(options, service))
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def take_errors(self):
        entries = self.driver.get_log("browser")
        return [each["message"] for each in entries if "net::ERR_" not in each["message"]]


class WebKit(contextlib.ExitStack):
    """Safari's engine, in a window under Xvfb.

    Its driver has a mouse but no touch, and no console: errors are heard only once a page has
    loaded and `take_errors` has been called.
    """

    pointer = interaction.POINTER_MOUSE

    def __init__(self, folder, language):
        super().__init__()
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/gtk.css").write_text(_NARROW_TOOLBAR)
        # It takes its language from the name of the locale, which need not be installed.
        locale = f"{language.replace('-', '_')}.UTF-8"
        (folder / locale).symlink_to("/usr/lib/locale/C.utf8")
        own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "LOCPATH"), str(folder))
        own |= {"DISPLAY": self.enter_context(xvfb("1200x1200")), "LC_ALL": locale, "LANGUAGE": ""}
        own |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = WebKitService("/usr/bin/WebKitWebDriver", env=os.environ | own)
        self.driver = self.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))

    def resize(self, width, height):
        toolbar = self.driver.get_window_size()["height"] - self._inner_height()
        self.driver.set_window_size(width, height + toolbar)

    def take_errors(self):
        return self.driver.execute_script(_TAKE_ERRORS)

    def _inner_height(self):
        return self.driver.execute_script("return innerHeight")


ENGINES = {"chromium": Chromium, "webkit": WebKit}
