"""The memory help shows a card only to its owner, who has seen it, and only while it stays."""

from random import Random

import pytest

from kiosk.games import GAMES, RULEBOOKS
from kiosk.rules.gringo.events import Miscalled, Saw
from kiosk.rules.stock import Got, Took
from tests.rules.gringo.subject import GRINGO
from tests.rules.harness import legal_action, random_header


def shown_to(seat, event):
    is_its_own = isinstance(event, Took | Miscalled) and event.seat == seat
    return is_its_own or (isinstance(event, Got | Saw) and event.is_for(seat))


@pytest.mark.parametrize("seed", range(30))
def test_it_shows_exactly_the_own_cards_that_were_seen_and_have_not_left(seed):
    rng = Random(seed)
    header = random_header("gringo", rng)
    game, events = RULEBOOKS.start(header), []
    seen = {seat: set() for seat in header.seats}
    while not events or game.view(0).playing:
        news = game.apply(legal_action(GRINGO, game, rng))
        events += news
        for seat, hand in game.position().hands.items():
            view, glimpsed = game.view(seat), {e.card for e in news if shown_to(seat, e)}
            in_sight = {view.drawn if view.turn == seat else None, *(s.card for s in view.seen)}
            seen[seat] = (seen[seat] | glimpsed) & {*hand, *in_sight}
            own = {(seat, slot, card) for slot, card in enumerate(hand, 1) if card in seen[seat]}
            told = [event for event in events if event.is_for(seat)]
            assert set(GAMES["gringo"].reminded(view, told).seen) == {*view.seen, *own}
