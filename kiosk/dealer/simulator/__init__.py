"""A dealer for people who have none: a twin of the firmware, driving a model of the mechanism."""

from kiosk.dealer.simulator.machine import Machine
from kiosk.dealer.simulator.mechanism import Mechanism
from kiosk.dealer.simulator.terminal import Simulator
from kiosk.dealer.simulator.twin import Twin

__all__ = ["Machine", "Mechanism", "Simulator", "Twin"]
