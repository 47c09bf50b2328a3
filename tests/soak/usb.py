"""USB buttons for four of the seats, on two devices, beside the wired ones."""

from kiosk.evdev import Nodes
from kiosk.settings import UsbButton
from kiosk.settings.structs import UsbSettings
from tests.gadgets import BUZZ, ENCODER
from tests.soak.fingers import wait

INTERVAL_MS = 2
"""No other kind of button is off by this much, so it shows which presses were theirs."""
_DEVICES = {"usb-1": ENCODER, "usb-2": BUZZ}
_SWITCHES = {
    1: ("usb-1", "BTN_TRIGGER"),
    2: ("usb-1", "BTN_TOP"),
    3: ("usb-2", "BTN_TRIGGER_HAPPY1"),
    4: ("usb-2", "BTN_TRIGGER_HAPPY6"),
}


class UsbDevices:
    seats = frozenset(_SWITCHES)

    def __init__(self, ports):
        self._ports = ports
        self._plugged = {port: self._plug(port) for port in _DEVICES}
        models = {node.port: node.model for node in Nodes().scan()}
        buttons = (UsbButton(switch, models[port], port) for port, switch in _SWITCHES.values())
        self.settings = UsbSettings(*buttons)

    def press(self, seat, seconds):
        port, switch = _SWITCHES[seat]
        if gadget := self._plugged.get(port):
            gadget.send((switch, 1))
            yield from wait(seconds)
            gadget.send((switch, 0))

    def unplug_one(self, rng):
        port = rng.choice(list(_DEVICES))
        if gadget := self._plugged.pop(port, None):
            self._ports.unplug(gadget)
            yield from wait(rng.uniform(0, 0.5))
            self._plugged[port] = self._plug(port)

    def _plug(self, port):
        return self._ports.plug(_DEVICES[port], port, f"{INTERVAL_MS}ms")
