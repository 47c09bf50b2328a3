"""Eleven's controls, which a seat's panel and its phone share."""

from kiosk.controls.eleven.controls import ElevenControls
from kiosk.controls.eleven.offer import ElevenOffer

__all__ = ["ElevenControls", "ElevenOffer"]
