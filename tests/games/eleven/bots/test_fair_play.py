"""A bot knows what its seat has seen, and nothing else."""

from collections import Counter
from random import Random

import pytest

from kiosk.bots.bot import Adviser
from kiosk.games import RULEBOOKS
from kiosk.games.eleven.bots import BOTS
from kiosk.rules.actions import EVERYONE
from kiosk.rules.stock import Dealt
from tests.games.eleven.bots.matches import all_of, play_match, told
from tests.rules.eleven.rig import header as seated
from tests.rules.eleven.subject import ELEVEN
from tests.rules.harness import random_header, replayed, with_unseen_cards_moved


def answer(bot, view):
    """Its press, or its move and any reason for it."""
    if view.seat in view.racers:
        return bot.presses(view, Random(0))
    move = bot.decide(view, Random(0))
    return move, bot.explain(view, move, {}) if isinstance(bot, Adviser) else None


def asked(game):
    public = game.view(EVERYONE)
    return [*public.asks, *public.racers]


@pytest.mark.parametrize("name", BOTS)
def test_moving_unseen_cards_changes_no_decision(name, times):
    moved = 0
    for seed in range(times(3, 60)):
        rng = Random(seed)
        header = random_header("eleven", rng)
        header.rules["levels"] = [seed % 5 + 1]
        _, actions = play_match(header, all_of("normal", header), seed)
        for cut in rng.sample(range(1, len(actions)), 4):
            game, events = replayed(header, actions[:cut])
            for seat in asked(game):
                twin = with_unseen_cards_moved(ELEVEN, header, actions[:cut], seat, rng)
                other, others = replayed(header, twin)
                here = answer(told(name, seat, header, events), game.view(seat))
                assert answer(told(name, seat, header, others), other.view(seat)) == here
                moved += other.position().hands != game.position().hands
    assert moved >= 10


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_rebuilt_from_this_deals_events_decides_the_same(name, times):
    for seed in range(times(1, 20)):
        header = seated(levels=[1, 4], joker_swap=True, claim_penalty=seed % 2 == 1)
        _, actions = play_match(header, all_of("normal", header), seed)
        game, bots, events = RULEBOOKS.start(header), all_of(name, header), []
        for action in actions:
            for event in game.apply(action):
                events = [event] if isinstance(event, Dealt) else [*events, event]
                for seat in filter(event.is_for, bots):
                    bots[seat].observe(event)
            for seat in asked(game):
                view = game.view(seat)
                assert answer(told(name, seat, header, events), view) == answer(bots[seat], view)


def test_what_the_expert_remembers_is_true(times):
    """Random players draw the stock dry, so this goes through shuffles too."""
    met = set()
    for seed in range(times(2, 40)):
        header = seated(levels=[2, 5], joker_swap=True, claim_penalty=seed % 2 == 1)
        bots = all_of("random", header) | {1: BOTS["easy"](1, header)}
        _, actions = play_match(header, bots, seed)
        game, expert = RULEBOOKS.start(header), BOTS["expert"](2, header)
        for action in actions:
            for event in game.apply(action):
                met.add(type(event).__name__)
                if event.is_for(2):
                    expert.observe(event)
            assert expert.memory.pile == game._level.centre.pile
            for seat, hand in game.position().hands.items():
                assert Counter(expert.memory.holds[seat]) <= Counter(hand)
    assert met >= {"Took", "Claimed", "Laid", "Added", "Shuffled"}
