"""A pretend machine's /sys and /dev, with touch panels that can be plugged in and touched."""

import shutil
import struct
from collections import deque
from itertools import count
from types import SimpleNamespace

from kiosk.screen.stage.devices import (
    EV_ABS,
    EV_SYN,
    POSITION_X,
    POSITION_Y,
    SLOT,
    TRACKING_ID,
    Panels,
)

AXES = "260800000000003" if struct.calcsize("l") == 8 else "2608000 3"


class Device:
    """Stands in for `kivy.lib.mtdev.Device`. Its axes go from 0 to 1000, with y down."""

    def __init__(self):
        self.events, self.is_closed, self._ids = deque(), False, count()

    def down(self, slot, x, y):
        self.send((SLOT, slot), (TRACKING_ID, next(self._ids)), (POSITION_X, x), (POSITION_Y, y))

    def up(self, slot):
        self.send((SLOT, slot), (TRACKING_ID, -1))

    def send(self, *values):
        self.events += [SimpleNamespace(type=EV_ABS, code=c, value=v) for c, v in values]
        self.events.append(SimpleNamespace(type=EV_SYN, code=0, value=0))

    def get(self):
        return self.events.popleft() if self.events else None

    def get_abs(self, index):
        return SimpleNamespace(minimum=0, maximum=1000)

    def close(self):
        self.is_closed = True


class Machine:
    def __init__(self, root):
        self.root, self.devices, self._inputs = root, {}, count()
        self.panels = Panels(self.devices.__getitem__, root)
        for folder in ("sys/class/input", "dev/input"):
            (root / folder).mkdir(parents=True)

    def plug(self, node="event3", name="Panel", properties="2", axes=AXES):
        place = self.root / f"sys/devices/input{next(self._inputs)}" / node
        (place / "device/capabilities").mkdir(parents=True)
        for file, text in {
            "name": name,
            "properties": properties,
            "capabilities/abs": axes,
        }.items():
            (place / "device" / file).write_text(text + "\n")
        (self.root / "sys/class/input" / node).symlink_to(place)
        (self.root / "dev/input" / node).touch()
        return self.devices.setdefault(str(self.root / "dev/input" / node), Device())

    def unplug(self, node="event3"):
        link = self.root / "sys/class/input" / node
        shutil.rmtree(link.resolve())
        link.unlink()
        del self.devices[str(self.root / "dev/input" / node)]
