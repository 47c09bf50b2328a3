"""How the settings file names a button on a USB device."""

import re
from dataclasses import dataclass

from kiosk.locale import say
from kiosk.settings.kinds import Kind, choice, plain_text

_SPELLING = re.compile(r"((?:KEY|BTN|ABS)_\w+[+-]?) of ([0-9a-f]{4}:[0-9a-f]{4}.*) at (\S+)")


@dataclass(frozen=True)
class UsbButton:
    switch: str
    """The kernel's name for a key; or for an axis, with the sign of its end."""
    model: str
    port: str

    def __str__(self) -> str:
        return f"{self.switch} of {self.model} at {self.port}"

    @property
    def device_name(self) -> str:
        return self.model.partition(" ")[2] or self.model


def usb_button() -> Kind:
    def read(value: object) -> UsbButton | None:
        found = _SPELLING.fullmatch(plain_text(value).strip())
        if found is None:
            choice("none").read(value)
        return UsbButton(*found.groups()) if found else None

    return Kind(say('"none", or a button as “gringo buttons --learn” writes it'), read)
