from random import Random

import msgspec
import pytest

from kiosk.games import RULEBOOKS
from kiosk.rules.actions import EVERYONE
from kiosk.rules.game import Event, Refused
from kiosk.rules.gringo import events
from kiosk.rules.gringo.game import Gringo
from kiosk.rules.gringo.moves import legal_moves
from kiosk.rules.stock import Got, Shuffled, Took
from tests.rules.gringo.subject import GRINGO, wild
from tests.rules.harness import check_random_play, legal_action, random_header


def test_random_play_keeps_every_promise_and_reaches_every_event(times):
    reached = {type(e) for seed in range(times(50, 5000)) for e in check_random_play(GRINGO, seed)}
    kinds = {k for k in vars(events).values() if getattr(k, "__module__", "") == events.__name__}
    assert all(issubclass(kind, Event) for kind in kinds)
    # Random callers all but never shed a whole hand, which a `keep` needs.
    assert (kinds | {Shuffled, Took}) - reached <= {events.Kept, events.MatchWon}


def test_a_move_is_accepted_exactly_when_it_is_listed_as_legal(times):
    for seed in range(times(10, 500)):
        rng = Random(seed)
        header = random_header("gringo", rng)
        game = RULEBOOKS.start(header)
        while not game.position().deals:
            view = game.view(rng.choice([*game.view(EVERYONE).asks, header.first]))
            move = wild(view, rng)
            try:
                game.apply(move)
            except Refused:
                assert move not in legal_moves(view)
                game.apply(legal_action(GRINGO, game, rng))
            else:
                assert move in legal_moves(view)


def test_the_harness_catches_a_view_that_leaks(monkeypatch):
    honest = Gringo.view

    def leaky(game, seat):
        return msgspec.structs.replace(honest(game, seat), drawn=game._state.held)

    monkeypatch.setattr(Gringo, "view", leaky)
    with pytest.raises(AssertionError):
        _play_many()


def test_the_harness_catches_an_event_that_leaks(monkeypatch):
    monkeypatch.setattr(Got, "is_for", lambda event, seat: True)
    with pytest.raises(AssertionError):
        _play_many()


def _play_many():
    for seed in range(50):
        check_random_play(GRINGO, seed)
