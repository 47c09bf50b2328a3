"""Chooses the speaker. Touching one plays a tune on it."""

from functools import partial

from kiosk.locale import Words, say
from kiosk.screen import theme
from kiosk.screen.equipment import Equipment
from kiosk.screen.host import Host
from kiosk.screen.painter import Painter
from kiosk.screen.scene import Pose
from kiosk.screen.setup.options import SetupChoice, draw_hint, draw_options
from kiosk.screen.stage.speakers import AUTO, Socket, Speaker, preference
from kiosk.table.snapshot import Snapshot

TEST_TUNE = "fanfare"
"""The longest sound, since a television can take a second to start listening."""
_MOST = 4
_PICTURES: dict[Socket, str] = {"hdmi": "setup/hdmi", "jack": "setup/jack"}
_LABELS: dict[Socket, Words] = {
    "usb": say("USB speaker"),
    "hdmi": say("The screen"),
    "jack": say("Headphone socket"),
}


def draw_speakers(
    paint: Painter, middle: Pose, host: Host, equipment: Equipment, snapshot: Snapshot
) -> None:
    tried, in_use = equipment.sounds.speakers, equipment.sounds.in_use
    if not tried:
        paint.emblem("no speaker", middle.at(0, 90), "setup/speaker", theme.MIST, 260)
        words = say("No speaker was found. You can plug in a USB one at any time.")
        paint.text("silent", middle.at(0, -120), words, theme.LARGE, width=700, lines=2)
        return
    broken = tried[: tried.index(in_use)] if in_use in tried else tried
    speakers = sorted(tried[:_MOST], key=preference)

    def choose(speaker: Speaker) -> None:
        # What the table would take anyway is not pinned, so that a later USB speaker is used.
        equipment.choose_speaker(AUTO if speaker == speakers[0] else speaker.card)
        host.stage.play(TEST_TUNE, volume=snapshot.preferences.gain or 0.5)

    options = [
        SetupChoice(
            ("speaker", speaker.card),
            _PICTURES.get(speaker.socket, "setup/speaker"),
            _label(speaker, speakers),
            partial(choose, speaker),
            "chosen" if speaker == in_use else "broken" if speaker in broken else "offered",
        )
        for speaker in speakers
    ]
    draw_hint(paint, middle, say("Touch one to hear it"))
    draw_options(paint, middle, options)


def _label(speaker: Speaker, speakers: list[Speaker]) -> Words:
    """Two of a kind go by their own names."""
    is_alone = sum(other.socket == speaker.socket for other in speakers) == 1
    return _LABELS.get(speaker.socket, speaker.name) if is_alone else speaker.name
