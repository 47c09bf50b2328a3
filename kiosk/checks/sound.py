"""Names the speaker that a kiosk would use, and opens it as the table does.

The opening is a process of its own, because a broken device can hang whoever tries it.
"""

import errno
import os
import sys

from kiosk.checks.check import Check
from kiosk.checks.computer import Computer
from kiosk.screen.stage.mixer import Mixer
from kiosk.screen.stage.speakers import AUTO, find_speakers

_NAME = "sound.device"
_CHOOSE = "choose another on the table, under More and Set up, or with screen.speaker."


def check_sound(computer: Computer, chosen: str) -> Check:
    speakers = find_speakers(chosen, computer.root)
    if not speakers:
        remedy = "For sound, use a screen with speakers, or plug in a USB speaker."
        return Check(_NAME, "warn", "There is no sound device: the table is silent.", remedy)
    best, *others = (f"{speaker.name} (card {speaker.card})" for speaker in speakers)
    rest = f" The others are {', '.join(others)}." if others else ""
    worked, error = computer.run(sys.executable, "-m", __spec__.name, speakers[0].card)
    if not worked and os.strerror(errno.EBUSY) in error:
        return Check(
            _NAME, "skip", f"Sound goes to {best}, which is in use, as by the table.{rest}"
        )
    if not worked:
        remedy = f"Join the group audio. If the device has no speakers, {_CHOOSE}"
        found = f"{best} cannot be opened: {error}.{rest}"
        return Check(_NAME, "fail" if computer.is_pi else "warn", found, remedy)
    if chosen not in (AUTO, speakers[0].card):
        found = f"The chosen card, {chosen}, is not there, so sound goes to {best}."
        return Check(_NAME, "warn", found, f"Plug it in, or {_CHOOSE}")
    return Check(_NAME, "pass", f"Sound goes to {best}.{rest}")


if __name__ == "__main__":
    try:
        Mixer().open(sys.argv[1])
    except OSError as error:
        sys.exit(str(error))
