"""The settings: one optional TOML file. Pure layers take the structs, and never load or save."""

from kiosk.settings.file import load, path_in_force, save
from kiosk.settings.structs import (
    DealerSettings,
    PanelSettings,
    PhoneSettings,
    RaceSettings,
    ScreenSettings,
    Settings,
)
from kiosk.settings.usb import UsbButton

__all__ = [
    "DealerSettings",
    "PanelSettings",
    "PhoneSettings",
    "RaceSettings",
    "ScreenSettings",
    "Settings",
    "UsbButton",
    "load",
    "path_in_force",
    "save",
]
