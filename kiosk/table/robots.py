"""Gives the bots their seats' events, and their time to think."""

from random import Random

from kiosk.bots.bot import Adviser, Bot
from kiosk.locale import Phrase
from kiosk.rules.actions import Move, Seat
from kiosk.table.match import Match
from kiosk.table.timing import Timing, soonest

_GRACE_S = 3
"""A robot waits so much longer while a person could still take their move back."""


class Robots:
    def __init__(self, match: Match, timing: Timing, rng: Random) -> None:
        self._match, self._timing, self._rng = match, timing, rng
        self._deal = 0
        self._bots: dict[tuple[Seat, str], tuple[Bot, int]] = {}
        """Each bot, and how many of this deal's events have gone past it."""
        self._moves_ns: dict[Seat, int] = {}

    @property
    def due_ns(self) -> int | None:
        return soonest(*self._moves_ns.values())

    def stop_thinking(self) -> None:
        self._moves_ns.clear()

    def forget(self) -> None:
        """The last move has been taken back, so each is told the deal's events afresh."""
        self._bots, self._moves_ns = {}, {}

    def move(self, now_ns: int) -> Move | None:
        """The move of a bot that has thought for long enough. Those newly asked begin to think."""
        match = self._match
        self._moves_ns = {
            seat: self._moves_ns.get(seat) or now_ns + self._thinking_ns()
            for seat, player in match.players.items()
            if player.bot and match.is_asked(seat)
        }
        for seat, at_ns in self._moves_ns.items():
            if at_ns <= now_ns:
                del self._moves_ns[seat]
                bot = self._informed(seat, match.players[seat].bot or "")
                return bot.decide(match.game.view(seat), self._rng)
        return None

    def reactions_ns(self, entitled: frozenset[Seat]) -> dict[Seat, int]:
        """How long after this race opens each bot that wants it will press."""
        match, rng = self._match, self._rng
        return {
            seat: self._timing.reaction_ns(level, match.race_rules.seconds, rng)
            for seat in sorted(entitled)
            if (level := match.players[seat].bot)
            and self._informed(seat, level).presses(match.game.view(seat), rng)
        }

    def advice(self, seat: Seat) -> Phrase | None:
        """What the expert would do, from only what this seat has seen."""
        match = self._match
        if not match.is_asked(seat) or "expert" not in match.description.levels:
            return None
        bot, view = self._informed(seat, "expert"), match.game.view(seat)
        if not isinstance(bot, Adviser):
            return None
        return bot.explain(view, bot.decide(view, Random(0)), match.names)

    def _thinking_ns(self) -> int:
        grace_ns = self._timing.paced_ns(_GRACE_S) if self._match.slip else 0
        return self._match.mode.thinking_ns(self._timing.thinking_ns(self._rng) + grace_ns)

    def _informed(self, seat: Seat, level: str) -> Bot:
        """A bot is made anew for each deal, so it is the same after a restart or a takeover."""
        match = self._match
        if match.mode.player:
            return match.mode.player
        if self._deal != match.view.deal:
            self._deal, self._bots = match.view.deal, {}
        make = match.description.bots[level]
        bot, heard = self._bots.get((seat, level)) or (make(seat, match.header), 0)
        for event in match.events[heard:]:
            if event.is_for(seat):
                bot.observe(event)
        self._bots[seat, level] = bot, len(match.events)
        return bot
