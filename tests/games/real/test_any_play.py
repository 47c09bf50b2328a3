"""Whatever is done, in whatever order."""

import json
from random import Random
from typing import get_args

import pytest

from kiosk.games import RULEBOOKS
from kiosk.rules.actions import Deal, Move, Race
from kiosk.rules.game import Refused
from kiosk.rules.real.actions import Land, Landing, Right, Score, Tally, Undo, do_of
from kiosk.rules.record import action_of, entry_of, header_of
from kiosk.screen.history.steps import points_by_deal, steps_of
from tests.games.real.rig import by_hand, header

RULES = {
    "gringo": [{}, {"calls": "lap", "take_discard": True, "target": 3}],
    "eleven": [{}, {"claim_penalty": True, "levels": [1, 4]}],
}
WEIGHTS = {"count": 0.05, "manual": 0.15, "undo": 0.3, "load": 2, "launch": 2, "land": 2}
"""So that most deals get past their first moves."""


def any_action(rng, book, seats):
    (kind,) = rng.choices(book.actions, [WEIGHTS.get(do_of(kind), 1) for kind in book.actions])
    seat = rng.choice([*seats, *seats, rng.randint(-1, 7)])
    fields = {
        Deal: ({}, ()),
        Race: (tuple(rng.choices([*seats, seat], k=rng.randint(0, 2))),),
        Land: (rng.choice(["dealt"] * 6 + ["unknown", *get_args(Landing)]),),
        Score: (seat, rng.randint(-9, 60)),
        Tally: (seat, tuple(rng.choices(["A", "7", "KR", "JK", "x"], k=rng.randint(0, 3)))),
    }
    return kind(*fields.get(kind, (seat,) if issubclass(kind, Move) else ()))


def check_step(game, action, names, book):
    """True if it was accepted."""
    before = game.view(0)
    is_offered = isinstance(action, Move) and do_of(action) in before.moves.get(action.seat, ())
    try:
        events = game.apply(action)
    except Refused:
        assert game.view(0) == before
        assert not is_offered or isinstance(action, Score | Tally)
        return False
    view = game.view(0)
    assert is_offered or not isinstance(action, Move)
    is_running = view.hopper is not None and view.hopper.is_running
    assert any(view.moves.values()) or is_running, "the match is stuck"
    assert not (isinstance(action, Undo) and is_running), "undoing throws a card"
    for event in events:
        str(book.tell(event, names))
    return True


@pytest.mark.parametrize("name", RULES)
def test_it_never_sticks_a_refusal_changes_nothing_and_the_record_replays(name, times):
    book, done = RULEBOOKS[f"{name}-real"], set()
    for seed in range(times(8, 400)):
        rng = Random(seed)
        seats = sorted(rng.sample(range(1, 7), rng.choice(book.players)))
        first = header_of(header(name, seats, **rng.choice(RULES[name])))
        game, again = RULEBOOKS.start(first), RULEBOOKS.start(first)
        for _ in range(1200):
            action = any_action(rng, book, seats)
            if check_step(game, action, first.seats, book):
                again.apply(action_of(entry_of(action), book))
                done.add(type(action))
        assert (again.view(0), again.standings()) == (game.view(0), game.standings())
    assert done == set(book.actions)


def test_a_match_is_told_and_reviewed_like_any_other(gringo, tmp_path):
    table = by_hand("gringo", [1, 3])
    table.presses({1: 500, 3: 543})
    table.ines.does(Right)
    table.score({1: 12, 3: 2})
    table.next_deal()
    table.rui.does(Undo)
    table.rui.does(Score, 20)
    record = tmp_path / "match.jsonl"
    record.write_text("".join(json.dumps(e) + "\n" for e in table.journal if "note" not in e))
    assert "Right! Inês got rid of a card." in gringo("replay", record).stdout
    assert json.loads(gringo("replay", "--json", record).stdout)["deals"] == [{"1": 12, "3": 20}]
    assert points_by_deal(table.journal, RULEBOOKS) == [{1: 12, 3: 20}]
    steps = steps_of(table.journal, 1, {1: "Inês", 3: "Rui"}, RULEBOOKS)
    assert [step.finish.after_ms for step in steps if step.finish] == [{1: 0, 3: 43}]
    assert str(steps[-1].lines[-1]) == "Inês won with the lowest sum: 12."
