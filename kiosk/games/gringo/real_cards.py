"""Gringo with real cards."""

from kiosk.rules.cards import DECK, is_red, rank
from kiosk.rules.game import Header
from kiosk.rules.gringo.house import house_of
from kiosk.rules.gringo.scoring import GringoScoring
from kiosk.rules.gringo.state import HAND_SIZE
from kiosk.rules.gringo.values import POINTS
from kiosk.rules.real.profile import RED_KING, Profile, pack_of


def profile(header: Header) -> Profile:
    house = house_of(header)
    return Profile(
        scoring=GringoScoring(header),
        hand=HAND_SIZE,
        pack=pack_of(
            (RED_KING if rank(card) == "K" and is_red(card) else rank(card), POINTS[card])
            for card in DECK
        ),
        turn_moves=("draw", "take", "block") if house.take_discard else ("draw", "block"),
        judges_calls=True,
        one_call_a_lap=house.calls == "lap",
    )
