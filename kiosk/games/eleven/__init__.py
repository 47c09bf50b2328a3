"""Eleven at the table: five levels of trios and runs."""

from pathlib import Path

from kiosk.games.eleven import awards, lesson, moments, phone, real_cards
from kiosk.games.eleven.bots import BOTS
from kiosk.games.eleven.controls import ElevenControls
from kiosk.games.eleven.controls.places import moves_the_same_card
from kiosk.games.real import describe
from kiosk.rules.eleven import RULEBOOK
from kiosk.rules.real.actions import ELEVEN_ACTIONS
from kiosk.table.games import Cover, Description
from kiosk.table.sum_awards import of_sums

_FOLDER = Path(__file__).parent

ELEVEN = Description(
    rules=RULEBOOK,
    folder=_FOLDER,
    controls=ElevenControls,
    board="kiosk.games.eleven.screen.board:ElevenBoard",
    tv_board="kiosk.games.eleven.screen.tv:ElevenTvBoard",
    phone=phone.lay_out,
    moment=moments.moment,
    tallies=awards.TALLIES,
    feats=of_sums,
    race_button=phone.race_button,
    may_replace=moves_the_same_card,
    bots=BOTS,
    lesson=lesson.script,
    cover=Cover("words/eleven", 0x2F6BE0, ("9C", "10C", "JK")),
    real=describe(RULEBOOK, _FOLDER, real_cards.profile, ELEVEN_ACTIONS),
)
