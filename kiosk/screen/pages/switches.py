"""The buttons for language, sound and leaving, which several pages have."""

from functools import partial

from kiosk.locale import say
from kiosk.locale.catalog import LANGUAGES
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Key, Pose
from kiosk.table.inputs import Choose
from kiosk.table.preferences import Preferences

Size = tuple[float, float]


def draw_language(
    paint: Painter, host: Host, chosen: Preferences, key: Key, pose: Pose, size: Size
) -> None:
    """It names the other language, for somebody who cannot read this one."""
    other = next(language for language in LANGUAGES if language != chosen.language)
    label = LANGUAGES[other] if size[0] > 160 else other.upper()
    choose = partial(host.send, Choose({"language": other}))
    paint.button(key, pose, size, label, choose, icon="globe")


def draw_sound(paint: Painter, host: Host, chosen: Preferences, pose: Pose, size: Size) -> None:
    label, icon = (say("Sound is on"), "sound") if chosen.sound else (say("Sound is off"), "mute")
    choose = partial(host.send, Choose({"sound": not chosen.sound}))
    paint.button("sound", pose, size, label, choose, icon=icon)


def draw_leave(paint: Painter, host: Host, pose: Pose, size: Size) -> None:
    power_off = host.services.power_off
    label = say("Switch off") if power_off else say("Quit")
    paint.button("leave", pose, size, label, power_off or host.stage.stop, icon="power", hold=True)
