from collections import Counter
from functools import lru_cache
from itertools import cycle
from random import Random

import pytest

from kiosk.bots.arena import Results, play_deal, play_out
from kiosk.bots.bot import LEVELS, Adviser
from kiosk.games import GAMES, RULEBOOKS
from kiosk.games.gringo.bots import BOTS
from kiosk.locale.catalog import Translator
from kiosk.rules.actions import EVERYONE, Draw, Take
from kiosk.rules.gringo.actions import Block
from kiosk.rules.gringo.events import Miscalled, Shed
from kiosk.rules.gringo.moves import legal_moves
from tests.rules.gringo.subject import GRINGO
from tests.rules.harness import legal_action, random_header, replayed, with_unseen_cards_moved


@lru_cache(maxsize=200)
def bots_play(seed, names):
    """One deal, at a random table with random house rules."""
    rng = Random(seed)
    header = random_header("gringo", rng)
    seated = zip(header.seats, cycle(rng.sample(names, len(names))))
    bots = {seat: GAMES[header.game].bots[name](seat, header) for seat, name in seated}
    return header, play_out(RULEBOOKS.start(header), bots, rng)


def informed(header, seat, level, events):
    bot = GAMES[header.game].bots[level](seat, header)
    for event in events:
        if event.is_for(seat):
            bot.observe(event)
    return bot


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_under_every_house_rule_and_blocks_by_its_15th_turn(level, times):
    takes = 0
    for seed in range(times(20, 2000)):
        _, actions = bots_play(seed, (level,))
        turns = Counter()
        for action in actions:
            if isinstance(action, Block):
                break
            if isinstance(action, Draw | Take):
                turns[action.seat] += 1
            takes += isinstance(action, Take)
        assert max(turns.values(), default=0) < 15
    assert takes


@pytest.mark.parametrize("level", BOTS)
def test_moving_unseen_cards_changes_no_decision(level, times):
    moved = 0
    for seed in range(times(25, 2000)):
        rng = Random(seed)
        header, actions = bots_play(seed, tuple(BOTS))
        actions = actions[: rng.randrange(1, len(actions))]
        game, _ = replayed(header, actions)
        seat = rng.choice([*game.view(EVERYONE).asks] or [*header.seats])
        twin = with_unseen_cards_moved(GRINGO, header, actions, seat, rng)
        moved += twin != actions
        assert _choice(header, actions, seat, level) == _choice(header, twin, seat, level)
    assert moved > 20


def _choice(header, actions, seat, level):
    game, events = replayed(header, actions)
    bot, view = informed(header, seat, level, events), game.view(seat)
    return bot.decide(view, Random(1)) if seat in view.asks else bot.presses(view, Random(1))


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_can_take_over_from_a_careless_player_at_any_moment(level, times):
    """Being asked changes no bot either: one rebuilt from the events then chooses the same."""
    for seed in range(times(4, 500)):
        rng = Random(seed)
        header = random_header("gringo", rng)
        game, events, seat = RULEBOOKS.start(header), [], header.first
        bot = GAMES[header.game].bots[level](seat, header)
        while not game.position().deals:
            if seat in (view := game.view(seat)).asks:
                move = bot.decide(view, Random(1))
                assert move in legal_moves(view)
                if rng.random() < 0.1:
                    assert informed(header, seat, level, events).decide(view, Random(1)) == move
                if isinstance(bot, Adviser):
                    line = bot.explain(view, move, header.seats)
                    assert Translator("pt")(line) != Translator("en")(line)
            told = game.apply(legal_action(GRINGO, game, rng))
            events += told
            for event in told:
                if event.is_for(seat):
                    bot.observe(event)


@pytest.mark.parametrize("level", [*LEVELS, "simple"])
def test_only_easy_ever_calls_wrongly(level):
    seen = Counter(type(e) for seed in range(20) for e in replayed(*bots_play(seed, (level,)))[1])
    assert bool(seen[Miscalled]) == (level == "easy")
    assert seen[Miscalled] < seen[Shed] / 3


@pytest.mark.parametrize(
    ("level", "against", "target"),
    [("expert", "simple", 0.58), ("expert", "normal", 0.35), ("normal", "easy", 0.35)],
)
def test_a_level_beats_three_of_the_one_below(level, against, target, times):
    entrants = [(name, BOTS[name]) for name in (level, against, against, against)]
    tally = Results()
    for number in range(times(60, 10_000)):
        points = play_deal(RULEBOOKS["gringo"], entrants, 2025, number).points
        tally.add(points[0], points)
    # A few deals can only show that the target is within reach, and that it beats an even share.
    assert tally.win_share >= times(0.25, target)
    assert tally.win_interval()[1] >= target
