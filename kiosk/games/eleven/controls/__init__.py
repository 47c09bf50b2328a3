"""Eleven's controls, which a seat's panel and its phone share."""

from kiosk.games.eleven.controls.controls import ElevenControls
from kiosk.games.eleven.controls.offer import ElevenOffer

__all__ = ["ElevenControls", "ElevenOffer"]
