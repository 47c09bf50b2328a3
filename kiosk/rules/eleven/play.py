"""One level, from its deal to its last card.

Each move is checked in full before anything changes. A refusal may be read out at the table, so
it never names a card of a hand.
"""

from collections import Counter
from collections.abc import Sequence

from kiosk.locale import Phrase, say
from kiosk.rules.actions import Action, Deal, Draw, Move, Pass, Race, Seat, Shuffle, Take
from kiosk.rules.cards import JOKER, Card
from kiosk.rules.eleven.actions import Add, Discard, Lay, Redeem
from kiosk.rules.eleven.events import Added, Claimed, Discarded, Laid, Passed, Redeemed, Unclaimed
from kiosk.rules.eleven.house import House
from kiosk.rules.eleven.levels import CONTRACTS, REBUILDS, Contract
from kiosk.rules.eleven.melds import Meld, read_meld
from kiosk.rules.eleven.view import Phase
from kiosk.rules.game import Event, Refused
from kiosk.rules.stock import Centre, Drew, Got, Took, clockwise


class Level:
    def __init__(self, number: int, house: House, deal: Deal, first: Seat) -> None:
        self.number = number
        self.contract = CONTRACTS[number]
        self.house = house
        self.hands = {seat: list(deal.hands[seat]) for seat in sorted(deal.hands)}
        self.new: dict[Seat, list[Card]] = {seat: [] for seat in self.hands}
        self.centre = Centre(deal.stock, REBUILDS)
        self.melds: list[Meld] = []
        self.down: list[Seat] = []
        self.phase: Phase = "draw"
        self.turn = first
        self.discarder: Seat | None = None
        self.racers: tuple[Seat, ...] = ()
        self.step = 0
        """Counts the moves, but not the passes: a claim and the draw after it are one step."""

    def apply(self, action: Action) -> list[Event]:
        self.centre.check_order(action)
        if isinstance(action, Shuffle):
            return [self.centre.shuffle(action)]
        events = self._race(action.seats) if isinstance(action, Race) else self._move(action)
        must_draw = self.phase == "draw"
        if not all(self.hands.values()) or (must_draw and self.centre.has_run_out):
            self.phase, self.racers = "ended", ()
        return events

    def asks(self) -> tuple[str, ...]:
        """Of the player whose turn it is."""
        if self.phase in ("race", "ended") or self.centre.needs_shuffle:
            return ()
        if self.phase == "offer":
            return ("take", "pass")
        if self.phase == "draw":
            return ("draw",)
        if self.turn not in self.down:
            return ("lay", "discard")
        return ("add", "redeem", "discard") if self.house.joker_swap else ("add", "discard")

    def _move(self, move: Action) -> list[Event]:
        if isinstance(move, Move) and move.seat != self.turn:
            raise Refused(say("It is not your turn."))
        match move:
            case Pass():
                return self._pass()
            case Draw():
                events = self._draw()
            case Take():
                events = self._take()
            case Lay():
                events = self._lay(move)
            case Add():
                events = self._add(move)
            case Redeem():
                events = self._redeem(move)
            case Discard():
                events = self._discard(move.card)
            case _:
                raise Refused(say("That is not a move of Eleven."))
        self.step += 1
        return events

    def _draw(self) -> list[Event]:
        if self.phase == "offer":
            raise Refused(say("First take the discard, or pass."))
        if self.phase == "race":
            raise Refused(say("Wait: the others may still claim the discard."))
        if self.phase == "play":
            raise Refused(say("You already have your card for this turn."))
        self.phase = "play"
        return [Drew(self.turn), self._from_stock(self.turn)]

    def _take(self) -> list[Event]:
        if self.phase != "offer":
            raise Refused(why_not_take(self.phase, self.turn in self.down, self.centre.top))
        self.phase, self.racers = "play", ()
        return [Took(self.turn, self._give(self.turn, self.centre.pile.pop()))]

    def _pass(self) -> list[Event]:
        if self.phase != "offer":
            raise Refused(say("No discard is being offered to you."))
        self.phase = "race" if self.racers else "draw"
        return [Passed(self.turn, self.centre.pile[-1])]

    def _race(self, pressed: Sequence[Seat]) -> list[Event]:
        self._check_race(pressed)
        winner = next((seat for seat in self.racers if seat in pressed), None)
        self.phase, self.racers = "draw", ()
        if winner is None:
            return [Unclaimed(self.centre.pile[-1])]
        card = self._give(winner, self.centre.pile.pop())
        penalty = self.house.claim_penalty and bool(self.centre.stock)
        claimed = Claimed(winner, card, tied=len(pressed) > 1, penalty=penalty)
        return [claimed, self._from_stock(winner)] if penalty else [claimed]

    def _check_race(self, pressed: Sequence[Seat]) -> None:
        if self.phase == "offer":
            raise Refused(say("The next player has priority, and has not chosen yet."))
        if self.phase != "race":
            raise Refused(say("There is no discard to race for."))
        for seat in pressed:
            if seat not in self.racers:
                raise Refused(say("Seat {seat} may not race for this discard.", seat=seat))
        if len(set(pressed)) < len(pressed):
            raise Refused(say("A race names each seat once."))

    def _lay(self, lay: Lay) -> list[Event]:
        self._check_has_card()
        if self.turn in self.down:
            raise Refused(say("You are already down: now add cards to the melds on the table."))
        cards = [card for meld in lay.melds for card in meld]
        if Counter(cards) - Counter(self.hands[self.turn]):
            raise Refused(say("You do not hold all of those cards."))
        melds = [read_meld(self.turn, meld) for meld in lay.melds]
        trios = sum(meld.kind == "trio" for meld in melds)
        if Contract(trios, len(melds) - trios) != self.contract:
            raise Refused(say("This level needs exactly {melds}.", melds=self.contract.in_words()))
        for card in cards:
            self._remove(card)
        self.melds += melds
        self.down.append(self.turn)
        return [Laid(self.turn, lay.melds)]

    def _add(self, add: Add) -> list[Event]:
        meld = self._meld_for(add).with_added(add.card, add.end)
        self.melds[add.meld - 1] = meld
        self._remove(add.card)
        end = add.end if meld.kind == "run" else None
        return [Added(self.turn, add.card, add.meld, meld.owner, meld.kind, end)]

    def _redeem(self, redeem: Redeem) -> list[Event]:
        if not self.house.joker_swap:
            raise Refused(say("A joker stays where it was laid."))
        meld = self._meld_for(redeem).with_redeemed(redeem.card)
        self.melds[redeem.meld - 1] = meld
        self._remove(redeem.card)
        self._give(self.turn, JOKER)
        return [Redeemed(self.turn, redeem.card, redeem.meld, meld.owner)]

    def _discard(self, card: Card) -> list[Event]:
        self._check_has_card()
        self._check_holds(card)
        self._remove(card)
        self.centre.pile.append(card)
        self.new[self.turn].clear()
        self.discarder = self.turn
        self.turn, *others, _ = clockwise(self.hands, self.discarder + 1)
        self.racers = tuple(seat for seat in others if seat not in self.down)
        if self.turn not in self.down:
            self.phase = "offer"
        else:
            self.phase = "race" if self.racers else "draw"
        return [Discarded(self.discarder, card)]

    def _meld_for(self, move: Add | Redeem) -> Meld:
        self._check_has_card()
        if self.turn not in self.down:
            raise Refused(say("Lay down your own melds first."))
        self._check_holds(move.card)
        if not 1 <= move.meld <= len(self.melds):
            raise Refused(say("There is no such meld on the table."))
        return self.melds[move.meld - 1]

    def _check_has_card(self) -> None:
        if self.phase != "play":
            raise Refused(say("Get a card first."))

    def _check_holds(self, card: Card) -> None:
        if card not in self.hands[self.turn]:
            raise Refused(say("You do not hold that card."))

    def _from_stock(self, seat: Seat) -> Got:
        return Got(seat, self._give(seat, self.centre.stock.pop()))

    def _give(self, seat: Seat, card: Card) -> Card:
        self.hands[seat].append(card)
        self.new[seat].append(card)
        return card

    def _remove(self, card: Card) -> None:
        self.hands[self.turn].remove(card)
        if card in self.new[self.turn]:
            self.new[self.turn].remove(card)


def why_not_take(phase: Phase, is_down: bool, top: Card | None) -> Phrase:
    """For the player whose turn it is, when the discard is not on offer to them."""
    if phase == "play":
        return say("You already have your card for this turn.")
    if is_down:
        return say("You are down, so you cannot take discards.")
    if top is None:
        return say("There is no discard to take: draw from the stock.")
    return say("That discard can no longer be taken: draw from the stock.")
