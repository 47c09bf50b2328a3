"""The settings, with their defaults."""

from typing import Literal

import msgspec

from kiosk.locale.catalog import Language, system_language


class RaceSettings(msgspec.Struct, frozen=True):
    seconds: float = 3
    tie_ms: float = 1


class PanelSettings(msgspec.Struct, frozen=True):
    chip: str = "auto"
    buttons: tuple[int | None, ...] = (5, 6, 16, 17, 22, 23)
    lamps: tuple[int | None, ...] = (12, 13, 24, 25, 26, 27)


class ScreenSettings(msgspec.Struct, frozen=True):
    facing: Literal["auto", "edges", "upright"] = "auto"
    rotate: Literal[0, 90, 180, 270] = 0
    sound: bool = True
    idle_minutes: float = 5


class DealerSettings(msgspec.Struct, frozen=True):
    port: str = "auto"
    angles: tuple[float, ...] = (30, 90, 150, 210, 270, 330)


class PhoneSettings(msgspec.Struct, frozen=True):
    address: str = "auto"
    port: int = 8011
    hotspot_name: str = ""
    hotspot_password: str = ""


class Settings(msgspec.Struct, frozen=True):
    language: Language = msgspec.field(default_factory=system_language)
    race: RaceSettings = RaceSettings()
    panel: PanelSettings = PanelSettings()
    screen: ScreenSettings = ScreenSettings()
    dealer: DealerSettings = DealerSettings()
    phones: PhoneSettings = PhoneSettings()
