"""Where one deal stands, and what follows from that. `play` is what changes it."""

from collections import Counter
from dataclasses import dataclass, field

from kiosk.rules.actions import Seat
from kiosk.rules.cards import Card
from kiosk.rules.gringo.actions import Shape
from kiosk.rules.gringo.hand import SlottedHand
from kiosk.rules.gringo.house import House
from kiosk.rules.gringo.scoring import lowest
from kiosk.rules.gringo.values import Power
from kiosk.rules.gringo.view import Phase, Place, Seen
from kiosk.rules.scoring import Calls
from kiosk.rules.stock import Centre

HAND_SIZE = 4
NEAR_ROW = (3, 4)


@dataclass
class State:
    house: House
    hands: dict[Seat, SlottedHand]
    """In the order of the seats."""
    centre: Centre
    starter: Seat
    turn: Seat
    phase: Phase
    unready: tuple[Seat, ...] = ()
    turns: int = 0
    """How many have begun."""
    held: Card | None = None
    taken: bool = False
    blocker: Seat | None = None
    called_this_lap: bool = False
    tied: tuple[Seat, ...] = ()
    throws: dict[Seat, Shape] = field(default_factory=dict)
    rethrows: Counter[Seat] = field(default_factory=Counter)
    caller: Seat | None = None
    power: Power | None = None
    looking_at: Place | None = None
    calls: Calls = field(default_factory=Counter)

    @property
    def playing(self) -> bool:
        return self.phase not in ("waiting", "ended")

    @property
    def next(self) -> Seat | None:
        """The last lap ends short of the blocker."""
        following = next((seat for seat in self.hands if seat > self.turn), min(self.hands))
        return None if following == self.blocker or not self.playing else following

    @property
    def on_deck(self) -> Seat | None:
        """The next player, from a discard until their turn begins."""
        settling = self.phase in ("race", "throw", "show", "power", "look")
        return self.next if settling and not self.centre.has_run_out else None

    def asks(self) -> dict[Seat, tuple[str, ...]]:
        """Whether or not a shuffle must come first."""
        match self.phase:
            case "opening":
                return dict.fromkeys(self.unready, ("ready",))
            case "throw":
                return {seat: ("throw",) for seat in self.tied if seat not in self.throws}
            case "show" if self.caller:
                return {self.caller: ("show", "pass") if self.hands[self.caller] else ("pass",)}
            case "draw" | "hold" | "power" | "look":
                return {self.turn: self._asks_of_the_turn()}
        return {}

    def _asks_of_the_turn(self) -> tuple[str, ...]:
        has_cards = bool(self.hands[self.turn])
        if self.phase == "draw":
            take = ("take",) if self.house.take_discard and self.centre.pile else ()
            return ("draw", *take) if self.blocker else ("draw", *take, "block")
        if self.phase == "hold":
            into_hand = "swap" if has_cards else "keep"
            return (into_hand,) if self.taken else ("discard", into_hand)
        if self.phase == "power":
            return ("trade" if self.power == "jack" else "look", "pass")
        return ("trade", "pass") if self.power == "king" and has_cards else ("pass",)

    def power_has_a_target(self) -> bool:
        own = bool(self.hands[self.turn])
        others = any(h for seat, h in self.hands.items() if seat not in (self.turn, self.blocker))
        return {"jack": own and others, "queen": own, "king": others, None: False}[self.power]

    def seen_by(self, seat: Seat) -> tuple[Seen, ...]:
        if self.phase == "ended":
            places = [
                Place(owner, slot) for owner, h in self.hands.items() for slot, _ in h.cards()
            ]
        elif seat in self.unready:
            places = [Place(seat, slot) for slot in NEAR_ROW]
        elif self.looking_at and seat == self.turn:
            places = [self.looking_at]
        else:
            return ()
        return tuple(Seen(o, slot, card) for o, slot in places if (card := self.hands[o].at(slot)))

    def points(self) -> dict[Seat, int]:
        return {seat: hand.points() for seat, hand in self.hands.items()}

    def winners(self) -> tuple[Seat, ...]:
        return lowest(self.points())
