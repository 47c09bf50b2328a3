"""Linux's input devices, for the USB buttons and the touch panel: the only importer of libevdev."""

from kiosk.evdev.device import Device, Packet
from kiosk.evdev.nodes import Node, Nodes

__all__ = ["Device", "Node", "Nodes", "Packet"]
