"""Bots against bots, with no table and no clock."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import Any

from kiosk.bots.bot import Bot, BotMaker
from kiosk.locale import Problem, say
from kiosk.rules.actions import EVERYONE, Action, Move, Race, Seat
from kiosk.rules.game import Event, Game, Header, Refused, Rulebook
from kiosk.rules.header import FORMAT, MAX_NAME

MAX_ACTIONS = 20_000
"""Of one deal. Bots that never block could go on for ever."""
_Z_95 = 1.96


@dataclass(frozen=True)
class Played:
    """A deal and its record. `points` is in the order of the entrants."""

    header: Header
    actions: list[Action]
    points: list[int]


def play_deal(
    book: Rulebook, entrants: Sequence[tuple[str, BotMaker]], seed: int, number: int
) -> Played:
    """Deal `number`, from 0, of a contest. It depends on no other, so any process can play it.

    The entrants sit in order from seat 1, and the start moves one seat with each deal.
    """
    seats = {seat: name[:MAX_NAME] for seat, (name, _) in enumerate(entrants, 1)}
    header = Header(
        format=FORMAT,
        game=book.name,
        seats=seats,
        first=number % len(seats) + 1,
        rules=_one_deal(book, number // len(seats)),
    )
    game = book.start(header)
    # A copy each, so that a bot which changes its header spoils no other bot, nor the record.
    bots = {seat: make(seat, deepcopy(header)) for seat, (_, make) in enumerate(entrants, 1)}
    actions = play_out(game, bots, Random(f"{seed} {number}"))
    (points,) = game.position().deals
    return Played(header, actions, [points[seat] for seat in seats])


def _one_deal(book: Rulebook, lap: int) -> dict[str, Any]:
    """A game with levels plays each in turn, once from every starter."""
    for rule in book.house_rules:
        if rule.key == "levels" and isinstance(levels := rule.values[0], tuple):
            return {"levels": [levels[lap % len(levels)]]}
    return {}


def play_out(game: Game, bots: Mapping[Seat, Bot], rng: Random) -> list[Action]:
    """Play one deal, from the dealing to its end."""
    # Apart, so that the same seed gives the same cards whoever plays.
    dealer = Random(rng.getrandbits(64))
    actions: list[Action] = []
    while len(actions) < MAX_ACTIONS:
        chance = game.chance(lambda cards: dealer.sample(cards, len(cards)))
        public = game.view(EVERYONE)
        if actions and not public.playing:
            return actions
        if chance or not public.asks:
            actions.append(chance or _race(game, bots, rng))
            events = game.apply(actions[-1])
        else:
            seat = min(public.asks)
            actions.append(bots[seat].decide(game.view(seat), rng))
            events = _apply_move(game, seat, actions[-1])
        _show(events, bots)
    raise Problem(
        say("A deal had not ended after {most} actions. Some bot must end it.", most=MAX_ACTIONS)
    )


def _race(game: Game, bots: Mapping[Seat, Bot], rng: Random) -> Race:
    """Drawn by lot among the callers, so that the arena measures play and not speed."""
    terms = game.race()
    assert terms
    callers = [seat for seat in sorted(terms.entitled) if bots[seat].presses(game.view(seat), rng)]
    return Race((rng.choice(callers),) if callers else ())


def _apply_move(game: Game, seat: Seat, move: object) -> list[Event]:
    try:
        if not isinstance(move, Move) or move.seat != seat:
            raise Refused(say("decide() must return a move of the bot's own seat."))
        return game.apply(move)
    except Refused as refusal:
        raise Problem(
            say(
                "The bot at seat {seat} played {move}, which was refused: {reason}",
                seat=seat,
                move=repr(move)[:200],
                reason=refusal.words,
            )
        ) from None


def _show(events: Iterable[Event], bots: Mapping[Seat, Bot]) -> None:
    for event in events:
        for seat, bot in bots.items():
            if event.is_for(seat):
                bot.observe(event)


@dataclass
class Results:
    """One entrant's results. The lowest score wins a deal, and those who tie share the win."""

    wins: float = 0
    points: list[int] = field(default_factory=list)

    def add(self, own: int, everyone: Sequence[int]) -> None:
        self.points.append(own)
        if own == min(everyone):
            self.wins += 1 / everyone.count(own)

    @property
    def win_share(self) -> float:
        return self.wins / len(self.points)

    @property
    def mean_points(self) -> float:
        return sum(self.points) / len(self.points)

    def win_interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sound for few deals and for shares near 0."""
        n, share = len(self.points), self.win_share
        pull = _Z_95**2 / n
        centre = (share + pull / 2) / (1 + pull)
        reach = _Z_95 * sqrt(max(share * (1 - share), 0) / n + pull / (4 * n)) / (1 + pull)
        return max(centre - reach, 0), min(centre + reach, 1)

    def points_margin(self) -> float | None:
        """Half of the mean's 95% interval. One deal gives none."""
        n, mean = len(self.points), self.mean_points
        if n < 2:
            return None
        return _Z_95 * sqrt(sum((points - mean) ** 2 for points in self.points) / (n - 1) / n)
