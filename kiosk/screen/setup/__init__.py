"""Sets a kiosk up with no terminal: at its first power-on, and later from the menu."""

from kiosk.screen.setup.page import SetupPage

__all__ = ["SetupPage"]
