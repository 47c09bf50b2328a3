"""The controls of each game whose cards the table holds."""

from collections.abc import Callable

from kiosk.controls.eleven import ElevenControls
from kiosk.controls.gringo import GringoControls
from kiosk.controls.offer import Controls
from kiosk.rules.actions import Seat

CONTROLS: dict[str, Callable[[Seat], Controls]] = {
    "gringo": GringoControls,
    "eleven": ElevenControls,
}
