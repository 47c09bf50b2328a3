"""Inês at her controls, with her hand open unless a test closes it."""

from contextlib import contextmanager

import pytest

from kiosk.controls.offer import Arrangement, Situation
from kiosk.games.eleven.controls import ElevenControls
from kiosk.rules.game import Refused
from tests.rules.eleven.rig import INES, Match


class Player:
    def __init__(self, match, seat=INES):
        self.match, self.seat = match, seat
        self.controls = ElevenControls(seat)
        self.kept = Arrangement()
        self.is_open = True

    @property
    def view(self):
        return self.match.view(self.seat if self.is_open else 0)

    @property
    def now(self):
        return Situation(self.view, self.match.header.seats, self.kept)

    @property
    def offer(self):
        return self.controls.offer(self.now)

    @property
    def prompt(self):
        return str(self.offer.prompt)

    @property
    def labels(self):
        return [str(choice.label) for choice in self.offer.choices]

    @property
    def hand(self):
        return " ".join(held.card for held in self.offer.hand)

    @property
    def drafts(self):
        return [" ".join(held.card for held in draft.cards) for draft in self.offer.drafts]

    def tap(self, *tap):
        outcome = self.controls.tap(self.now, tap)
        if isinstance(outcome, Arrangement):
            self.kept = outcome
        elif outcome:
            ahead = self.match.game.ahead(outcome)
            for move in (outcome,) if ahead is None else ahead:
                self.match.do(move)
                self.controls.reset(move)
        return outcome

    def pick(self, cards):
        for card in cards.split():
            self.tap(*next(h.tap for h in self.offer.hand if h.card == card and not h.picked))

    def choose(self, label):
        [choice] = [c for c in (*self.offer.choices, *self.offer.sorts) if str(c.label) == label]
        return self.tap(*choice.tap)

    @contextmanager
    def is_refused(self, reason):
        before = self.offer
        with pytest.raises(Refused) as refused:
            yield
        assert reason in str(refused.value.words)
        assert self.offer == before


def with_card(hand, drawn="KC", **rules):
    """Inês has drawn."""
    match = Match(**rules).deal(ines=hand, stock=drawn)
    match.draw(INES)
    return Player(match)
