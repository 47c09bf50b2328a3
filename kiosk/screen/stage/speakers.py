"""Finds where sound can go. ALSA's own default on a Pi 4 is the jack, which is usually empty."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from kiosk.files import printable

Socket: TypeAlias = Literal["usb", "hdmi", "other", "jack"]
"""In the order of preference: nobody plugs in a USB speaker by accident."""

AUTO = "auto"
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_SOCKETS: dict[str, Socket] = {"USB-Audio": "usb", "vc4-hdmi": "hdmi", "bcm2835_headpho": "jack"}


@dataclass(frozen=True)
class Speaker:
    card: str
    """ALSA's name for its card. Unlike the card's number, it is the same after a restart."""
    name: str
    socket: Socket
    plugged_ns: int
    """Makes a speaker that is plugged in again a new one, which must be opened again."""


def find_speakers(chosen: str = AUTO, root: Path = Path("/")) -> list[Speaker]:
    """Best first. The card that is `chosen` is the best, if it is there."""
    return sorted(_speakers(root), key=lambda each: (each.card != chosen, preference(each)))


def preference(speaker: Speaker) -> tuple[int, str]:
    """With nothing chosen, the least is the best."""
    return get_args(Socket).index(speaker.socket), speaker.card


def _speakers(root: Path) -> Iterator[Speaker]:
    # A computer with no sound has no such file, and a card can be unplugged while it is listed.
    with suppress(OSError):
        cards = (root / "proc/asound/cards").read_text(errors="replace")
        for number, card, driver, name in _CARD.findall(cards):
            socket = _SOCKETS.get(driver, "other")
            can_play = any(root.glob(f"dev/snd/pcmC{number}D*p"))
            if can_play and (socket != "hdmi" or _has_a_display(card, root)):
                # Not the time of the file that it plays through: playing changes that one.
                plugged_ns = (root / f"dev/snd/controlC{number}").stat().st_ctime_ns
                yield Speaker(card, printable(name), socket, plugged_ns)


def _has_a_display(card: str, root: Path) -> bool:
    """The cards vc4hdmi0 and vc4hdmi1 are the connectors HDMI-A-1 and HDMI-A-2."""
    connector = 2 if card.endswith("1") else 1
    statuses = root.glob(f"sys/class/drm/card*-HDMI-A-{connector}/status")
    return any(status.read_text().strip() == "connected" for status in statuses)
