"""A seat's controls in Gringo.

Its taps are STOCK, PILE, ("slot", owner, slot), ("player", seat) to choose whose cards to aim at,
("throw", shape), ("confirm",), ("back",), and the `do` of a move that needs nothing more.
"""

from collections.abc import Callable

from msgspec.structs import replace

from kiosk.controls.offer import (
    PILE,
    STOCK,
    UNDO,
    Choice,
    Controls,
    Instead,
    Offer,
    Outcome,
    Situation,
    Tap,
)
from kiosk.games.gringo.tips import tip
from kiosk.locale import Words, say
from kiosk.rules.actions import Draw, Move, Pass, Seat, Take
from kiosk.rules.game import Names, Refused
from kiosk.rules.gringo import actions as do
from kiosk.rules.gringo.telling import SHAPE_NAMES
from kiosk.rules.gringo.view import GringoView, Place
from kiosk.rules.words import a_rank

CONFIRM: Tap = ("confirm",)
READY: Tap = ("ready",)
BACK: Tap = ("back",)

_PLAIN: dict[Tap, Callable[[Seat], Move]] = {
    STOCK: Draw,
    READY: do.Ready,
    ("block",): do.Block,
    ("discard",): do.Discard,
    ("keep",): do.Keep,
    ("take",): Take,
    ("pass",): Pass,
}
_DRAW = Choice(say("Draw"), STOCK, main=True)
_SKIP = Choice(say("No, thanks"), ("pass",))
_THROWS = tuple(Choice(name, ("throw", shape), main=True) for shape, name in SHAPE_NAMES.items())
_EXCHANGE = Choice(say("Exchange"), CONFIRM, main=True)


class GringoOffer(Offer, frozen=True, kw_only=True):
    tappable: frozenset[Place] = frozenset()
    picked: frozenset[Place] = frozenset()
    opponent: Seat | None = None
    """Whose cards are laid out to choose from."""
    pointed: frozenset[Place] = frozenset()
    """Those that a lesson is about."""


