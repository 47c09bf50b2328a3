"""Random play, and the checks that every game must pass under it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import msgspec
import pytest

from kiosk.games import RULEBOOKS
from kiosk.locale.catalog import LANGUAGES, Translator
from kiosk.rules.actions import EVERYONE, Deal, Move, Race, Shuffle
from kiosk.rules.game import Header, Refused, Secret
from kiosk.rules.header import FORMAT
from kiosk.rules.record import action_of, entry_of, header_of


@dataclass(frozen=True)
class Subject:
    """What the harness needs to know of a game."""

    name: str
    legal: Callable
    """(view, rng): a legal move of a seat that the view asks."""
    wild: Callable
    """(view, rng): any move of the view's seat, most often an illegal one."""
    cards: Callable
    """(game): every card, wherever it lies."""
    glimpses: Callable
    """(seat, step): the cards that the step shows that seat, besides the top discard and melds.

    It comes from the rules and not from views or events, so that a leak cannot excuse itself.
    """


@dataclass(frozen=True)
class Step:
    action: object
    before: object
    after: object
    """Both are a `Position`."""
    stock: tuple
    """Before the action, top card first."""


def random_header(name, rng):
    """Any seats, any starter and any house rules."""
    book = RULEBOOKS[name]
    seats = sorted(rng.sample(range(1, 7), rng.choice(book.players)))
    rules = {rule.key: rng.choice(rule.values) for rule in book.house_rules if rng.random() < 0.7}
    names = {seat: f"P{seat}" for seat in seats}
    return Header(format=FORMAT, game=name, seats=names, first=rng.choice(seats), rules=rules)


def replayed(header, actions):
    game = RULEBOOKS.start(header)
    return game, [event for action in actions for event in game.apply(action)]


def check_random_play(subject, seed, deals=2):
    """Plays a random match under every check. Returns its events, to show what was reached."""
    rng = Random(seed)
    header = random_header(subject.name, rng)
    game, actions, events = RULEBOOKS.start(header), [], []
    pack = None
    while len(game.position().deals) < deals and not game.position().over:
        assert len(actions) < 20_000, "the match never ends"
        action, told = _try_a_wild_action(subject, game, header, rng)
        if not action:
            action = legal_action(subject, game, rng)
            told = game.apply(action)
        actions.append(action)
        events += told
        if isinstance(action, Deal):
            pack = sorted([*action.stock, *(card for h in action.hands.values() for card in h)])
        assert sorted(subject.cards(game)) == pack, "a card appeared or vanished"
    _check_the_record_replays(header, actions, game, events)
    _check_the_telling(header, events)
    for seat in (EVERYONE, *rng.sample(sorted(header.seats), 2)):
        check_nothing_leaks(subject, header, actions[: rng.randrange(1, len(actions))], seat, rng)
    return events


def legal_action(subject, game, rng):
    if chance := game.chance(lambda cards: rng.sample(cards, len(cards))):
        return chance
    if asks := game.view(EVERYONE).asks:
        return subject.legal(game.view(rng.choice(sorted(asks))), rng)
    entitled = sorted(game.race().entitled)
    return Race(tuple(rng.sample(entitled, min(rng.choice((0, 0, 0, 1, 1, 2, 3)), len(entitled)))))


def _try_a_wild_action(subject, game, header, rng):
    """A refused action changes nothing, and an accepted move was asked for."""
    if rng.random() < 0.6:
        return None, []
    seat = rng.choice([*header.seats, rng.randrange(-1, 9)])
    view = game.view(seat if seat in header.seats else EVERYONE)
    action = rng.choice([Race((seat,)), Shuffle(("AS",)), Deal({}, ()), *[None] * 9])
    action = action or msgspec.structs.replace(subject.wild(view, rng), seat=seat)
    before = _all_that_shows(subject, game, header)
    try:
        told = game.apply(action)
    except Refused:
        assert _all_that_shows(subject, game, header) == before, f"{action} changed the game"
        return None, []
    if isinstance(action, Move):
        assert action.__struct_config__.tag in view.asks[seat]
    return action, told


def _all_that_shows(subject, game, header):
    seats = [(game.view(seat), game.question(seat), game.is_looking(seat)) for seat in header.seats]
    return msgspec.json.encode([game.position(), game.race(), list(subject.cards(game)), seats])


def _check_the_record_replays(header, actions, game, events):
    first, *rest = (json.loads(json.dumps(entry_of(line))) for line in (header, *actions))
    again, told = replayed(header_of(first), [action_of(e, RULEBOOKS[header.game]) for e in rest])
    assert told == events
    assert (again.position(), again.standings()) == (game.position(), game.standings())


def _check_the_telling(header, events):
    translators = [Translator(language) for language in LANGUAGES]
    for event in events:
        line = RULEBOOKS[header.game].tell(event, header.seats)
        if line and not isinstance(event, Secret):
            assert all(text(line) for text in translators)


def check_nothing_leaks(subject, header, actions, seat, rng):
    """Moving the cards that a seat has not seen leaves its view and its events as they were."""
    if twin := with_unseen_cards_moved(subject, header, actions, seat, rng):
        (game, events), (other, others) = replayed(header, actions), replayed(header, twin)
        assert other.view(seat) == game.view(seat)
        assert [e for e in others if e.is_for(seat)] == [e for e in events if e.is_for(seat)]
        assert [other.question(s) for s in header.seats] == [game.question(s) for s in header.seats]


def with_unseen_cards_moved(subject, header, actions, seat, rng):
    """The same actions, but the last deal's unseen cards have changed places.

    None once that deal has ended, when there is nothing left to hide.
    """
    game, seen = RULEBOOKS.start(header), set()
    after, stock, dealt_at, stocked_at = game.position(), (), 0, 0
    for index, action in enumerate(actions):
        before = after
        game.apply(action)
        after = game.position()
        step = Step(action, before, after, stock[len(stock) - before.stock :])
        if isinstance(action, Deal):
            seen, dealt_at = set(), index
        if isinstance(action, Deal | Shuffle):
            stock, stocked_at = action.stock, index
        seen |= {after.top, *(card for meld in after.melds for card in meld)}
        seen |= set(subject.glimpses(seat, step))
    if not game.view(EVERYONE).playing:
        return None
    twin = list(actions)
    twin[dealt_at] = _redealt(actions[dealt_at], seen, rng)
    twin[stocked_at] = _with_the_rest_shuffled(twin[stocked_at], after.stock, rng)
    return twin


def _redealt(deal, seen, rng):
    unseen = [
        card for row in (*deal.hands.values(), deal.stock) for card in row if card not in seen
    ]
    rng.shuffle(unseen)

    def moved(row):
        return tuple(card if card in seen else unseen.pop() for card in row)

    return Deal({seat: moved(hand) for seat, hand in deal.hands.items()}, moved(deal.stock))


def _with_the_rest_shuffled(action, left, rng):
    """Nobody has seen the order of what is still in the stock, though its cards were once shown."""
    gone = len(action.stock) - left
    stock = (*action.stock[:gone], *rng.sample(action.stock[gone:], left))
    return msgspec.structs.replace(action, stock=stock)


def refused(game, action):
    """The reason for which the action is refused, having checked that nothing changed."""
    seats = game.position().hands
    before = msgspec.json.encode([game.position(), [game.view(seat) for seat in seats]])
    with pytest.raises(Refused) as refusal:
        game.apply(action)
    assert msgspec.json.encode([game.position(), [game.view(seat) for seat in seats]]) == before
    return str(refusal.value.words)
