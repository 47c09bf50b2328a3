"""What a player has picked and put aside, and the offer that follows from it."""

from collections import Counter
from functools import lru_cache

from kiosk.controls.offer import Arrangement, Choice
from kiosk.games.eleven.controls import turn
from kiosk.games.eleven.controls.drafts import (
    NOTHING,
    is_meld,
    layout_choices,
    layouts,
    still_needed,
)
from kiosk.games.eleven.controls.hand import Copy, in_order, numbered
from kiosk.games.eleven.controls.offer import (
    BY_RANK,
    BY_SUIT,
    CLEAR,
    DISCARD,
    LAY,
    PROPOSE,
    TAKE_BACK,
    Draft,
    ElevenOffer,
    Held,
)
from kiosk.games.eleven.controls.places import has_place, places
from kiosk.locale import Words, say
from kiosk.rules.cards import JOKER, Card, rank, suit
from kiosk.rules.eleven.finder import find_lay
from kiosk.rules.eleven.levels import Contract
from kiosk.rules.eleven.melds import MIN_TRIO, Cards
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Refused

Advice = tuple[Words, list[Choice], bool]
"""The prompt, the choices, and whether the prompt warns."""


class Choosing:
    """One open hand at one moment. Picks and drafts whose cards have gone are left out."""

    def __init__(
        self, view: ElevenView, kept: Arrangement, picked: list[Copy], *, hints: bool = True
    ) -> None:
        self.view, self._hints = view, hints
        self.is_down = view.seat in view.down
        self.can_play = turn.is_playing_cards(view, view.seat)
        self.hand = numbered(in_order(view, kept.order))
        self.loose = list(self.hand)
        self.drafted: list[list[Copy]] = []
        for draft in [] if self.is_down else kept.drafts:
            self._put_aside(draft)
        self.drafts = [tuple(each.card for each in draft) for draft in self.drafted]
        self.picked = [each for each in picked if each in self.loose]
        self.needed = still_needed(view.contract, self.drafts)

    def proposal(self) -> tuple[Cards, ...] | None:
        """A way to lay down. It builds on the drafts if it can."""
        if self.is_down:
            return None
        rest = _proposal(tuple(each.card for each in self.loose), self.needed)
        return (*self.drafts, *rest) if rest else _proposal(self.view.hand, self.view.contract)

    def layouts(self) -> list[Cards]:
        return layouts([each.card for each in self.picked], self.needed)

    def beside(self, step: int) -> Copy | None:
        """The neighbour of the one picked card."""
        index = self.loose.index(self.picked[0]) + step if len(self.picked) == 1 else -1
        return self.loose[index] if 0 <= index < len(self.loose) else None

    def offer(self) -> ElevenOffer:
        prompt, choices, warns = self._advice()
        return ElevenOffer(
            prompt=prompt,
            choices=tuple(choices),
            hand=tuple(map(self._held, self.loose)),
            drafts=tuple(
                Draft(tuple(map(self._held, draft)), ("back", index))
                for index, draft in enumerate(self.drafted)
            ),
            sorts=(Choice(say("By value"), BY_RANK), Choice(say("By suit"), BY_SUIT)),
            nudges=(
                Choice(say("Move left"), ("nudge", -1), enabled=bool(self.beside(-1))),
                Choice(say("Move right"), ("nudge", 1), enabled=bool(self.beside(1))),
            ),
            warns=warns,
        )

    def _put_aside(self, draft: Cards) -> None:
        if Counter(draft) - Counter(each.card for each in self.loose) or not is_meld(draft):
            return
        copies = []
        for card in draft:
            copies.append(max(each for each in self.loose if each.card == card))
            self.loose.remove(copies[-1])
        self.drafted.append(copies)

    def _held(self, each: Copy) -> Held:
        view = self.view
        old = view.hand.count(each.card) - view.new.count(each.card)
        fits = self.is_down and has_place(view, each.card)
        return Held(*each, ("card", *each), each in self.picked, each.copy >= old, fits)

    def _advice(self) -> Advice:
        if not self.view.playing:
            return "", [], False
        if len(self.picked) > 1:
            return self._for_several()
        if self.picked and self.can_play:
            return self._for_one(self.picked[0].card)
        if self.view.turn == self.view.seat and not self.can_play:
            return turn.prompt(self.view, self.view.seat), [], False
        return self._when_down() if self.is_down else self._when_collecting()

    def _for_several(self) -> Advice:
        clear = Choice(say("Put back"), CLEAR)
        try:
            melds = self.layouts()
        except Refused as refused:
            if self.can_play and _are_strangers([each.card for each in self.picked]):
                return (
                    say("Those two do not go together. To discard, pick just one."),
                    [clear],
                    False,
                )
            return refused.words, [clear], len(self.picked) >= MIN_TRIO
        choices = layout_choices(melds)
        if len(choices) > 1:
            prompt = say("Where does the joker go? Choose the run.")
        else:
            prompt = say("That works! Tap {make}, or pick more cards.", make=choices[0].label)
        return prompt, [clear, *choices], False

    def _for_one(self, card: Card) -> Advice:
        spots = places(self.view, card) if self.is_down else []
        discard = Choice(say("Discard"), DISCARD, main=not spots)
        if spots and spots[0].redeems:
            prompt = say("That card can be swapped for a joker on the table.")
            return prompt, [*spots, discard], False
        if spots:
            return say("Choose where it goes."), [*spots, discard], False
        if self.is_down:
            return say("That card fits nowhere on the table."), [discard], False
        return say("Discard it, or pick more cards for a trio or a run."), [discard], False

    def _when_down(self) -> Advice:
        if not self.can_play:
            return turn.prompt(self.view, self.view.seat), [], False
        if any(has_place(self.view, card) for card in self.view.hand):
            return say("Pick a marked card to add, or any card to discard."), [], False
        return say("Pick a card to discard."), [], False

    def _when_collecting(self) -> Advice:
        choices = [Choice(say("Take back"), TAKE_BACK)] if self.drafts else []
        can_lay = self.needed == NOTHING or (self._hints and self.proposal() is not None)
        if self.needed != NOTHING and can_lay:
            choices.append(Choice(say("Show me"), PROPOSE, main=True))
        elif can_lay and self.can_play:
            choices.append(Choice(say("Lay down"), LAY, main=True))
        return self._due(can_lay) if self.can_play else self._meanwhile(can_lay), choices, False

    def _due(self, can_lay: bool) -> Words:
        """What to do comes before how the hand stands, or the turn would look stuck."""
        melds = self.needed.in_words()
        if self.needed == NOTHING:
            return say("All there! Lay them down for everyone to see.")
        if can_lay and self.drafts:
            return say("Make {melds} too, or tap Show me.", melds=melds)
        if can_lay:
            return say("You have {melds}! Tap Show me.", melds=melds)
        if self.drafts:
            return say("Pick a card to discard. You still need {melds}.", melds=melds)
        return say("Pick a card to discard.")

    def _meanwhile(self, can_lay: bool) -> Words:
        melds = self.needed.in_words()
        if race := turn.prompt(self.view, self.view.seat):
            return race
        if self.needed == NOTHING:
            return say("All there! You can lay down on your turn.")
        if self.drafts:
            return say("You still need {melds}.", melds=melds)
        if can_lay:
            return say("You have {melds}!", melds=melds)
        return say("You need {melds}.", melds=melds)


def _are_strangers(cards: list[Card]) -> bool:
    """Two that share nothing are most likely a change of mind about what to discard."""
    ranks, suits = set(map(rank, cards)), set(map(suit, cards))
    return len(cards) == len(ranks) == len(suits) == 2 and JOKER not in cards


@lru_cache(maxsize=32)
def _proposal(hand: Cards, contract: Contract) -> tuple[Cards, ...] | None:
    """The search is slow, and is asked for again after every tap."""
    return find_lay(hand, contract)
