"""A kiosk's own display and speakers, for the pages that set them up."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from kiosk.screen.stage.speakers import find_speakers
from kiosk.settings import ScreenSettings

if TYPE_CHECKING:
    from kiosk.screen.stage.loop import KivyStage


class Equipment:
    def __init__(
        self,
        stage: "KivyStage",
        settings: ScreenSettings,
        save: Callable[[Mapping[str, object]], object],
    ) -> None:
        """`save` takes dotted keys of the settings, and must not wait for the disk."""
        self.settings, self.sounds = settings, stage.sounds
        self._stage, self._save = stage, save
        self.sounds.follow(partial(find_speakers, settings.speaker))

    @property
    def can_be_touched(self) -> bool:
        return bool(self._stage.touch_devices)

    def choose_speaker(self, card: str) -> None:
        """Also tries again one that would not open."""
        self.sounds.follow(partial(find_speakers, card))
        self.keep(speaker=card)

    def turn(self) -> None:
        """By a quarter, clockwise."""
        self.keep(rotate=(self.settings.rotate + 90) % 360)
        self._stage.rotate(self.settings.rotate)

    def keep(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        self._save({f"screen.{key}": value for key, value in changes.items()})
