"""The expert, which also gives the table's hints."""

from collections.abc import Mapping
from random import Random

from kiosk.games.eleven.bots.hints import hint
from kiosk.games.eleven.bots.judgement import Judgement
from kiosk.games.eleven.bots.memory import Memory
from kiosk.games.eleven.bots.player import ElevenBot
from kiosk.locale import Phrase, Words
from kiosk.rules.actions import Move, Seat
from kiosk.rules.cards import Card
from kiosk.rules.eleven.actions import Lay
from kiosk.rules.eleven.view import ElevenView
from kiosk.rules.game import Event, Header


class Expert(ElevenBot):
    """Counts live outs, watches what its rivals pick up, and waits to lay down while it is safe."""

    def __init__(self, seat: Seat, header: Header) -> None:
        super().__init__(seat, header)
        self.memory = Memory()

    def observe(self, event: Event) -> None:
        self.memory.observe(event)

    def takes(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return Judgement(view, self.memory).takes(card)

    def claims(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return Judgement(view, self.memory).claims(card)

    def lay(self, view: ElevenView) -> Lay | None:
        return None if Judgement(view, self.memory).waits() else super().lay(view)

    def discard(self, view: ElevenView, rng: Random) -> Card:
        return Judgement(view, self.memory).discard()

    def explain(self, view: ElevenView, move: Move, names: Mapping[Seat, Words]) -> Phrase:
        return hint(Judgement(view, self.memory), move)
