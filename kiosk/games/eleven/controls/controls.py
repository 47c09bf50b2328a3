"""One seat's taps in Eleven, turned into moves."""

from msgspec.structs import replace

from kiosk.controls.offer import (
    PILE,
    STOCK,
    UNDO,
    Arrangement,
    Caution,
    Choice,
    Controls,
    Instead,
    Outcome,
    Situation,
    Tap,
)
from kiosk.games.eleven.controls import places, turn
from kiosk.games.eleven.controls.choosing import Choosing
from kiosk.games.eleven.controls.drafts import NOTHING
from kiosk.games.eleven.controls.hand import Copy, moved, numbered
from kiosk.games.eleven.controls.offer import ElevenOffer
from kiosk.locale import say
from kiosk.rules.actions import Move, Seat
from kiosk.rules.cards import Card, by_rank, by_suit
from kiosk.rules.eleven.actions import Discard, Lay
from kiosk.rules.eleven.melds import Cards
from kiosk.rules.eleven.telling import level_name
from kiosk.rules.game import Refused


class ElevenControls(Controls):
    """Cards can be sorted, picked and put aside at any time, out of turn too."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._deal = 0
        self._picked: list[Copy] = []

    def offer(self, now: Situation) -> ElevenOffer:
        view = replace(now.view, racers=()) if now.race_is_won else now.view
        offer = ElevenOffer(prompt=turn.prompt(view, self.seat))
        if view.seat == self.seat:
            offer = self._choosing(now).offer()
        to_get = turn.choices(view, self.seat, None if now.card_is_coming else view.top)
        to_get += [Choice(say("Elsewhere"), UNDO)] if places.next_place(now.slip) else []
        tip, needs = turn.tip(view, self.seat), level_name(view.level)
        return replace(offer, choices=(*offer.choices, *to_get), tip=tip, needs=needs)

    def tap(self, now: Situation, tap: Tap) -> Outcome:
        if not now.view.playing:
            raise Refused(say("No level is being played."))
        if tap == UNDO and (add := places.next_place(now.slip)):
            return Instead(add)
        before = self._picked
        try:
            return self._tap(now, tap)
        except Refused:
            self._picked = before
            raise

    def caution(self, now: Situation, move: Move) -> Caution | None:
        words = places.discard_warning(now.view, move.card) if isinstance(move, Discard) else None
        return Caution(words, say("Discard"), say("Keep it")) if words else None

    def reset(self, after: Move | None) -> None:
        self._picked = []

    def _choosing(self, now: Situation) -> Choosing:
        view, kept = now.view, now.arrangement
        if view.deal != self._deal:
            self._deal, self._picked = view.deal, []
        return Choosing(view, kept, self._picked, hints=now.wants_hints)

    def _tap(self, situation: Situation, tap: Tap) -> Outcome:
        view, kept = situation.view, situation.arrangement
        if tap == STOCK:
            return turn.draw(view, self.seat)
        if tap == PILE and not turn.is_playing_cards(view, self.seat):
            return turn.take(view, self.seat)
        if view.seat != self.seat:
            raise Refused(say("Touch your cards to see them and play."))
        now = self._choosing(situation)
        match tap:
            case ("sort", "rank" | "suit" as way):
                order = sorted(view.hand, key=by_rank if way == "rank" else by_suit)
                return replace(kept, order=tuple(order))
            case ("move", str(card), int(copy), str(other), int(other_copy)):
                onto = _held(now.loose, other, other_copy)
                return self._move(now, _held(now.loose, card, copy), onto)
            case ("nudge", -1 | 1 as step) if neighbour := now.beside(int(step)):
                return self._move(now, now.picked[0], neighbour)
            case ("drop", str(card), int(copy), "pile" | "meld" as target, *where):
                self._picked = [_held(now.loose, card, copy)]
                return _move_for(self._choosing(situation), (target, *where))
            case ("card", str(card), int(copy)):
                self._picked = _toggled(now, _held(now.loose, card, copy))
                return None
            case ("clear" | "make" | "propose" | "back", *_):
                drafts, self._picked = tuple(_drafts_after(now, tap)), []
                return None if drafts == kept.drafts else replace(kept, drafts=drafts)
        return _move_for(now, tap)

    def _move(self, now: Choosing, card: Copy, onto: Copy) -> Arrangement:
        """Twins are numbered from the left, so the picks are numbered anew with them."""
        order = moved(now.loose, card, onto) + [each for draft in now.drafted for each in draft]
        renumbered = dict(zip(order, numbered(each.card for each in order), strict=True))
        self._picked = [renumbered[each] for each in now.picked]
        return Arrangement(tuple(each.card for each in order), tuple(now.drafts))


def _drafts_after(now: Choosing, tap: Tap) -> list[Cards]:
    match tap:
        case ("clear",):
            return now.drafts
        case ("make", int(index)) if not now.is_down and 0 <= index < len(now.layouts()):
            return [*now.drafts, now.layouts()[index]]
        case ("propose",) if not now.is_down:
            return _proposed(now)
        case ("back",):
            return []
        case ("back", int(index)) if 0 <= index < len(now.drafts):
            return now.drafts[:index] + now.drafts[index + 1 :]
    raise _not_on_offer()


def _move_for(now: Choosing, tap: Tap) -> Move:
    match tap:
        case ("lay",):
            return _lay(now)
        case ("pile",) | ("discard",):
            return Discard(now.view.seat, _one_card(now))
        case ("meld", int(number)):
            return places.put(now.view, _card_to_add(now), number, None)
        case ("meld", int(number), "low" | "high" as end):
            return places.put(now.view, _card_to_add(now), number, end)
        case ("redeem", int(number)):
            return places.redeem(now.view, _card_to_add(now), number)
    raise _not_on_offer()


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
