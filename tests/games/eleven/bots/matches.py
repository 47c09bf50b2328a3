"""Whole matches between bots."""

from random import Random

from kiosk.bots.arena import play_out
from kiosk.games import RULEBOOKS
from kiosk.games.eleven.bots import BOTS
from kiosk.rules.actions import EVERYONE


def play_match(header, bots, seed):
    """The finished game and its actions. A refused move, or a level without end, raises."""
    game, rng, actions = RULEBOOKS.start(header), Random(seed), []
    while not game.view(EVERYONE).over:
        actions += play_out(game, bots, rng)
    return game, actions


def all_of(name, header):
    return {seat: BOTS[name](seat, header) for seat in header.seats}


def told(name, seat, header, events):
    """A new bot that has heard those of the events that its seat may know of."""
    bot = BOTS[name](seat, header)
    for event in events:
        if event.is_for(seat):
            bot.observe(event)
    return bot