class GringoControls(Controls):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._moment: object = None
        self._own: Place | None = None
        self._other: Place | None = None
        self._opponent: Seat | None = None

    def offer(self, now: Situation) -> GringoOffer:
        self._keep_up(now.view)
        tip_now = "" if now.card_is_coming else tip(now.view, self.seat)
        if now.slip:
            return GringoOffer(choices=(Choice(say("Unblock"), UNDO),), tip=tip_now)
        return replace(self._offer(now.view, now.names), tip=tip_now)

    def _offer(self, view: GringoView, names: Names) -> GringoOffer:
        asked = view.asks.get(self.seat, ())
        if not asked:
            waiting = say("Chosen. Waiting for the others") if self.seat in view.thrown else ""
            return GringoOffer(prompt=waiting, choices=(_DRAW,) if self._is_next(view) else ())
        match view.phase:
            case "opening":
                ready = Choice(say("Ready"), READY, main=True)
                prompt = say("Look at your two near cards, and remember them")
                return GringoOffer(prompt=prompt, choices=(ready,))
            case "draw":
                return self._to_draw(asked)
            case "hold":
                return self._to_place(view, asked)
            case "throw":
                return GringoOffer(prompt=say("A tie! Choose in secret"), choices=_THROWS)
            case "show":
                return self._to_show(view)
        return self._to_use_power(view, asked, names)

    def tap(self, now: Situation, tap: Tap) -> Outcome:
        view: GringoView = now.view
        self._keep_up(view)
        match tap:
            case ("slot", int(owner), int(slot)) if owner in view.slots:
                return self._tap_slot(now, Place(owner, slot))
            case ("player", int(owner)) if owner in view.slots:
                self._opponent = owner
                return None
            case ("throw", "rock" | "paper" | "scissors" as shape):
                return do.Throw(self.seat, shape)
            case ("back",):
                self._other = self._opponent = None
                return None
            case ("confirm",):
                return self._confirm(view)
        if tap == UNDO and now.slip:
            return Instead(None)
        if tap == PILE:
            return do.Discard(self.seat) if view.holding else Take(self.seat)
        if tap == STOCK and self._is_next(view) and view.asks.get(self.seat):
            raise Refused(say("That does nothing now."))
        if tap in _PLAIN:
            return _PLAIN[tap](self.seat)
        raise Refused(say("That does nothing now."))

    def _keep_up(self, view: GringoView) -> None:
        """What was picked is forgotten once the game moves on."""
        moment = view.deal, view.turn, view.phase, view.stock
        if moment != self._moment:
            self._moment, self._own, self._other, self._opponent = moment, None, None, None

    def _is_next(self, view: GringoView) -> bool:
        """From a discard until its turn begins, the next seat may draw early."""
        return view.next == self.seat and view.phase not in ("opening", "draw", "hold")

    def _own_places(self, view: GringoView) -> frozenset[Place]:
        return frozenset(Place(self.seat, slot) for slot in view.filled(self.seat))

    def _to_draw(self, asked: tuple[str, ...]) -> GringoOffer:
        choices = [_DRAW]
        if "take" in asked:
            choices.append(Choice(say("Take the discard"), ("take",)))
        if "block" not in asked:
            return GringoOffer(prompt=say("Your last turn: draw a card"), choices=tuple(choices))
        choices.append(Choice(say("Block"), ("block",), hold=True))
        prompt = say("Your turn: draw a card, or block if yours are low")
        return GringoOffer(prompt=prompt, choices=tuple(choices))

    def _to_place(self, view: GringoView, asked: tuple[str, ...]) -> GringoOffer:
        choices = [Choice(say("Swap"), CONFIRM, main=True)] if self._own else []
        if "keep" in asked:
            choices.append(Choice(say("Keep"), ("keep",), main=True))
        if "discard" in asked:
            choices.append(Choice(say("Discard"), ("discard",), main=not choices))
        if "swap" not in asked:
            prompt = say("You have no cards: you may keep this one")
        elif self._own:
            prompt = say("Swap it for your card {slot}?", slot=self._own.slot)
        elif "discard" in asked:
            prompt = say("Look at it. Tap a card to swap, or discard it")
        else:
            prompt = say("Tap the card that it replaces")
        return GringoOffer(
            prompt=prompt,
            choices=tuple(choices),
            tappable=self._own_places(view),
            picked=frozenset(filter(None, [self._own])),
        )

    def _to_show(self, view: GringoView) -> GringoOffer:
        return GringoOffer(
            prompt=say("Show {rank}: tap your card", rank=a_rank(view.top or "")),
            choices=(Choice(say("Give up (+1\u00a0card)"), ("pass",)),),
            tappable=self._own_places(view),
        )

    def _to_use_power(self, view: GringoView, asked: tuple[str, ...], names: Names) -> GringoOffer:
        if view.phase == "look":
            return self._to_end_look(view, asked)
        if view.power == "queen":
            prompt = say("Queen: tap one of your cards to look at it")
            return GringoOffer(prompt=prompt, choices=(_SKIP,), tappable=self._own_places(view))
        opponents = tuple(dict.fromkeys(place.owner for place in view.targets()))
        opponent = opponents[0] if len(opponents) == 1 else self._opponent
        own = self._own_places(view) if view.power == "jack" else frozenset()
        choices = [_EXCHANGE] if self._own and self._other else []
        if opponent not in opponents:
            choices += [Choice(names[each], ("player", each), main=True) for each in opponents]
        elif len(opponents) > 1:
            choices.append(Choice(say("Another player"), BACK))
        return GringoOffer(
            prompt=self._aiming_prompt(view),
            choices=(*choices, _SKIP),
            tappable=own.union(view.targets()),
            picked=frozenset(filter(None, [self._own, self._other])),
            opponent=opponent if opponent in opponents else None,
        )

    def _aiming_prompt(self, view: GringoView) -> Words:
        if view.power == "king":
            return say("King: choose another player's card to look at")
        if self._own and self._other:
            return say("Exchange these two cards?")
        if self._own:
            return say("Jack: now choose another player's card")
        if self._other:
            return say("Jack: now tap one of your cards")
        return say("Jack: exchange with another player, no peeking")

    def _to_end_look(self, view: GringoView, asked: tuple[str, ...]) -> GringoOffer:
        if "trade" not in asked:
            done = Choice(say("Put it back"), ("pass",), main=True)
            return GringoOffer(prompt=say("Look at the card, and remember it"), choices=(done,))
        leave = Choice(say("Leave it"), ("pass",), main=not self._own)
        return GringoOffer(
            prompt=say("Exchange these two cards?")
            if self._own
            else say("Look at it. To take it, tap one of your cards"),
            choices=(_EXCHANGE, leave) if self._own else (leave,),
            tappable=self._own_places(view),
            picked=frozenset(filter(None, [self._own])),
        )

    def _tap_slot(self, now: Situation, place: Place) -> Outcome:
        view: GringoView = now.view
        asked, is_own = view.asks.get(self.seat, ()), place.owner == self.seat
        if place.slot not in view.filled(place.owner):
            raise Refused(say("There is no card in slot {slot}.", slot=place.slot))
        if "show" in asked and is_own:
            return do.Show(self.seat, place.slot)
        if "look" in asked:
            return do.Look(self.seat, *place)
        if is_own and ("swap" in asked or "trade" in asked):
            self._own = place
        elif "trade" in asked and view.phase == "power" and place in view.targets():
            self._other, self._opponent = place, place.owner
        elif view.phase == "opening":
            raise Refused(say("The cards stay face down. {look}.", look=now.how_to_look))
        else:
            raise Refused(self._why_not(view, place))
        return None

    def _why_not(self, view: GringoView, place: Place) -> Words:
        if view.phase == "race":
            return say("Press your button first, and then show the card.")
        if not view.asks.get(self.seat):
            return say("Wait for your turn.")
        if view.phase == "draw":
            return say("Draw a card first.")
        if view.phase == "power" and place.owner == view.blocker:
            return say("The blocker's cards are safe from Jacks and Kings.")
        return say("That card cannot be chosen now.")

    def _confirm(self, view: GringoView) -> Move:
        other = view.looking_at or self._other
        if self._own and view.phase == "hold":
            return do.Swap(self.seat, self._own.slot)
        if self._own and other:
            return do.Trade(self.seat, self._own.slot, *other)
        raise Refused(say("Choose the cards first."))
