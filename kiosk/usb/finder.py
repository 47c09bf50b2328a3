"""Works out which plugged-in device each seat's button is on."""

from collections.abc import Mapping, Sequence

from kiosk.evdev import Node
from kiosk.rules.actions import Seat
from kiosk.settings import UsbButton


class Finder:
    """A device is known by its model and its port.

    One that has moved to another port is still found, unless a twin could be taken for it.
    """

    def __init__(self, buttons: Mapping[Seat, UsbButton]) -> None:
        self._buttons = buttons
        self._found: dict[tuple[str, str], Node] = {}
        """By the model and the port that were learned."""
        self._spare: set[Node] = set()
        """Twins that were seen beside the learned devices, and so are not they."""

    def find(self, nodes: Sequence[Node]) -> dict[Seat, Node]:
        learned = {seat: (button.model, button.port) for seat, button in self._buttons.items()}
        wanted = set(learned.values())
        found = {place: node for place, node in self._found.items() if node in nodes}
        found |= {(n.model, n.port): n for n in nodes if (n.model, n.port) in wanted}
        self._spare &= set(nodes)
        for model in {model for model, _ in wanted}:
            missing = [place for place in wanted - found.keys() if place[0] == model]
            others = {node for node in nodes if node.model == model} - {*found.values()}
            if not missing:
                self._spare |= others
            elif len(missing) == len(others - self._spare) == 1:
                (found[missing[0]],) = others - self._spare
        self._found = found
        return {seat: found[place] for seat, place in learned.items() if place in found}
