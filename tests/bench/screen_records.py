"""The most crowded table of each game, with six people at it, and how its deal goes on."""

from pathlib import Path
from random import Random

from kiosk.games import GAMES, RULEBOOKS
from kiosk.rules.actions import SEATS, Draw, Move, Pass, Race
from kiosk.rules.game import Header
from kiosk.rules.gringo.actions import Discard, Ready, Show
from kiosk.rules.record import action_of, entry_of, header_of
from kiosk.store.records import read_record

ELEVEN = Path(__file__).parents[1] / "samples/records/eleven-crowded-table.jsonl"
ELEVEN_RACE = slice(287, 289)
"""The moves that open its last race. Everybody is down by then but the seat that wins it."""
ELEVEN_RACER = 1
NAMES = ("Inês", "Rui", "João", "Eva", "Tó", "Conceição")
WRONG_CALLS = (1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 1, 1, 1)
"""Each earns a card, so seat 1 holds ten, and the others six."""


class Record:
    def __init__(self, header, actions=()):
        self.header, self.actions, self.game = header, [], RULEBOOKS.start(header)
        self._bots = {
            seat: GAMES[header.game].bots["normal"](seat, header) for seat in header.seats
        }
        self.play(*actions)

    @property
    def view(self):
        return self.game.view(0)

    def entries(self, count=None):
        return [entry_of(line) for line in (self.header, *self.actions[:count])]

    def play(self, *actions):
        for action in actions:
            self.actions.append(action)
            for event in self.game.apply(action):
                for seat in filter(event.is_for, self._bots):
                    self._bots[seat].observe(event)

    def leave_to_chance(self, rng):
        if action := self.game.chance(lambda cards: rng.sample(cards, len(cards))):
            self.play(action)

    def ending(self, rng):
        """Plays the deal out, with no more presses. Gives all before its last move, and that."""
        while self.view.playing:
            self.leave_to_chance(rng)
            race = self.game.race()
            if race and not race.waiting_on:
                self.play(Race(()))
            elif self.view.playing:
                seat = race.waiting_on if race else self.view.turn
                self.play(self._bots[seat].decide(self.game.view(seat), rng))
        last = max(n for n, action in enumerate(self.actions) if isinstance(action, Move))
        return self.entries(last), [self.actions[last]]


def crowded(game, seed=0):
    return _gringo(Random(seed)) if game == "gringo" else _eleven()


def racing(record):
    """The entries before a race, and then its steps. A bare seat is a press of its button."""
    if record.header.game == "eleven":
        return record.entries(ELEVEN_RACE.start), [*record.actions[ELEVEN_RACE], ELEVEN_RACER]
    seat = record.view.turn
    return record.entries(), [Draw(seat), Discard(seat), 2, Show(2, 1)]


def _eleven():
    header, *entries = read_record(ELEVEN, RULEBOOKS)
    return Record(header_of(header), [action_of(e, RULEBOOKS["eleven"]) for e in entries])


def _gringo(rng):
    record = Record(Header(format=1, game="gringo", seats=dict(enumerate(NAMES, 1)), first=1))
    record.leave_to_chance(rng)
    record.play(*map(Ready, SEATS))
    for caller in WRONG_CALLS:
        seat = record.view.turn
        record.play(Draw(seat))
        record.leave_to_chance(rng)
        record.play(Discard(seat))
        record.leave_to_chance(rng)
        hand, top = record.game.position().hands[caller], record.view.top
        wrong = next(slot for slot, card in enumerate(hand, 1) if card[0] != top[0])
        record.play(Race((caller,)), Show(caller, wrong))
        record.leave_to_chance(rng)
        if record.view.phase == "power":
            record.play(Pass(seat))
    return record
