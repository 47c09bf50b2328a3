"""Eleven with real cards."""

from kiosk.rules.cards import rank
from kiosk.rules.eleven.house import house_of
from kiosk.rules.eleven.levels import HAND_SIZE, REBUILDS, points
from kiosk.rules.eleven.scoring import ElevenScoring
from kiosk.rules.game import Header
from kiosk.rules.real.profile import Profile, pack_of


def profile(header: Header) -> Profile:
    house = house_of(header)
    return Profile(
        scoring=ElevenScoring(header),
        hand=HAND_SIZE,
        pack=pack_of((rank(card), points([card])) for card in house.pack),
        turn_moves=("draw", "take"),
        claim_penalty=house.claim_penalty,
        rebuilds=REBUILDS,
        levels=house.levels,
    )
