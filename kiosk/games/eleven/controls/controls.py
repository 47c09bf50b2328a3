"""One seat's taps in Eleven, turned into moves."""

from kiosk.controls.offer import PILE, STOCK, Arranged, Outcome, Tap
from kiosk.games.eleven.controls import places, turn
from kiosk.games.eleven.controls.choosing import Choosing
from kiosk.games.eleven.controls.drafts import NOTHING
from kiosk.games.eleven.controls.hand import Copy, moved
from kiosk.games.eleven.controls.offer import ElevenOffer
from kiosk.locale import say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.cards import Card, by_rank, by_suit
from kiosk.rules.eleven.actions import Discard, Lay
from kiosk.rules.eleven.melds import Cards
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Refused


class ElevenControls:
    """Cards can be sorted, picked and put aside at any time, out of turn too."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._deal = 0
        self._picked: list[Copy] = []
        self._drafts: list[Cards] = []
        self._is_warned = False

    def offer(self, view: ElevenView, order: Cards) -> ElevenOffer:
        if view.seat == self._seat:
            return self._choosing(view, order).offer(self._is_warned)
        return ElevenOffer(
            prompt=turn.prompt(view, self._seat),
            choices=tuple(turn.choices(view, self._seat)),
            needs=level_name(view.level),
        )

    def tap(self, view: ElevenView, order: Cards, tap: Tap) -> Outcome:
        if not view.playing:
            raise Refused(say("No level is being played."))
        before = self._picked, self._drafts, self._is_warned
        try:
            outcome = self._tap(view, order, tap)
        except Refused:
            self._picked, self._drafts, self._is_warned = before
            raise
        if isinstance(outcome, Move):
            # Also on getting a card, or a second tap there could discard what was picked before.
            self._pick([])
        return outcome

    def _choosing(self, view: ElevenView, order: Cards) -> Choosing:
        if view.deal != self._deal:
            self._deal, self._picked, self._drafts = view.deal, [], []
        return Choosing(view, order, self._picked, self._drafts)

    def _tap(self, view: ElevenView, order: Cards, tap: Tap) -> Outcome:
        if tap == STOCK:
            return turn.draw(view, self._seat)
        if tap == PILE and not turn.is_playing_cards(view, self._seat):
            return turn.take(view, self._seat)
        if view.seat != self._seat:
            raise Refused(say("Touch your cards to see them and play."))
        now = self._choosing(view, order)
        match tap:
            case ("sort", "rank" | "suit" as way):
                return Arranged(tuple(sorted(view.hand, key=by_rank if way == "rank" else by_suit)))
            case ("move", str(card), int(copy), str(other), int(other_copy)):
                onto = _held(now.hand, other, other_copy)
                return Arranged(moved(now.hand, _held(now.hand, card, copy), onto))
            case ("drop", str(card), int(copy), "pile" | "meld" as target, *where):
                self._pick([_held(now.loose, card, copy)])
                return self._play(self._choosing(view, order), (target, *where))
            case ("card" | "clear" | "make" | "propose" | "back", *_):
                self._prepare(now, tap)
                return None
        return self._play(now, tap)

    def _prepare(self, now: Choosing, tap: Tap) -> None:
        picked: list[Copy] = []
        match tap:
            case ("card", str(card), int(copy)):
                picked = _toggled(now, _held(now.loose, card, copy))
            case ("clear",):
                pass
            case ("make", int(index)) if not now.is_down and 0 <= index < len(now.layouts()):
                self._drafts = [*now.drafts, now.layouts()[index]]
            case ("propose",) if not now.is_down:
                self._drafts = _proposed(now)
            case ("back",):
                self._drafts = []
            case ("back", int(index)) if 0 <= index < len(now.drafts):
                self._drafts = now.drafts[:index] + now.drafts[index + 1 :]
            case _:
                raise _not_on_offer()
        self._pick(picked)

    def _play(self, now: Choosing, tap: Tap) -> Move | None:
        view = now.view
        match tap:
            case ("lay",):
                return _lay(now)
            case ("pile",) | ("discard",):
                return self._discard(view, _one_card(now), is_sure=False)
            case ("anyway",):
                return self._discard(view, _one_card(now), is_sure=self._is_warned)
            case ("meld", int(number)):
                return places.put(view, _card_to_add(now), number, None)
            case ("meld", int(number), "low" | "high" as end):
                return places.put(view, _card_to_add(now), number, end)
            case ("redeem", int(number)):
                return places.redeem(view, _card_to_add(now), number)
        raise _not_on_offer()

    def _discard(self, view: ElevenView, card: Card, is_sure: bool) -> Discard | None:
        if is_sure or not places.discard_warning(view, card):
            return Discard(self._seat, card)
        self._is_warned = True
        return None

    def _pick(self, picked: list[Copy]) -> None:
        self._picked, self._is_warned = picked, False


def _held(among: list[Copy], card: Card, copy: int) -> Copy:
    if (card, copy) not in among:
        raise Refused(say("You do not hold that card."))
    return Copy(card, copy)


def _toggled(now: Choosing, card: Copy) -> list[Copy]:
    """Once down, cards are played one at a time, so a pick replaces the last."""
    if card in now.picked:
        return [each for each in now.picked if each != card]
    return [card] if now.is_down else [*now.picked, card]


def _proposed(now: Choosing) -> list[Cards]:
    if melds := now.proposal():
        return list(melds)
    raise Refused(say("You do not have {melds} yet.", melds=now.view.contract.in_words()))


def _lay(now: Choosing) -> Lay:
    turn.check_has_card(now.view, now.view.seat)
    if now.is_down:
        raise Refused(say("You are already down: now add cards to the melds on the table."))
    if now.needed != NOTHING:
        raise Refused(say("You still need {melds}.", melds=now.needed.in_words()))
    return Lay(now.view.seat, tuple(now.drafts))


def _one_card(now: Choosing) -> Card:
    turn.check_has_card(now.view, now.view.seat)
    if len(now.picked) != 1:
        raise Refused(say("First pick exactly one card."))
    return now.picked[0].card


def _card_to_add(now: Choosing) -> Card:
    turn.check_has_card(now.view, now.view.seat)
    if not now.is_down:
        raise Refused(say("Lay down your own melds first."))
    return _one_card(now)


def _not_on_offer() -> Refused:
    return Refused(say("That cannot be done now."))
