"""The service screen, where a bad switch, lamp or touch panel shows."""

from kiosk.screen.service.page import ServicePage

__all__ = ["ServicePage"]
