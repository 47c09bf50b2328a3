"""One player's cards."""

from collections.abc import Iterable

from kiosk.rules.cards import Card
from kiosk.rules.gringo.actions import Slot
from kiosk.rules.gringo.values import POINTS


class SlottedHand:
    """Slots never move: a card that leaves makes a gap, and a new one fills the lowest gap."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.slots: list[Card | None] = list(cards)

    def __bool__(self) -> bool:
        return any(self.slots)

    def at(self, slot: Slot) -> Card | None:
        return self.slots[slot - 1] if 1 <= slot <= len(self.slots) else None

    def put(self, slot: Slot, card: Card | None) -> None:
        self.slots[slot - 1] = card

    def add(self, card: Card) -> Slot:
        if all(self.slots):
            self.slots.append(None)
        slot = self.slots.index(None) + 1
        self.put(slot, card)
        return slot

    def cards(self) -> list[tuple[Slot, Card]]:
        return [(slot, card) for slot, card in enumerate(self.slots, 1) if card]

    def points(self) -> int:
        return sum(POINTS[card] for card in self.slots if card)

    def trimmed(self) -> list[Card | None]:
        """Without the gaps after its last card."""
        return self.slots[: max((slot for slot, _ in self.cards()), default=0)]
