"""A guided deal of each game, played by the real rules. Pure."""

from collections.abc import Callable

from kiosk.lessons import eleven, gringo
from kiosk.lessons.lesson import Script
from kiosk.rules.actions import Seat

SCRIPTS: dict[str, Callable[[Seat], Script]] = {"gringo": gringo.script, "eleven": eleven.script}
"""By game, the script for a newcomer at that seat."""
