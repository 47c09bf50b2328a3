"""The two fixed opponents that the other bots are measured against. Do not tune them."""

from random import Random

from kiosk.games.eleven.bots.player import ElevenBot, brings_closer, first_spare
from kiosk.games.eleven.bots.shedding import redeeming
from kiosk.rules.actions import Move
from kiosk.rules.cards import Card
from kiosk.rules.eleven.actions import Add, Discard, Redeem
from kiosk.rules.eleven.levels import points
from kiosk.rules.eleven.view import ElevenView


class RandomBot(ElevenBot):
    """Any legal move, except that it never races, and lays down and adds whenever it can."""

    def takes(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return rng.random() < 0.5

    def claims(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return False

    def discard(self, view: ElevenView, rng: Random) -> Card:
        return rng.choice(view.hand)

    def shed(self, view: ElevenView, rng: Random) -> Move:
        moves: list[Move] = [
            Add(self.seat, card, number, end)
            for number, meld in enumerate(view.melds, 1)
            for card in view.hand
            for end in meld.fits(card)
        ]
        if not moves:
            swaps = redeeming(view.melds) if view.house.joker_swap else {}
            moves = [Redeem(self.seat, card, swaps[card]) for card in view.hand if card in swaps]
            moves += [Discard(self.seat, card) for card in view.hand]
        return rng.choice(moves)


class Simple(ElevenBot):
    """Takes or claims a card only if it brings the contract closer.

    It discards its highest card that does not.
    """

    def takes(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return brings_closer(view, card)

    def claims(self, view: ElevenView, card: Card, rng: Random) -> bool:
        return brings_closer(view, card)

    def discard(self, view: ElevenView, rng: Random) -> Card:
        return first_spare(view, sorted(view.hand, key=lambda card: -points([card])))
